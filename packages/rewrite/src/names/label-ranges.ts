import type { NameCursor } from '@ptx/analysis';
import { build, type BranchTargets, type Identifier, type NameRange } from '@ptx/ast';

/**
 * Returns the targets of a branch table with `L<3>` expanded, unless one of its labels is
 * undeclared.
 */
export function expandBranchTargets(
  node: BranchTargets,
  names: NameCursor,
): (Identifier | NameRange)[] {
  return node.targets.flatMap((target) =>
    target.type === 'NameRange' ? expandLabelRange(target, names) : target,
  );
}

function expandLabelRange(range: NameRange, names: NameCursor): (Identifier | NameRange)[] {
  const labels: Identifier[] = [];
  for (let index = 0; index < range.count; index++) {
    const name = range.id.name + index;
    if (names.lookup(name)?.kind !== 'label') return [range];
    labels.push(build.identifier(name));
  }
  return labels;
}
