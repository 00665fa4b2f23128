import { isNode, type Instruction, type Node } from '@ptx/ast';
import { lookupType, matchInstruction, type DataType } from '@ptx/isa-table';
import { flattenSplice, type Hole, type Splice } from './holes.ts';
import { getMarkerIndex } from './markers.ts';
import { createConverter, type HoleContext } from './values.ts';

/** Creates a copy of a template subtree with `values` in place of its markers. */
export type Fill = (values: readonly Splice[]) => unknown;

/** Compiles a parsed template, so that each use costs only one copy of the tree. */
export function compileTemplate(root: Node, holes: readonly Hole[]): Fill {
  const compiler = new Compiler(holes);
  const fill = compiler.compileObject(root, undefined);
  const unusedIndex = holes.findIndex(
    (hole, index) => !hole.startsWith('=') && !compiler.usedHoles.has(index),
  );
  if (unusedIndex < 0) return fill;
  throw new TypeError(
    `Template substitution ${unusedIndex + 1} is at a position that accepts no value, such as inside a comment or string literal`,
  );
}

class Compiler {
  readonly usedHoles = new Set<number>();
  private readonly holes: readonly Hole[];

  constructor(holes: readonly Hole[]) {
    this.holes = holes;
  }

  compileObject(object: object, outer: DataType | undefined): Fill {
    const node = object as Node;
    const fields = Object.entries(object).flatMap(([key, value]: [string, unknown]) => {
      const fill = this.compilePart(
        value,
        { parent: node.type, key, dataType: getLiteralType(node, outer) },
        node,
      );
      return fill ? [{ key, fill }] : [];
    });
    return (values) => {
      const copy: Record<string, unknown> = { ...object };
      for (const { key, fill } of fields) copy[key] = fill(values);
      return copy;
    };
  }

  /** Returns `undefined` for a primitive field, which needs no copy. */
  private compilePart(part: unknown, context: HoleContext, parent: Node): Fill | undefined {
    if (Array.isArray(part)) return this.compileList(part, context, parent);
    const index = this.findHoleIndex(part, context.key);
    if (index !== undefined) {
      const convert = createConverter(part as Node | number | string, context);
      return (values) => convert(values[index]!);
    }
    return typeof part === 'object' && part !== null
      ? this.compileObject(part, context.dataType)
      : undefined;
  }

  private compileList(list: readonly unknown[], common: HoleContext, parent: Node): Fill {
    const isOperands = parent.type === 'Instruction' && common.key === 'operands';
    const steps = list.map((element, position) => {
      const context = isOperands
        ? { ...common, dataType: getOperandType(parent, position) }
        : common;
      const index = this.findHoleIndex(element);
      if (index === undefined) {
        const fill = this.compilePart(element, context, parent) ?? (() => element);
        return (copy: unknown[], values: readonly Splice[]) => void copy.push(fill(values));
      }
      const convert = createConverter(element as Node | number, context);
      return (copy: unknown[], values: readonly Splice[]) => {
        for (const value of flattenSplice(values[index]!)) copy.push(convert(value));
      };
    });
    return (values) => {
      const copy: unknown[] = [];
      for (const step of steps) step(copy, values);
      return copy;
    };
  }

  private findHoleIndex(part: unknown, key?: string): number | undefined {
    const marker = key === 'opcode' ? { kind: 'name', text: part as string } : getMarker(part);
    const index = marker && getMarkerIndex(marker.text);
    if (index === undefined || this.holes[index] !== marker?.kind) return undefined;
    this.usedHoles.add(index);
    return index;
  }
}

function getMarker(part: unknown): { kind: Hole; text: string | number } | undefined {
  if (typeof part === 'number') return { kind: 'number', text: part };
  if (!isNode(part)) return undefined;
  switch (part.type) {
    case 'Identifier':
      return { kind: 'name', text: part.name };
    case 'IntegerLiteral':
      return { kind: 'number', text: Number(part.raw) };
    case 'PragmaDirective':
      return { kind: 'statements', text: part.values[0] ?? '' };
    case 'Parameter':
      return { kind: 'parameters', text: part.id.name };
    case 'Guard':
      return { kind: 'guard', text: part.predicate.name };
    default:
      return undefined;
  }
}

/** Returns the type of the literals directly inside `node`. Offsets and indices have no type. */
function getLiteralType(node: Node, outer: DataType | undefined): DataType | undefined {
  switch (node.type) {
    case 'VariableDeclaration':
      return lookupType(node.dataType);
    case 'Declarator':
    case 'InitializerList':
    case 'Vector':
      return outer;
    default:
      return undefined;
  }
}

export function getOperandType(instruction: Instruction, position: number): DataType | undefined {
  const match = matchInstruction(instruction);
  // An instruction whose marker represents several operands matches no form.
  if (!('operands' in match)) return lookupType(instruction.modifiers.at(-1) ?? '');
  return match.operands.find((spec) => spec.position === position)?.types[0];
}
