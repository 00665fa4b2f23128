// A function keeps the remaining instruction count in a local, and in memory across calls.
import { CONTROL } from '../memory/address-map.ts';

export const LOAD_REMAINING = `(local.set $remaining (i64.load (i32.const ${CONTROL.remainingInstructions})))`;
export const STORE_REMAINING = `(i64.store (i32.const ${CONTROL.remainingInstructions}) (local.get $remaining))`;

/** Checking at each loop header and function entry bounds every execution. */
export function renderLimitCheck(siteIndex: number): string {
  return `(if (i64.lt_s (local.get $remaining) (i64.const 0))
    (then (call $reportInstructionLimit (local.get $thread) (i32.const ${siteIndex})) unreachable))`;
}
