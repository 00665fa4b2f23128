import { addressSpaceMismatch } from './address-space-mismatch.ts';
import { argumentSlotRead } from './argument-slot-read.ts';
import { bankConflict } from './bank-conflict.ts';
import { divergentBarrier } from './divergent-barrier.ts';
import { doublePrecision } from './double-precision.ts';
import { ignoredLaunchBounds } from './ignored-launch-bounds.ts';
import { ignoredSetmaxnreg } from './ignored-setmaxnreg.ts';
import { invalidMemberMask } from './invalid-member-mask.ts';
import { localMemory } from './local-memory.ts';
import { misalignedAccess } from './misaligned-access.ts';
import { missingAsyncWait } from './missing-async-wait.ts';
import { missingProxyFence } from './missing-proxy-fence.ts';
import { missingWgmmaFence } from './missing-wgmma-fence.ts';
import { outOfBoundsAccess } from './out-of-bounds-access.ts';
import { uncoalescedAccess } from './uncoalesced-access.ts';
import { uninitializedCarry } from './uninitialized-carry.ts';
import { uninitializedRegister } from './uninitialized-register.ts';

/** The built-in rules. Those whose `severity` is `off` run only if `severities` enables them. */
export const builtinRules = [
  uninitializedRegister,
  uninitializedCarry,
  addressSpaceMismatch,
  misalignedAccess,
  outOfBoundsAccess,
  divergentBarrier,
  invalidMemberMask,
  missingAsyncWait,
  missingProxyFence,
  missingWgmmaFence,
  ignoredSetmaxnreg,
  ignoredLaunchBounds,
  argumentSlotRead,
  localMemory,
  doublePrecision,
  uncoalescedAccess,
  bankConflict,
] as const;

/** The code of a built-in rule. */
export type LintCode = (typeof builtinRules)[number]['code'];
