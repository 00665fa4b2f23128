import type { InstructionStream } from './decode.ts';
import type { SpirvInstruction, SpirvModule } from './records.ts';
import { encodeString } from './strings.ts';

/** Returns the text after the `%` of an id: a name or the id's number. */
export type IdNamer = (id: number) => string | number;

/** A type's name contains the names of its element types, so it can grow exponentially. */
const MAX_NAME_LENGTH = 4096;

/** The specification's limit on the bound. A corrupt header must not cause a large allocation. */
const MAX_ID_BOUND = 4_194_303;

// These lists follow spirv-dis, which names only some built-ins.
const GLSL_BUILT_INS = `Position PointSize ClipDistance CullDistance VertexId InstanceId PrimitiveId
  InvocationId Layer ViewportIndex TessLevelOuter TessLevelInner TessCoord PatchVertices FragCoord
  PointCoord FrontFacing SampleId SamplePosition SampleMask FragDepth HelperInvocation NumWorkgroups
  WorkgroupSize WorkgroupId LocalInvocationId GlobalInvocationId LocalInvocationIndex VertexIndex
  InstanceIndex BaseInstance`;
const KERNEL_BUILT_INS = `WorkDim GlobalSize EnqueuedWorkgroupSize GlobalOffset GlobalLinearId
  SubgroupSize SubgroupMaxSize NumSubgroups NumEnqueuedSubgroups SubgroupId
  SubgroupLocalInvocationId`;

const INTEGER_TYPE_NAMES: Record<string, string> = {
  8: 'char',
  16: 'short',
  32: 'int',
  64: 'long',
};
const FLOAT_TYPE_NAMES: Record<string, string> = {
  16: 'half',
  32: 'float',
  64: 'double',
  BFloat16KHR: 'bfloat16',
  Float8E4M3EXT: 'fp8e4m3',
  Float8E5M2EXT: 'fp8e5m2',
};

/** Each function derives a result's name from the text of its operands and the name of its type. */
const RESULT_NAME_FORMATTERS: Record<
  string,
  (operands: string[], id: number, type: string) => string
> = {
  OpTypeVoid: () => 'void',
  OpTypeBool: () => 'bool',
  OpTypeInt: ([width = '', signed]) =>
    signed === '0'
      ? `u${INTEGER_TYPE_NAMES[width] ?? width}`
      : (INTEGER_TYPE_NAMES[width] ?? `i${width}`),
  OpTypeFloat: ([width = '', encoding = '']) =>
    FLOAT_TYPE_NAMES[encoding] ?? FLOAT_TYPE_NAMES[width] ?? `fp${width}`,
  OpTypeVector: ([element, count]) => `v${count}${element}`,
  OpTypeMatrix: ([column, count]) => `mat${count}${column}`,
  OpTypeArray: ([element, length]) => `_arr_${element}_${length}`,
  OpTypeRuntimeArray: ([element]) => `_runtimearr_${element}`,
  OpTypeNodePayloadArrayAMDX: ([element]) => `_payloadarr_${element}`,
  OpTypePointer: ([storage, pointee]) => `_ptr_${storage}_${pointee}`,
  OpTypeUntypedPointerKHR: ([storage]) => `_ptr_${storage}`,
  OpTypePipe: ([access]) => `Pipe${access}`,
  OpTypeEvent: () => 'Event',
  OpTypeDeviceEvent: () => 'DeviceEvent',
  OpTypeReserveId: () => 'ReserveId',
  OpTypeQueue: () => 'Queue',
  OpTypeOpaque: ([name]) => `Opaque_${name || '_'}`,
  OpTypePipeStorage: () => 'PipeStorage',
  OpTypeNamedBarrier: () => 'NamedBarrier',
  OpTypeStruct: (_, id) => `_struct_${id}`,
  OpConstantTrue: () => 'true',
  OpConstantFalse: () => 'false',
  OpConstant: ([value = ''], _, type) => `${type}_${value.replaceAll('-', 'n')}`,
};

