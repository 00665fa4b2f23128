import type { FunctionDirectiveName } from '@ptx/ast';
import { lookupStateSpace } from '../facts/state-spaces.ts';
import { FIRST_VERSION } from '../facts/versions.ts';
import type { Requirement, Retirement } from '../types.ts';
import { defineRemoval, defineRequirement } from './features.ts';

/**
 * Where a directive is allowed. `header` follows a parameter list, `declaration` precedes the type
 * of a variable, and `attribute` is nested in another part of a declaration.
 */
export type DirectiveContext =
  'module' | 'body' | 'section' | 'header' | 'declaration' | 'attribute';

/** The description of a directive. As a `Requirement`, it has the first version and targets. */
export interface DirectiveInfo extends Requirement {
  /** The name without its dot. */
  readonly name: string;
  readonly contexts: readonly DirectiveContext[];
  readonly summary: string;
  readonly removal: Retirement | null;
  /** For a `FunctionDirective`, the kind of function that accepts it. */
  readonly functionKind: 'entry' | 'func' | null;
  readonly minValue: number;
  readonly maxValue: number;
  /** The directive that a function cannot have together with this one. */
  readonly excludes: FunctionDirectiveName | null;
  /** The directives that a function with this one must also have. */
  readonly requires: readonly FunctionDirectiveName[];
}

type Row = readonly [
  contexts: string,
  since: string,
  summary?: string,
  details?: Partial<DirectiveInfo>,
];

// `since` is the first version and, optionally, the minimum target.
// prettier-ignore
const GENERAL_ROWS = {
  version: ['module', '', 'The PTX version that the module is written in.'],
  target: ['module', '', 'The architecture that the module is written for, and its options.'],
  address_size: ['module', '2.3', 'The width of an address: 32 or 64 bits.'],
  entry: ['module', '', 'Declares a kernel, which the host launches.'],
  func: ['module', '', 'Declares a function that device code calls.'],
  visible: ['module', '', 'Other modules can link to this name.'],
  extern: ['module', '', 'The name is defined in another module.'],
  weak: ['module', '3.1', 'Other modules can link to this name and override its definition.'],
  common: ['module', '5.0', 'Modules that declare this variable share one, of the largest size.'],
  reg: ['body', ''],
  param: ['body', ''],
  local: ['body', ''],
  shared: ['module body', ''],
  global: ['module body', ''],
  const: ['module body', ''],
  alias: ['module', '6.3 sm_30', 'Declares a second name for a function.'],
  file: ['module', '', 'Assigns an index to a source file, for `.loc` to refer to.'],
  loc: ['body', '', 'The source file, line and column of the instructions that follow.'],
  loc_intermediate: ['body', '9.4', 'The position in an intermediate source of the instructions that follow.'],
  nv_intermediate_source_section: ['module', '9.4', 'Contains an intermediate source that the module was compiled from.'],
  section: ['module', '2.0', 'Contains debug information.'],
  metadata_section: ['module', '9.5', 'Describes the events that `trace.mark` records.'],
  pragma: ['module body header', '2.0', 'A hint to the assembler, such as `"nounroll"`.'],
  language: ['header', '9.3', 'The source languages that the function was compiled from.'],
  branchtargets: ['body', '6.0 sm_30', 'Lists the labels that `brx.idx` selects from.'],
  calltargets: ['body', '2.1 sm_20', 'Lists the functions that an indirect call can reach.'],
  callprototype: ['body', '2.1 sm_20', 'The parameters and results of an indirect call.'],
  align: ['declaration', '', 'The address is a multiple of this many bytes.'],
  v2: ['declaration', '', 'A vector of two elements.'],
  v4: ['declaration', '', 'A vector of four elements.'],
  attribute: ['declaration', '4.0', 'Introduces `.managed` or `.unified`.'],
  ptr: ['attribute', '2.2', 'The parameter is a pointer, with the state space and alignment that follow.'],
  managed: ['attribute', '4.0 sm_30', 'The variable is in memory that the host and the device share.'],
  unified: ['attribute', '8.0 sm_90', 'The name has the same address on the host and on all devices.'],
  b8: ['section', '', '8-bit data.'],
  b16: ['section', '', '16-bit data.'],
  b32: ['section', '', '32-bit data.'],
  b64: ['section', '', '64-bit data.'],
} satisfies Record<string, Row>;

