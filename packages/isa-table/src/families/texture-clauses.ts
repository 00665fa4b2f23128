// Clauses shared by the texture and surface families.

export function formatIndirectRequirement(condition = 'a.register'): string {
  return `since 3.1 sm_20 if ${condition} "access through a register"`;
}

/** Coordinates may be padded to four. */
export function formatCoordinateClauses(operand: string, type: string): string {
  return `
    ${operand}: ${type}[4] loose
    ${operand}: ${type}[2|4] loose if geometry=2d|a1d
    ${operand}: ${type}[1|2|4] if geometry=1d`;
}

export const SIZES = 'width height depth';
export const QUERY = `
  d: b32
  since 1.5
  since 2.1 if query=channel*
  since 4.1 if query=array_size|num*
  since 4.2 if query=memory_layout`;
