import { build, type Comment, type Module, type Node, type NodeType } from '@ptx/ast';
import {
  assertChild,
  getBody,
  isCommonWithoutComments,
  isMissingBrace,
  isUnclosed,
  getLeadingComments,
  type Body,
  type Child,
  type CommonStatement,
} from './body.ts';
import { emit, emitCommon } from './emit/index.ts';
import type { PrintOptions } from './options.ts';
import { Output } from './output.ts';
import { normalizeHookResult } from './sink.ts';
import { Writer } from './writer.ts';

/** Writes nodes in the canonical layout. */
export class Layout {
  readonly output = new Output();
  protected readonly writer: Writer;
  protected readonly options: PrintOptions;
  private previousItemType: NodeType | undefined;

  constructor(options: PrintOptions) {
    this.options = options;
    this.writer = new Writer(this.output, options);
  }

  writeModule(module: Module): void {
    for (const item of module.items) this.writeItem(item);
    this.finishModule(module.endComments);
  }

  /** Writes the next item of a module, separated from the previous one. */
  writeItem(item: Child): void {
    assertChild(item);
    if (this.previousItemType !== undefined) {
      this.output.writeNewLine('');
      if (needsBlankLineBetween(this.previousItemType, item.type)) this.output.writeNewLine('');
    }
    this.writeChild(item, '');
    this.previousItemType = item.type;
  }

  /** Ends the last item's line, and writes the comments after it. */
  finishModule(endComments: readonly Comment[] | undefined): void {
    if (this.previousItemType !== undefined) this.output.writeNewLine('');
    for (const comment of endComments ?? []) {
      this.writer.writeComment(comment, '');
      this.output.writeNewLine('');
    }
  }

  /** Writes a node with its leading and trailing comments. */
  writeChild(child: Child, indent: string): void {
    for (const comment of getLeadingComments(child)) {
      this.writer.writeComment(comment, indent);
      this.output.writeNewLine(indent);
    }
    this.writeNode(child, indent);
    if (child.trailingComment) this.writeTrailingComment(child, child.trailingComment, indent);
    this.writeAnnotation(child, indent);
  }

  writeNode(node: Node, indent: string): void {
    this.writer.indent = indent;
    this.writeHead(node);
    const body = getBody(node);
    if (body) this.writeBody(body, indent);
    else if (node.type === 'LineMarker') this.output.mustEndLine = true;
  }

  writeAnnotation(node: Node, indent: string): void {
    const annotation = this.getAnnotation(node);
    if (annotation) this.writeTrailingComment(node, annotation, indent);
  }

  protected getAnnotation(node: Node): Comment | undefined {
    const text = normalizeHookResult(this.options.annotate?.(node));
    return text ? build.comment(` ${text.replaceAll('\n', '\n ')}`) : undefined;
  }

  /** Whether a statement can be emitted without annotations or inner comments. */
  protected canEmitDirectly(_node: CommonStatement): boolean {
    return this.options.annotate === undefined;
  }

  /** Writes a node, stopping after its `{` if it has a body. */
  protected writeHead(node: Node): void {
    emit(this.writer, node);
  }

  private writeTrailingComment(node: Node, comment: Comment, indent: string): void {
    if (node.type === 'LineMarker') this.output.writeNewLine(indent);
    else this.output.write(' ');
    this.writer.writeComment(comment, indent);
  }

  private writeBody(body: Body, outer: string): void {
    const { output } = this;
    const inner = output.increaseIndent(outer);
    let previous: NodeType | undefined;
    let isPreamble = true;
    for (const child of body.children) {
      const type = child?.type;
      const isCommon = isCommonWithoutComments(child, type);
      if (!isCommon) assertChild(child);
      const endsPreamble: boolean = isPreamble && type !== 'VariableDeclaration';
      // A blank line follows the declarations of a function body, but not those of a nested block.
      const needsBlankLine = type === 'Label' ? previous !== 'Label' : endsPreamble && outer === '';
      if (endsPreamble) isPreamble = false;
      if (previous && needsBlankLine) output.writeNewLine('');
      const indent = type === 'Label' ? outer : inner;
      if (type !== 'Invalid' || !isMissingBrace(child) || child.leadingComments)
        output.writeNewLine(indent);
      this.writer.indent = indent;
      if (isCommon && this.canEmitDirectly(child)) emitCommon(this.writer, child);
      else this.writeChild(child, indent);
      previous = type;
    }
    for (const comment of body.endComments) {
      output.writeNewLine(inner);
      this.writer.writeComment(comment, inner);
    }
    if (isUnclosed(body)) return;
    output.writeNewLine(outer);
    output.write('}');
  }
}

const headerTypes: readonly string[] = [
  'VersionDirective',
  'TargetDirective',
  'AddressSizeDirective',
];

/** Whether a blank line separates module items of these two types. */
function needsBlankLineBetween(previous: NodeType, next: NodeType): boolean {
  if (previous === 'FunctionDeclaration' || previous === 'Section') return true;
  return getItemGroup(previous) !== getItemGroup(next) || next === 'DwarfSection';
}

function getItemGroup(type: NodeType): string {
  if (type === 'DwarfData') return 'DwarfSection';
  return headerTypes.includes(type) ? 'header' : type;
}
