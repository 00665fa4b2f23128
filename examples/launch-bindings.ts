// Generates a typed TypeScript function that launches each kernel in @ptx/interpreter.
import { readFileSync } from 'node:fs';
import { analyzePointers, selectFunctions } from '@ptx/analysis';
import type { Module, Parameter } from '@ptx/ast';
import { parse } from '@ptx/parser';

const PRELUDE = `import type { LaunchOptions, PointerFields, Program } from '@ptx/interpreter';
type Shape = Omit<LaunchOptions, 'arguments'>;\n`;

function getValueType({ dataType, dimensions, vector }: Parameter): string {
  if (dimensions.length > 0 || vector)
    return '{ bytes: ArrayBufferView; pointers?: PointerFields }';
  if (dataType.startsWith('f')) return 'number';
  // A .b32 may be a float, and a 64-bit value that the kernel does not dereference may be a pointer.
  const typed = dataType.startsWith('b') ? " | { type: 'f32' | 'f64'; value: number }" : '';
  return (dataType.endsWith('64') ? 'number | bigint | ArrayBufferView' : 'number') + typed;
}

export function generateBindings(module: Module): string {
  const pointers = analyzePointers(module);
  const kernels = selectFunctions(module).filter(({ kind }) => kind === 'entry');
  const bindings = kernels.map((kernel) => {
    const types = kernel.parameters.map(getValueType);
    for (const { index, parameter } of pointers.getPointerParameters(kernel)) {
      if (parameter.dimensions.length === 0) types[index] = 'ArrayBufferView';
    }
    const name = JSON.stringify(kernel.id.name);
    return `  ${name}: (shape: Shape, ...values: [${types.join(', ')}]) =>
    program.launchKernel(${name}, { ...shape, arguments: values }),\n`;
  });
  return `${PRELUDE}\nexport const bindKernels = (program: Program) => ({\n${bindings.join('')}});\n`;
}

if (import.meta.main) {
  const source = readFileSync(process.argv[2] ?? 'examples/ptx/saxpy.ptx', 'utf8');
  process.stdout.write(generateBindings(parse(source)));
}
