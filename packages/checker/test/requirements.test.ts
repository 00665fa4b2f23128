import { check, requirements } from '@ptx/checker';
import { compareVersions, listTargets, listVersions } from '@ptx/isa-table';
import { parse } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { readFixtures } from '../../../tools/testing/index.ts';
import { createModuleText } from './source.ts';

const computeRequirements = (text: string, overrides = {}) =>
  requirements(parse(createModuleText(text)), overrides);
const getFeatures = (reasons: readonly { feature: string }[]) =>
  reasons.map(({ feature }) => feature);

describe('requirements', () => {
  it('reports the features that determine the version and targets', () => {
    const source =
      '[9.0 sm_90a] .global .b128 a; KERNEL { redux.sync.add.u32 r, r, 1; wgmma.fence.sync.aligned; }';
    const result = computeRequirements(source);
    expect(result).toMatchObject({ version: '8.3', targets: ['sm_90a'], complete: true });
    expect(getFeatures(result.targetReasons)).toEqual(['`wgmma.fence`']);
    const start = createModuleText(source).indexOf('.b128');
    expect(result.versionReasons).toEqual([
      { feature: 'The type .b128', version: '8.3', targets: ['sm_70'], start, end: start + 5 },
    ]);
  });

  it("counts the target's own first version", () => {
    expect(computeRequirements('KERNEL { ret; }').version).toBe('7.8');
    expect(computeRequirements('KERNEL { ret; }', { target: 'sm_50' }).version).toBe('4.0');
    expect(computeRequirements('KERNEL { ret; }').targets).toHaveLength(listTargets().length);
  });

  it('ignores a header that is too low', () => {
    const result = computeRequirements('[6.0 sm_70] KERNEL { mov.u32 r, %clusterid.x; }');
    expect(result).toMatchObject({ version: '7.8', complete: true });
    expect(result.targets[0]).toBe('sm_90');
  });

  it('excludes the targets that removed a feature', () => {
    const result = computeRequirements('[6.0 sm_60] KERNEL { shfl.up.b32 r, r, 1, 0; }');
    expect(result.targets).toEqual(expect.arrayContaining(['sm_30', 'sm_70', 'sm_75']));
    expect(result.targets).not.toContain('sm_80');
    expect(result.removals).toMatchObject([{ version: '6.4', targets: ['sm_70'] }]);
  });

  it('finds no target when two features exclude each other', () => {
    const result = computeRequirements(
      'KERNEL { wgmma.fence.sync.aligned; tcgen05.fence::before_thread_sync; }',
    );
    expect(result.targets).toEqual([]);
    expect(result.targetReasons).toHaveLength(2);
  });

  it('marks the result incomplete after errors', () => {
    expect(computeRequirements('KERNEL { teleport r; }').complete).toBe(false);
    expect(computeRequirements('[10.0 sm_90] KERNEL { ret; }').complete).toBe(false);
  });

  it.each(readFixtures(/release/))('agrees with check on $name', ({ text }) => {
    const module = parse(text);
    const result = requirements(module);
    const isAccepted = (overrides: object) =>
      check(module, overrides).every(({ severity }) => severity !== 'error');
    expect(listVersions().find(({ version }) => isAccepted({ version }))?.version).toBe(
      result.version,
    );
    const usable = listTargets().filter(({ name, version }) =>
      isAccepted({
        target: name,
        version: compareVersions(version, result.version) > 0 ? version : result.version,
      }),
    );
    expect(usable.map(({ name }) => name)).toEqual(result.targets);
  });
});
