import {
  isVariable,
  parseRangeMember,
  walkNames,
  type Binding,
  type NameCursor,
} from '@ptx/analysis';
import { build, floatBits, getFloatWidth, integerValue } from '@ptx/ast';
import type * as ast from '@ptx/ast';
import { print, type PrintOptions } from '@ptx/printer';
import { expandBranchTargets } from '../names/label-ranges.ts';
import { isDebugInformation } from '../strip-debug.ts';
import { canonicalizeInitializer, canonicalizeInstruction } from './canonical.ts';

/** A name declared inside a function; renaming it does not change the program. */
export interface Local {
  readonly name: string;
  /** The storage, such as `.reg .b32`, if no line of the listing declares the name. */
  readonly storage: string | null;
  /** The source offset of the declaration. */
  readonly start: number;
  uses: number;
}

/** Represents a module-scope name or a special register in `Line.names`. */
export const NOT_LOCAL = -1;

/** One statement or declaration that affects the program's behaviour. */
export interface Line {
  readonly node: ast.Node;
  /** Equal for lines that differ only in local names. */
  readonly shape: number;
  /** For each name in its text, the index of the local. */
  readonly names: readonly number[];
}

/** A part of a module as a flat list. Scopes are resolved, so braces need no line. */
export interface Listing {
  readonly lines: readonly Line[];
  readonly locals: readonly Local[];
}

/** Assigns a sequential ID to each distinct string. */
export class StringInterner {
  private readonly numbers = new Map<string, number>();

  getId(text: string): number {
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.numbers.size));
    return number;
  }
}

export function createListing(items: readonly ast.ModuleItem[], shapes: StringInterner): Listing {
  const builder = new ListingBuilder(shapes);
  walkNames(build.module(items), {
    declare: (binding) => builder.declared.set(binding.id, binding),
    enter: (node, names) => builder.addItem(node, names),
  });
  const { lines, locals } = builder;
  const isUnusedLabel = ({ node, names }: Line): boolean =>
    node.type === 'Label' && locals[names[0]!]!.uses === 1;
  return { lines: lines.filter((line) => !isUnusedLabel(line)), locals };
}

/** Long initializers are split into lines of this many elements. */
const ELEMENTS_PER_LINE = 16;

class ListingBuilder {
  readonly lines: Line[] = [];
  readonly locals: Local[] = [];
  /** The names that the current statement declares. */
  readonly declared = new Map<ast.Identifier, Binding>();
  private readonly indices = new Map<Binding, number[]>();
  private cursor!: NameCursor;
  private names: number[] = [];
  private readonly masks: PrintOptions = {
    name: (id) => {
      const local = this.getLocalIndex(id);
      this.names.push(local);
      return local === NOT_LOCAL ? undefined : '\0';
    },
    immediate: getLiteralKey,
  };
  private readonly shapes: StringInterner;

  constructor(shapes: StringInterner) {
    this.shapes = shapes;
  }

  addItem(node: ast.ModuleItem | ast.Statement, cursor: NameCursor): void {
    this.cursor = cursor;
    switch (node.type) {
      case 'Instruction':
        return this.addLine(node, canonicalizeInstruction(node));
      case 'FunctionDeclaration':
        this.addHeader(node);
        break;
      case 'VariableDeclaration':
        if (node.space === 'reg' && cursor.scope.depth > 0) break;
        for (const declarator of node.declarators) this.addVariable(node, declarator);
        break;
      case 'BranchTargets':
        this.addLine({ ...node, targets: expandBranchTargets(node, cursor) });
        break;
      case 'Block':
      case 'LineMarker':
        break;
      default:
        if (!isDebugInformation(node)) this.addLine(node);
    }
    if (this.declared.size > 0) this.declared.clear();
  }

  private addHeader(fn: ast.FunctionDeclaration): void {
    this.addLine({ ...fn, parameters: [], hasParameterList: false, directives: [], body: null });
    for (const node of [...fn.parameters, ...fn.directives]) this.addLine(node);
    // Distinguishes an empty body from a prototype.
    if (fn.body) this.addLine({ ...build.invalid('{'), start: fn.body.start });
  }

  private addVariable(declaration: ast.VariableDeclaration, declarator: ast.Declarator): void {
    const { initializer } = declarator;
    const isLong =
      initializer?.type === 'InitializerList' && initializer.elements.length > ELEMENTS_PER_LINE;
    const head = isLong ? { ...declarator, initializer: null } : declarator;
    const canonicalizeDeclarator = (node: ast.Declarator) =>
      canonicalizeInitializer(node, declaration.dataType);
    this.addLine(
      { ...declaration, declarators: [head] },
      { ...declaration, declarators: [canonicalizeDeclarator(head)] },
    );
    for (let index = 0; isLong && index < initializer.elements.length; index += ELEMENTS_PER_LINE) {
      const elements = initializer.elements.slice(index, index + ELEMENTS_PER_LINE);
      const chunk = { ...initializer, elements };
      this.addLine(
        chunk,
        canonicalizeDeclarator({ ...declarator, initializer: chunk }).initializer!,
      );
    }
  }

  private addLine(node: ast.Node, canonicalNode = node): void {
    this.names = [];
    const shape = this.shapes.getId(print(canonicalNode, this.masks));
    this.lines.push({ node, shape, names: this.names });
  }

  private getLocalIndex(id: ast.Identifier): number {
    const binding = this.declared.get(id) ?? this.cursor.lookup(id.name);
    if (!binding || binding.scope.depth === 0) return NOT_LOCAL;
    let indices = this.indices.get(binding);
    if (!indices) this.indices.set(binding, (indices = []));
    const member = id.name === binding.name ? 0 : parseRangeMember(id.name)!.index + 1;
    const index = (indices[member] ??= this.addLocal(id.name, binding));
    this.locals[index]!.uses++;
    return index;
  }

  private addLocal(name: string, binding: Binding): number {
    const { start } = binding.id;
    return this.locals.push({ name, storage: formatUnlistedStorage(binding), start, uses: 0 }) - 1;
  }
}

function formatUnlistedStorage(binding: Binding): string | null {
  if (!isVariable(binding) || binding.kind !== 'variable') return null;
  const { space, count, vector, dataType, node } = binding;
  if (space !== 'reg' && count === null) return null;
  const align = node.align === null || space === 'reg' ? '' : ` .align ${node.align}`;
  return `.${space}${align}${vector === null ? '' : ` .v${vector}`} .${dataType}`;
}

/** Returns equal keys for equal values: `0x10` and `16`, or `0f3f800000` and `0f3F800000`. */
function getLiteralKey(literal: ast.IntegerLiteral | ast.FloatLiteral): string {
  if (literal.type === 'FloatLiteral') return `f${getFloatWidth(literal)}:${floatBits(literal)}`;
  return `${integerValue(literal)}${literal.raw.endsWith('U') ? 'U' : ''}`;
}