// prettier-ignore
function createFunctionRows(): Record<FunctionDirectiveName, Row> {
  const entry = { functionKind: 'entry' } as const;
  const func = { functionKind: 'func' } as const;
  const positive = { ...entry, minValue: 1 };
  return {
    maxntid: ['header', '1.3', 'The maximum number of threads in a block of this kernel.', { ...positive, excludes: 'reqntid' }],
    reqntid: ['header', '2.1', 'The exact dimensions of a block of this kernel.', { ...positive, excludes: 'maxntid' }],
    minnctapersm: ['header', '2.0', 'The minimum number of blocks that should fit on one multiprocessor.', positive],
    maxnctapersm: ['header', '1.3', 'The former name of `.minnctapersm`.', { ...positive, removal: defineRemoval('`.maxnctapersm`', '2.1', 'use `.minnctapersm`') }],
    maxnreg: ['header', '1.3', 'The maximum number of registers that a thread may use.', positive],
    minperctamemory: ['header', '9.4', 'The minimum amount of memory for each block, in bytes.', entry],
    reqnctapercluster: ['header', '7.8 sm_90', 'The exact dimensions of a cluster, in blocks.', { ...entry, excludes: 'maxclusterrank' }],
    explicitcluster: ['header', '7.8 sm_90', 'The launch must specify the dimensions of a cluster.', entry],
    maxclusterrank: ['header', '7.8 sm_90', 'The maximum number of blocks in a cluster.', { ...entry, excludes: 'reqnctapercluster' }],
    blocksareclusters: ['header', '9.0 sm_90', 'The grid of the launch counts clusters, not blocks.', { ...entry, requires: ['reqntid', 'reqnctapercluster'] }],
    noreturn: ['header', '6.4 sm_30', 'The function never returns to its caller.', func],
    abi_preserve: ['header', '9.0 sm_80', 'The number of data registers that the function preserves for its callers.', func],
    abi_preserve_control: ['header', '9.0 sm_80', 'The number of control registers that the function preserves for its callers.', { ...func, maxValue: 11 }],
  };
}

/** The name of a directive in the table, without its dot. */
export type DirectiveName = keyof typeof GENERAL_ROWS | FunctionDirectiveName;

let cachedDirectives: ReadonlyMap<string, DirectiveInfo> | undefined;

function getDirectiveMap(): ReadonlyMap<string, DirectiveInfo> {
  return (cachedDirectives ??= new Map(
    Object.entries<Row>({ ...GENERAL_ROWS, ...createFunctionRows() }).map(([name, row]) => [
      name,
      createDirectiveInfo(name, row),
    ]),
  ));
}

function createDirectiveInfo(
  name: string,
  [contexts, since, summary, details]: Row,
): DirectiveInfo {
  const [version, target] = since.split(' ');
  return {
    ...defineRequirement(`\`.${name}\``, version || FIRST_VERSION, target),
    name,
    contexts: contexts.split(' ') as DirectiveContext[],
    summary: summary ?? lookupStateSpace(name)?.summary ?? '',
    removal: null,
    functionKind: null,
    minValue: 0,
    maxValue: Infinity,
    excludes: null,
    requires: [],
    ...details,
  };
}

/** Returns all directives, including the state spaces and the data types of a section. */
export function listDirectives(): DirectiveInfo[] {
  return [...getDirectiveMap().values()];
}

/** Returns the description of a directive, such as `maxntid`, or `undefined` for an unknown name. */
export function lookupDirective(name: DirectiveName): DirectiveInfo;
export function lookupDirective(name: string): DirectiveInfo | undefined;
export function lookupDirective(name: string): DirectiveInfo | undefined {
  return getDirectiveMap().get(name);
}
