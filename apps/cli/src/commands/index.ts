import type { CommandDefinition } from '../framework/definition.ts';

interface CommandEntry {
  /** The heading under which `--help` lists the command. */
  readonly group: 'Verify' | 'Inspect' | 'Rewrite' | 'Binaries';
  readonly summary: string;
  readonly load: () => Promise<{ default: CommandDefinition }>;
}

/** Every command, in the order of `--help`. */
// prettier-ignore
export const commands = new Map<string, CommandEntry>([
  ['check', { group: 'Verify', summary: 'report the errors that ptxas would reject', load: () => import('./check.ts') }],
  ['lint', { group: 'Verify', summary: 'find the bugs that ptxas accepts', load: () => import('./lint.ts') }],
  ['run', { group: 'Verify', summary: 'run a kernel on the CPU to find races and invalid accesses', load: () => import('./run.ts') }],
  ['requires', { group: 'Verify', summary: 'show the minimum version and the supported targets', load: () => import('./requires.ts') }],
  ['diff', { group: 'Verify', summary: 'compare two modules, ignoring formatting and register names', load: () => import('./diff.ts') }],
  ['info', { group: 'Inspect', summary: 'list kernels, parameters, memory and variables', load: () => import('./info.ts') }],
  ['stats', { group: 'Inspect', summary: 'show the instruction mix and register pressure', load: () => import('./stats.ts') }],
  ['query', { group: 'Inspect', summary: 'find instructions, such as ld.global', load: () => import('./query.ts') }],
  ['annotate', { group: 'Inspect', summary: 'list the code with source lines, loops and address origins', load: () => import('./annotate.ts') }],
  ['cfg', { group: 'Inspect', summary: 'draw control-flow graphs', load: () => import('./cfg.ts') }],
  ['explain', { group: 'Inspect', summary: 'describe an instruction, register, target or diagnostic code', load: () => import('./explain.ts') }],
  ['ast', { group: 'Inspect', summary: 'show the syntax tree', load: () => import('./ast.ts') }],
  ['tokens', { group: 'Inspect', summary: 'list the tokens', load: () => import('./tokens.ts') }],
  ['fmt', { group: 'Rewrite', summary: 'format PTX in the canonical style', load: () => import('./fmt.ts') }],
  ['transform', { group: 'Rewrite', summary: 'apply custom or built-in passes', load: () => import('./transform.ts') }],
  ['link', { group: 'Rewrite', summary: 'merge modules into one', load: () => import('./link.ts') }],
  ['extract', { group: 'Rewrite', summary: 'extract a kernel and its dependencies', load: () => import('./extract.ts') }],
  ['strip', { group: 'Rewrite', summary: 'remove debug information', load: () => import('./strip.ts') }],
  ['retarget', { group: 'Rewrite', summary: 'change the target, or report the incompatible code', load: () => import('./retarget.ts') }],
  ['unpack', { group: 'Binaries', summary: 'list or extract the PTX modules in binaries', load: () => import('./unpack.ts') }],
  ['spirv', { group: 'Binaries', summary: 'disassemble a SPIR-V binary', load: () => import('./spirv.ts') }],
]);
