import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { disassemble } from '@ptx/spirv-printer';
import { hasPrograms, root, runProgram, withTemporaryDirectory } from '../../testing/index.ts';
import { measureMedianTime } from '../measure.ts';
import type { Suite } from '../suite.ts';

const FUNCTIONS = 200;
const STEPS = 120;

function generateLargeShader(): string {
  const generateLoop = (_: unknown, n: number) => `
  for (int i = 0; i < ${n % 9}; i++) v = fma(v, values[i + ${n}], vec4(${n}.25));
  if (dot(v, v) > 1.0) v = normalize(v.wzyx) * texture(noise, v.xy);`;
  const body = Array.from({ length: STEPS }, generateLoop).join('');
  const stages = Array.from({ length: FUNCTIONS }, (_, n) => {
    return `vec4 stage${n}(vec4 v) {${body}\n  return ${n === 0 ? 'v' : `stage${n - 1}(v)`};\n}`;
  });
  return `#version 450
layout(binding = 0) buffer Data { vec4 values[]; };
layout(binding = 1) uniform sampler2D noise;
${stages.join('\n')}
void main() { values[0] = stage${FUNCTIONS - 1}(values[gl_GlobalInvocationID.x]); }
`;
}

function compareDisassemblers(directory: string): void {
  const path = join(directory, 'large.spv');
  // Without debug names, as spirv-dis takes quadratic time over repeated ones.
  runProgram('glslang', ['-V', '-g0', join(directory, 'large.comp'), '-o', path]);
  const bytes = readFileSync(path);
  const cli = join(root, 'apps/cli/dist/ptxkit.js');
  console.log(`A compute shader of ${(bytes.length / 1e6).toFixed(1)} MB`);

  for (const rawId of [false, true]) {
    const args = [path, '-o', join(directory, 'large.txt'), ...(rawId ? ['--raw-id'] : [])];
    const peer = measureMedianTime(() => runProgram('spirv-dis', args));
    const command = measureMedianTime(() => runProgram(process.execPath, [cli, 'spirv', ...args]));
    const library = measureMedianTime(() => disassemble(bytes, { rawId }));
    const formatTime = (time: number) => `${time.toFixed(0)} ms (${(peer / time).toFixed(2)}x)`;
    console.log(
      `${rawId ? 'raw ids' : 'friendly names'}: spirv-dis ${peer.toFixed(0)} ms,`,
      `ptxkit spirv ${formatTime(command)}, library ${formatTime(library)}; goal 1x`,
    );
  }
}

function run(): void {
  if (hasPrograms('glslang', 'spirv-dis'))
    withTemporaryDirectory({ 'large.comp': generateLargeShader() }, compareDisassemblers);
  else console.log('Skipped: it needs glslang and spirv-dis.');
}

export default { reports: [{ name: 'spirv', run }] } satisfies Suite;
