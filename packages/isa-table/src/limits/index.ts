export { getMinRegisterCount } from './instruction-registers.ts';
export { getLaunchBounds, type IgnoredDirective, type LaunchBounds } from './launch-bounds.ts';
export { isSystemCall } from './system-calls.ts';
export {
  getHighestLimit,
  getParameterSizeRequirement,
  getSharedMemoryRequirement,
  getTargetLimits,
  type TargetLimits,
} from './target-limits.ts';
