/**
 * Permutes the 16-byte chunks of shared memory, as tensor copies and `wgmma` both do.
 *
 * @param spanBytes 32, 64 or 128; 16 for no swizzling.
 */
export function swizzleOffset(offset: number, spanBytes: number, baseOffset = 0): number {
  return offset ^ ((((offset >> 7) - baseOffset) << 4) & (spanBytes - 16));
}
