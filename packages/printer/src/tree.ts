import { isNode, type Node, type Outline } from '@ptx/ast';
import { getBody } from './body.ts';
import { Output } from './output.ts';
import { print } from './print.ts';

/** Options of `printTree`. */
export interface TreeOptions {
  /** Show each node's offsets. */
  readonly spans?: boolean;
  /** If true, each statement is one line with its type and text, instead of a subtree. */
  readonly compact?: boolean;
}

type Fields = { readonly type: string } & Readonly<Record<string, unknown>>;

/** Renders `node` as a tree with one node per line. Null and empty fields are omitted. */
export function printTree(node: Node | Outline, options: TreeOptions = {}): string {
  const output = new Output();
  writeTreeNode(output, node as unknown as Fields, '', options);
  return output.finish();
}

function writeTreeNode(output: Output, node: Fields, prefix: string, options: TreeOptions): void {
  output.write(node.type);
  if (options.spans) output.write(` ${node.start}..${node.end}`);
  if (options.compact && isOneLine(node)) {
    return output.write(`  ${print(node).replace(/\s*\n\s*/g, ' ')}\n`);
  }
  const childKeys = writeScalarFields(output, node);
  output.write('\n');
  childKeys.forEach((key, keyIndex) => {
    const value = node[key];
    const children: readonly unknown[] = Array.isArray(value) ? value : [value];
    children.forEach((child, index) => {
      const isLast = keyIndex === childKeys.length - 1 && index === children.length - 1;
      output.write(prefix);
      output.write(isLast ? '`- ' : '|- ');
      output.write(key);
      if (children === value) {
        output.write('[');
        output.writeDigits(index);
        output.write(']');
      }
      output.write(': ');
      if (!hasType(child)) output.write(`${child}\n`);
      else writeTreeNode(output, child, prefix + (isLast ? '   ' : '|  '), options);
    });
  });
}

/** Writes the fields that contain no nodes, and returns the keys of the other fields. */
function writeScalarFields(output: Output, node: Fields): string[] {
  const childKeys: string[] = [];
  for (const key in node) {
    if (key === 'type' || key === 'start' || key === 'end' || key === 'source') continue;
    const value = node[key];
    if (value === null || value === undefined) continue;
    const isList = Array.isArray(value);
    if (isList ? value.some(hasType) : hasType(value)) childKeys.push(key);
    else if (!isList || value.length > 0) {
      output.write(' ');
      output.write(key);
      output.write('=');
      output.write(JSON.stringify(value));
    }
  }
  return childKeys;
}

function isOneLine(node: unknown): node is Node {
  return isNode(node) && node.type !== 'Invalid' && getBody(node) === undefined;
}

function hasType(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && 'type' in value;
}
