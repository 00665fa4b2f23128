import type { Diagnostic } from '@ptx/ast';
import { createBuffer, loadProgram, type ElementType, type Program } from '@ptx/interpreter';
import { lookupTarget, readHeader } from '@ptx/isa-table';
import { parse, parseOutline } from '@ptx/parser';
import { getErrorDiagnostics } from '../framework/errors.ts';
import { readInputs, UsageError, type Input, type Session } from '../framework/index.ts';
import { matchNames } from '../views/functions.ts';
import { isBufferArgument, type LaunchArgument } from './argument-syntax.ts';

/** The interpreter covers the instructions up to this architecture. */
const MAX_ARCHITECTURE = 90;
const MAX_LISTED_NAMES = 10;

export interface LoadedKernel {
  readonly input: Input;
  readonly name: string;
  readonly program: Program;
}

/** Syntax errors or the checker's errors, with the module that they index. */
export class InvalidModuleError extends Error {
  readonly input: Input;
  readonly moduleDiagnostics: readonly Diagnostic[];

  constructor(input: Input, diagnostics: readonly Diagnostic[]) {
    super(`${input.name} has errors`);
    this.input = input;
    this.moduleDiagnostics = diagnostics;
  }
}

function attributeErrors<T>(input: Input, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const diagnostics = getErrorDiagnostics(error);
    throw diagnostics ? new InvalidModuleError(input, diagnostics) : error;
  }
}

function encodeVariable(name: string, value: LaunchArgument): ArrayBufferView {
  if (isBufferArgument(value)) return value.data;
  if (typeof value !== 'object')
    throw new UsageError(`the value of the variable ${name} needs a type, as in u32=${value}`);
  if ('type' in value)
    return createBuffer({
      type: value.type.replace(/^b(?=\d)/, 'u') as ElementType,
      values: [value.value],
    });
  return 'bytes' in value ? value.bytes : value.buffer;
}

/** Loads the module that has the kernel. Of a binary's several, it takes the newest that can run. */
export async function loadKernel(
  path: string,
  requestedName: string | undefined,
  variables: ReadonlyMap<string, LaunchArgument>,
  session: Session,
): Promise<LoadedKernel> {
  const modules = (await readInputs(path, session)).map((input) => {
    const { items } = attributeErrors(input, () => parseOutline(input.text));
    const names = items.flatMap((item) =>
      item.type === 'FunctionOutline' && item.kind === 'entry' && item.bodySpan ? item.id.name : [],
    );
    const architecture =
      lookupTarget(readHeader(items.filter((item) => item.type === 'TargetDirective')).target ?? '')
        ?.number ?? 0;
    return { input, names, rank: architecture > MAX_ARCHITECTURE ? -architecture : architecture };
  });
  const allNames = [...new Set(modules.flatMap(({ names }) => names))];
  const matches = requestedName === undefined ? allNames : matchNames(allNames, requestedName);
  const [name] = matches;
  if (name === undefined || matches.length > 1) {
    const choices = name === undefined ? allNames : matches;
    const list =
      choices.slice(0, MAX_LISTED_NAMES).join(', ') +
      (choices.length > MAX_LISTED_NAMES ? ', ...' : '');
    const cause =
      name !== undefined
        ? 'several matching kernels'
        : requestedName === undefined
          ? 'no kernel'
          : `no kernel named '${requestedName}'`;
    throw new UsageError(`${path} has ${cause}${list && `; pass --kernel with one of ${list}`}`);
  }
  const { input } = modules
    .filter(({ names }) => names.includes(name))
    .sort((a, b) => b.rank - a.rank)[0]!;
  const program = attributeErrors(input, () => loadProgram(parse(input.text)));
  for (const [variableName, value] of variables)
    program.writeVariable(variableName, encodeVariable(variableName, value));
  return { input, name, program };
}
