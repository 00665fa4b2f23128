import { expect, test } from 'vitest';
import { callGraph, selectFunctions } from '../src/index.ts';
import { parseModule } from './modules.ts';

const module = parseModule(`
  .extern .func outside();
  .func odd();
  .func even() { call odd; }
  .func odd() { call even; call outside; }
  .func other();
  .alias other, even;
  .func one(.param .b32 a) {}
  .func two(.param .b64 a) {}
  .func idle(.param .b32 a) {}
  .func constructor(.param .b32 a) { call constructor, (a); }
  .global .u64 table[] = {one, two};
  .global .u64 pointer = generic(table), lone = 0;
  .entry direct() { call.uni
     other,
     (); }
  .entry byPrototype() { .reg .u64 f; .param .b32 x;
    mov.u64 f, constructor;
    p: .callprototype _ (.param .b32 _); call f, (x), p; }
  .entry byList() { .reg .u64 f; t: .calltargets even, odd; call f, (), t; }
  .entry byTable() { .reg .u64 f; call f, (), table; }
  .entry reader() { .reg .u64 idle; ld.global.u64 idle, [pointer]; }`);
const { functions, reachableFrom } = callGraph(module);
const getFlaggedNames = (flag) =>
  [...functions.values()].filter((node) => node[flag]).map(({ name }) => name);

test.each([
  ['direct', false, ['other']],
  ['byPrototype', true, ['one', 'constructor']],
  ['byList', true, ['even', 'odd']],
  ['byTable', true, ['one', 'two']],
])('the call in %s', (name, indirect, targets) => {
  expect(functions.get(name)).toMatchObject({ calls: [{ indirect, targets }], callees: targets });
});

test('a function is one node, with its definition', () => {
  expect(functions.get('odd')!.declaration.body).not.toBeNull();
  expect(functions.get('even')!.callers).toEqual(['odd', 'other', 'byList']);
});

test('detects recursion and taken addresses, ignoring a register of the same name', () => {
  expect(getFlaggedNames('recursive')).toEqual(['odd', 'even', 'constructor']);
  expect(getFlaggedNames('addressTaken')).toEqual(['odd', 'even', 'one', 'two', 'constructor']);
});

test('reachableFrom returns transitive references', () => {
  expect([...reachableFrom(['reader'])]).toEqual(['reader', 'pointer', 'table', 'one', 'two']);
  expect([...reachableFrom(['direct', 'unknown'])]).toEqual([
    'direct',
    'other',
    'even',
    'odd',
    'outside',
  ]);
});

test('a selection can include callees', () => {
  const selectNames = (selection) => selectFunctions(module, selection).map(({ id }) => id.name);
  expect(selectNames({ kernel: 'direct' })).toEqual(['direct']);
  expect(selectNames({ kernel: 'direct', callees: true })).toEqual(['even', 'odd', 'direct']);
});
