import { isVariable, type VariableBinding } from '@ptx/analysis';
import { build, evaluateInteger, is, spelling } from '@ptx/ast';
import type * as ast from '@ptx/ast';
import { lookupType, memoryAccesses, type MemoryAccess } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import { getAddressBase } from '../parameters/variables.ts';
import { ptx } from '../template/tag.ts';
import type { LocalAllocator } from './declarations.ts';
import type { ScopeIndex } from './scope-index.ts';

export type Location = ast.Address | ast.ArrayElement;

/** The address operand of one memory access. */
export interface AccessLocation {
  readonly instruction: ast.Instruction;
  readonly location: Location;
  readonly space: string;
}

/** The register or variable that an address starts from. */
interface Base {
  readonly space: string;
  /** The width of a register; `undefined` for a variable in memory. */
  readonly bits: number | undefined;
}

/** @throws {@link RewriteError} unless `access`, or else `instruction`, has exactly one address. */
export function selectAccess(
  instruction: ast.Instruction,
  access: MemoryAccess | undefined,
): AccessLocation {
  const [first, second] = (access ? [access] : memoryAccesses(instruction)).flatMap(
    ({ address, space }) =>
      is(address, 'Address', 'ArrayElement') ? [{ instruction, location: address, space }] : [],
  );
  if (first && !second && instruction.operands.includes(first.location)) return first;
  const name = `\`${spelling(instruction)}\``;
  if (!first) throw new RewriteError(`${name} accesses no address`);
  if (second) throw new RewriteError(`${name} has several addresses; specify options.access`);
  throw new RewriteError(`options.access is not a memory access of this ${name}`);
}

/** Generates the code that moves addresses between operands and `.u64` registers. */
export class AddressCalculator {
  private readonly scopes: ScopeIndex;
  private readonly locals: LocalAllocator;
  private readonly pointerBits: number;
  private readonly addedVariables: ReadonlyMap<string, string>;

  /** @param addedVariables The state space of each variable and parameter that an edit declared. */
  constructor(
    scopes: ScopeIndex,
    locals: LocalAllocator,
    pointerBits: number,
    addedVariables: ReadonlyMap<string, string>,
  ) {
    this.scopes = scopes;
    this.locals = locals;
    this.pointerBits = pointerBits;
    this.addedVariables = addedVariables;
  }

  computeAddress(access: AccessLocation, isGeneric: boolean) {
    const { location, space } = access;
    const { locals, pointerBits } = this;
    const base = this.findBase(access);
    // A generic access that names a variable accesses that variable's space.
    const origin = base && base.space !== 'reg' && space === 'generic' ? base.space : space;
    // A 32-bit sum wraps at 32 bits, so it is widened last.
    const bits = hasNarrowAddresses(origin) ? 32 : Math.max(32, base?.bits ?? pointerBits);
    const sum = locals.allocateRegister(`u${bits}`);
    const code = buildAddressSum(location, base?.bits, sum, bits);
    const needsConversion = origin !== 'generic' && (isGeneric || space === 'generic');
    const convertToGeneric = (register: ast.Identifier): void => {
      code.push(...ptx`cvta.${getSpaceModifier(origin)}.u${pointerBits} ${register}, ${register};`);
    };

    if (needsConversion && bits === 32 && pointerBits === 32) convertToGeneric(sum);
    const result = bits === 64 ? sum : locals.allocateRegister('u64');
    if (bits < 64) code.push(...ptx`cvt.u64.u32 ${result}, ${sum};`);
    if (needsConversion && pointerBits === 64) convertToGeneric(result);
    return { result, code };
  }

  /** The inverse of `computeAddress`: returns an operand for the address in a 64-bit register. */
  buildLocation(access: AccessLocation, address: ast.Identifier, isGeneric: boolean) {
    const { location, space } = access;
    const { locals, pointerBits } = this;
    const code: ast.Statement[] = [];
    let register = address;
    const truncateRegister = (): void => {
      const narrow = locals.allocateRegister('u32');
      code.push(...ptx`cvt.u32.u64 ${narrow}, ${register};`);
      register = narrow;
    };

    if (pointerBits === 32) truncateRegister();
    if (isGeneric && space !== 'generic') {
      const converted = locals.allocateRegister(`u${pointerBits}`);
      code.push(
        ...ptx`cvta.to.${getSpaceModifier(space)}.u${pointerBits} ${converted}, ${register};`,
      );
      register = converted;
    }
    const requiresNarrowBase =
      space !== 'global' && space !== 'generic' && this.findBase(access)?.bits === 32;
    if (pointerBits === 64 && requiresNarrowBase) truncateRegister();
    const flags = location.type === 'Address' && location.unified && { unified: location.unified };
    return { result: { ...build.address(register.name), ...flags }, code };
  }

  private findBase({ instruction, location }: AccessLocation): Base | undefined {
    const name = getAddressBase(location)?.name;
    if (name === undefined) return undefined;
    const binding = this.scopes.findBinding(instruction, name);
    const variable = isVariable(binding) ? binding : undefined;
    if (variable?.space === 'param' && !isKernelParameter(variable)) {
      throw new RewriteError(`\`${name}\` passes a value in a call, and has no address`);
    }
    const dataType = variable?.dataType ?? this.locals.findRegisterType(name);
    const space = variable?.space ?? (dataType ? 'reg' : this.addedVariables.get(name));
    if (space === undefined) throw new RewriteError(`\`${name}\` is not a register or variable`);
    return { space, bits: space === 'reg' ? (lookupType(dataType!)?.bits ?? 64) : undefined };
  }
}

/** The hardware ignores the upper half of a 64-bit shared or local address. */
function hasNarrowAddresses(space: string): boolean {
  return space === 'local' || space.startsWith('shared');
}

function getSpaceModifier(space: string): string {
  return space.replace('::entry', '');
}

/** Before PTX 1.4 a kernel declared its parameters in its body. */
function isKernelParameter({ kind, scope }: VariableBinding): boolean {
  const owner = scope.function;
  if (owner?.kind !== 'entry') return false;
  return kind === 'parameter' || (scope.depth === 1 && !owner.hasParameterList);
}

function buildAddressSum(
  location: Location,
  baseBits: number | undefined,
  sum: ast.Identifier,
  bits: number,
): ast.Statement[] {
  const type = `u${bits}`;
  if (location.type === 'ArrayElement') return ptx`mov.${type} ${sum}, ${location};`;
  const value = evaluateInteger(location.offset ?? 0);
  if (value === undefined) throw new RewriteError('The offset of the address is not an integer');
  const offset = BigInt.asIntN(bits, value);
  if (!location.base) return ptx`mov.${type} ${sum}, ${offset};`;
  const { name } = location.base;
  if (baseBits === bits && offset !== 0n) return ptx`add.${type} ${sum}, ${name}, ${offset};`;
  const opcode = (baseBits ?? bits) === bits ? `mov.${type}` : `cvt.${type}.u${baseBits}`;
  const copy = build.instruction(opcode, [sum, name]);
  return offset === 0n ? [copy] : [copy, ...ptx`add.${type} ${sum}, ${sum}, ${offset};`];
}
