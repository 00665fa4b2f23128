import type { PointerAccess, PointerOrigin } from '@ptx/analysis';

/** The provenance of one memory access, as plain data. */
export interface AddressOrigin {
  /** The state space of the memory, or the instruction's own if it cannot be determined. */
  readonly space: string;
  readonly origins: readonly Pick<
    PointerOrigin,
    'kind' | 'name' | 'fieldOffset' | 'isIndirect' | 'offset'
  >[];
  /** False if the address can also have an origin that is not listed. */
  readonly isComplete: boolean;
  /** True if the instruction itself names the origin, as in `[table+4]`. */
  readonly isDirect: boolean;
}

/** A device function can have one origin per caller, which would make the output quadratic. */
const MAX_ORIGIN_COUNT = 4;

export function describeAddress({ access, provenance }: PointerAccess): AddressOrigin {
  const origins = provenance.origins
    .slice(0, MAX_ORIGIN_COUNT)
    .map(({ kind, name, fieldOffset, isIndirect, offset }) => ({
      kind,
      name,
      fieldOffset,
      isIndirect,
      offset,
    }));
  const base = access.address?.type === 'Address' ? access.address.base : access.address;
  return {
    space: provenance.space ?? access.space,
    origins,
    isComplete: provenance.isComplete && origins.length === provenance.origins.length,
    isDirect:
      base?.type === 'Identifier' &&
      origins[0]?.kind === 'variable' &&
      origins[0].name === base.name,
  };
}

/** Returns text such as `global: data + 16`, `shared: tile + ?` or `generic: unknown`. */
export function formatAddressOrigin({ space, origins, isComplete }: AddressOrigin): string {
  const descriptions = new Set(origins.map(formatOrigin));
  if (!isComplete) descriptions.add(origins.length > 0 ? 'other' : 'unknown');
  return `${space}: ${[...descriptions].join(' or ')}`;
}

function formatOrigin({
  kind,
  name,
  fieldOffset,
  isIndirect,
  offset,
}: AddressOrigin['origins'][number]): string {
  const field = kind === 'parameter' && fieldOffset !== 0 ? `[${fieldOffset ?? '?'}]` : '';
  const base = kind === 'result' ? `${name}()` : name + field;
  const offsetText =
    offset === 0 ? '' : offset !== null && offset < 0 ? ` - ${-offset}` : ` + ${offset ?? '?'}`;
  return (isIndirect ? `*${base}` : base) + offsetText;
}