function getBuiltInName(builtIn: string): string | undefined {
  const isListedIn = (list: string) => list.split(/\s+/).includes(builtIn);
  if (isListedIn(GLSL_BUILT_INS)) return `gl_${builtIn.replace(/Id$/, 'ID').replace('kg', 'kG')}`;
  if (/^Subgroup(Eq|Ge|Gt|Le|Lt)Mask$/.test(builtIn)) return `${builtIn}KHR`;
  return isListedIn(KERNEL_BUILT_INS) ? builtIn : undefined;
}

/** Replaces each byte that is invalid in a name with an underscore. */
function sanitizeName(name: string): string {
  const toUnderscores = (run: string) =>
    '_'.repeat(/^[ -~]+$/.test(run) ? run.length : encodeString(run).length);
  return name.replace(/\W+/g, toUnderscores) || '_';
}

class NameTable {
  private readonly names: (string | number | undefined)[];
  /** The names in use, each with its next suffix. Ids that are printed as numbers are omitted. */
  private readonly nextSuffixes = new Map<string, number>();
  private hasNumericNames = false;

  constructor(size: number) {
    this.names = new Array(size);
  }

  readonly getName: IdNamer = (id) => this.names[id] ?? id;

  /** Does nothing if `id` already has a name. */
  assignName(id: number, preferredName?: string): void {
    if (this.names[id] !== undefined) return;
    const isUsable = preferredName !== undefined && preferredName.length <= MAX_NAME_LENGTH;
    if (isUsable || this.hasNumericNames) {
      this.names[id] = this.reserveName(isUsable ? sanitizeName(preferredName) : String(id));
    } else {
      this.names[id] = id;
    }
  }

  private reserveName(base: string): string {
    const isNumeric = /^\d+$/.test(base);
    this.hasNumericNames ||= isNumeric;
    let name = base;
    if (this.nextSuffixes.has(base) || (isNumeric && this.isUsedAsNumber(base))) {
      let suffix = this.nextSuffixes.get(base) ?? 0;
      do name = `${base}_${suffix++}`;
      while (this.nextSuffixes.has(name));
      this.nextSuffixes.set(base, suffix);
    }
    this.nextSuffixes.set(name, 0);
    return name;
  }

  private isUsedAsNumber(digits: string): boolean {
    return String(this.names[Number(digits)]) === digits;
  }
}

/** Returns the unique names that spirv-dis derives from `OpName`, built-ins, types and constants. */
export function friendlyNames(module: SpirvModule): IdNamer {
  return collectNames(module);
}

export function collectNames({ header, instructions }: InstructionStream): IdNamer {
  const table = new NameTable(Math.min(header.bound, MAX_ID_BOUND));
  const formatters = new Map(Object.entries(RESULT_NAME_FORMATTERS));
  const getIdText = (id: number) => String(table.getName(id));
  const getOperandTexts = ({ operands }: SpirvInstruction) =>
    operands.map((operand) => {
      if (operand.kind === 'id') return getIdText(operand.value);
      return operand.kind === 'string' ? operand.value : operand.text;
    });

  instructions.forEach((instruction) => {
    const { mnemonic, resultId, resultType, operands } = instruction;
    if (resultId !== null) {
      const formatName = formatters.get(mnemonic);
      table.assignName(
        resultId,
        formatName?.(getOperandTexts(instruction), resultId, getIdText(resultType ?? 0)),
      );
    } else if (mnemonic === 'OpName' || mnemonic === 'OpDecorate') {
      const [, second, third = ''] = getOperandTexts(instruction);
      const name = mnemonic === 'OpName' ? second : second === 'BuiltIn' && getBuiltInName(third);
      if (typeof name === 'string') table.assignName(Number(operands[0]?.value), name);
    }
  });
  return table.getName;
}
