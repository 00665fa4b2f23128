import { createLineIndex, isNode, spelling, type Instruction, type Module } from '@ptx/ast';
import { decode } from '@ptx/isa-table';
import { print } from '@ptx/printer';
import { transform, walk } from '@ptx/visitor';
import type { Colors } from '../framework/index.ts';

/** Returns a copy of `module` with a `decoded` field on each instruction. */
export function addDecodedFields(module: Module): Module {
  return transform(module, {
    Instruction(node, path) {
      path.replaceWith(Object.assign({ ...node }, { decoded: decode(node) ?? null }));
    },
  });
}

/** Yields one line per instruction, preceded by the name of its function. */
export function* generateDecodedLines(module: Module, colors: Colors): Generator<string> {
  const lines = createLineIndex(module.source);
  for (const item of module.items) {
    if (item.type !== 'FunctionDeclaration' || !item.body) continue;
    const rows = [`${colors.bold(item.id.name)}\n`];
    walk(item, {
      Instruction(node) {
        const line = colors.dim(String(lines.positionAt(node.start).line).padStart(5));
        rows.push(`${line}  ${formatDecodedInstruction(node, colors)}\n`);
      },
    });
    yield* rows;
  }
}

function formatDecodedInstruction(node: Instruction, colors: Colors): string {
  const decoded = decode(node);
  if (!decoded) return `${colors.red(spelling(node))} matches no form`;
  const { mnemonic, ...rest } = decoded;
  const fields = Object.entries<unknown>(rest)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => {
      if (isNode(value)) return `${name}: ${print(value).trim()}`;
      return `${name}: ${colors.green(typeof value === 'string' ? `'${value}'` : 'true')}`;
    });
  return colors.cyan(mnemonic) + (fields.length > 0 ? ` { ${fields.join(', ')} }` : '');
}
