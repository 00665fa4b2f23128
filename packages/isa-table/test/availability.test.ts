import { expect, test } from 'vitest';
import {
  decode,
  formatAvailability,
  getLaterVersion,
  lookupInstruction,
  lookupSpecialRegister,
  requirementsOf,
} from '../src/index.ts';
import { parseInstruction } from './instruction.ts';

test.each([
  ['cp.async.bulk', '8.0'],
  ['mma', '6.4'],
  ['fma', '1.4'],
  ['fence.proxy', '7.5'],
])('%s was introduced in PTX %s', (mnemonic, version) => {
  expect(lookupInstruction(mnemonic).version).toBe(version);
});

test('an instruction has a removal only if all its forms are removed', () => {
  expect(lookupInstruction('shfl').removal).toMatchObject({ version: '6.4' });
  expect(lookupInstruction('shfl.sync').removal).toBeNull();
  expect(lookupInstruction('mad').removal).toBeNull();
});

test('a target is paired with a version in which it exists', () => {
  expect(formatAvailability({ version: '8.6', targets: ['sm_100f'] })).toMatch(
    /^PTX 8\.6 on sm_100a; PTX 8\.8 on sm_100f/,
  );
});

test('an instruction without requirements has no availability text', () => {
  expect(formatAvailability(lookupInstruction('ret').availability)).toBe('');
});

test.each([
  'sin.approx.2pi.ftz.f32 d, a;',
  'cos.approx.2pi.ftz.f32 d, a;',
  'fabric.submit.commit_group;',
  'fabric.wait.sync_restrict::read 0;',
  'cp.async.bulk.wait_group.sync_restrict::proxy::async 0;',
  'fence.alias.sync_restrict::read.release.sys;',
  'tensormap.query.alloc_class_large.global.b1024 p, [a];',
  'tensormap.replace.tile.alloc_large.global.b1024 [a];',
])('%s requires PTX 9.5', (text) => {
  const node = parseInstruction(text);
  expect(decode(node)).toBeDefined();
  const versions = requirementsOf(node).map(({ version }) => version);
  expect(versions.reduce((latest, version) => getLaterVersion(latest, version))).toBe('9.5');
});

test.each(['%locality_domain_id', '%locality_domain_supplemental_sm'])(
  '%s requires PTX 9.5',
  (name) => {
    expect(lookupSpecialRegister(name)).toMatchObject({ version: '9.5' });
  },
);
