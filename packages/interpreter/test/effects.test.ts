// The table's effects are what every analysis relies on, and running the code is what checks them.
import { evaluateInteger } from '@ptx/ast';
import { check } from '@ptx/checker';
import {
  createBuffer,
  listSupportedMnemonics,
  loadProgram,
  PtxRuntimeError,
} from '@ptx/interpreter';
import { describe as describeInstruction, memoryAccesses, readsAndWrites } from '@ptx/isa-table';
import { parse, parseFragment } from '@ptx/parser';
import { expect, test } from 'vitest';
import { sampleInstructions } from '../../isa-table/dev/samples.ts';
import { createList, HEADER } from './run-kernel.ts';

const SPACES = ['global', 'shared', 'local'];
const MEMORY_BYTES = 1024;
const REGISTER_BYTES = 16;

function getRegisterType(name) {
  return /^%p\d/.test(name) ? 'pred' : /^%(\w+)_\d+$/.exec(name)?.[1];
}

function moveRegister(name, address, isStore) {
  const type = getRegisterType(name);
  if (type === 'pred')
    return isStore
      ? `selp.u32 %word, 1, 0, ${name}; st.u32 ${address}, %word;`
      : `ld.u32 %word, ${address}; setp.lt.s32 ${name}, %word, 0;`;
  const bits = type === 'f16x2' ? 32 : type.slice(1);
  return isStore ? `st.b${bits} ${address}, ${name};` : `ld.b${bits} ${name}, ${address};`;
}

/** Copies each variable from or to the parameter `memory`, between barriers. */
function moveMemory(isStore) {
  const label = isStore ? 'SAVE' : 'FILL';
  const copies = SPACES.map((space, index) => {
    const [target, source] = ['[%pointer]', `[%buffer+${index * MEMORY_BYTES}]`];
    return `cvta.${space}.u64 %pointer, ${space[0]}_bytes; add.u64 %pointer, %pointer, %offset;
      ld.u64 %long, ${isStore ? target : source}; st.u64 ${isStore ? source : target}, %long;`;
  });
  return `bar.sync 0; mov.u64 %offset, 0; ${label}: ld.param.u64 %buffer, [memory]; add.u64 %buffer, %buffer, %offset; ${copies.join('')}
    add.u64 %offset, %offset, 8; setp.lt.u64 %more, %offset, ${MEMORY_BYTES}; @%more bra ${label}; bar.sync 0;`;
}

/** Points each address register at a variable, and returns the byte ranges that the table declares. */
function prepareAccesses(node) {
  return memoryAccesses(node).map(({ address, space: modifier, direction, size }) => {
    const space = modifier.replace(/::.*/, '');
    const { name = '' } = address?.base ?? {};
    const isVariable = /_bytes$/.test(name);
    const variable = isVariable ? name : `${space[0]}_bytes`;
    const type = getRegisterType(name)?.replace(/^./, 'u');
    const start =
      SPACES.findIndex((other) => other[0] === variable[0]) * MEMORY_BYTES +
      Number(address?.offset ? evaluateInteger(address.offset) : 0);
    const setup = isVariable
      ? ''
      : space === 'generic'
        ? `cvta.global.u64 ${name}, g_bytes;`
        : `mov.${type} ${name}, ${variable};`;
    return {
      setup,
      start,
      end: size === null ? Infinity : start + size,
      isStore: direction === 'store' || direction === 'both',
    };
  });
}

function createModule(text, names, accesses) {
  const dumpRegisters = (slot) =>
    names
      .map((name, index) =>
        moveRegister(name, `[%mine+${(slot * names.length + index) * REGISTER_BYTES}]`, slot > 0),
      )
      .join('');
  const saveCarry = (slot) =>
    `addc.u32 %word, 0, 0; st.u32 [%mine+${3 * names.length * REGISTER_BYTES + slot * 4}], %word;`;
  return parse(`${HEADER}.global .align 128 .b8 g_bytes[${MEMORY_BYTES}]; .shared .align 128 .b8 s_bytes[${MEMORY_BYTES}];
    .entry k(.param .u64 registers, .param .u64 memory) {
      .local .align 32 .b8 l_bytes[${MEMORY_BYTES}];
      .reg .pred %more; .reg .b32 %word; .reg .b64 %mine, %buffer, %pointer, %offset, %long;
      ${names.map((name) => `.reg .${getRegisterType(name)} ${name};`).join('')}
      ${accesses.length > 0 ? moveMemory(false) : ''}
      ld.param.u64 %mine, [registers]; mov.u32 %word, %tid.x; add.cc.u32 %word, %word, 0;
      mad.wide.u32 %mine, %word, ${(3 * names.length + 1) * REGISTER_BYTES}, %mine; add.cc.u32 %word, %word, -16;
      ${dumpRegisters(0)} ${accesses.map(({ setup }) => setup).join('')} ${dumpRegisters(1)} ${saveCarry(0)}
      ${text}
      ${dumpRegisters(2)} ${saveCarry(1)}
      ${accesses.length > 0 ? `cp.async.wait_all; ${moveMemory(true)}` : ''}
    }`);
}

/** Returns what changed without being declared, or `undefined` if the sample cannot run. */
function findUndeclaredEffects(text, seed) {
  const [node] = parseFragment(text);
  const names = [...new Set(text.match(/%\w+/g))].filter(getRegisterType);
  const accesses = prepareAccesses(node);
  if (
    describeInstruction(node).isTerminator ||
    accesses.some(({ setup }) => /undefined| , /.test(setup))
  )
    return undefined;
  const module = createModule(text, names, accesses);
  if (check(module).some(({ severity }) => severity === 'error')) return undefined;
  const threadBytes = (3 * names.length + 1) * REGISTER_BYTES;
  const registers = createBuffer({
    type: 'u8',
    length: 32 * threadBytes,
    fill: 'random',
    max: 256,
    seed,
  });
  for (let thread = 0; thread < 32; thread++)
    registers.fill(
      0,
      thread * threadBytes + names.length * REGISTER_BYTES,
      (thread + 1) * threadBytes,
    );
  const memory = createBuffer({
    type: 'u8',
    length: SPACES.length * MEMORY_BYTES,
    fill: 'random',
    max: 256,
    seed,
  });
  const initialMemory = memory.slice();
  try {
    loadProgram(module).launchKernel('k', {
      grid: 1,
      block: 32,
      arguments: [registers, memory],
      sanitize: false,
    });
  } catch (error) {
    if (error instanceof PtxRuntimeError) return undefined;
    throw error;
  }
  const hasChanged = (offset, distance, size) =>
    createList(
      32 * size,
      (index) => Math.floor(index / size) * threadBytes + offset + (index % size),
    ).some((index) => registers[index] !== registers[index + distance]);
  const { writes, writesCarry } = readsAndWrites(node);
  const sectionBytes = names.length * REGISTER_BYTES;
  const effects = names.filter(
    (name, index) =>
      !writes.some((id) => id.name === name) &&
      hasChanged(sectionBytes + index * REGISTER_BYTES, sectionBytes, REGISTER_BYTES),
  );
  if (!writesCarry && hasChanged(3 * sectionBytes, 4, 4)) effects.push('the carry flag');
  const byteIndex = memory.findIndex(
    (byte, index) =>
      byte !== initialMemory[index] &&
      !accesses.some(({ start, end, isStore }) => isStore && index >= start && index < end),
  );
  return byteIndex < 0 ? effects : [...effects, `byte ${byteIndex}`];
}

test('an instruction changes only the registers and memory that the table declares', () => {
  // Many samples with an address have it in the wrong state space, so those get more attempts.
  const samples = listSupportedMnemonics().flatMap((mnemonic) =>
    sampleInstructions({
      mnemonics: [mnemonic],
      perForm: /^(st|stmatrix|cp.async)$/.test(mnemonic) ? 12 : 1,
      seed: 1,
      newest: '8.7',
    }),
  );
  const results = samples.map(({ text, mnemonic }, seed) => ({
    text,
    mnemonic,
    effects: findUndeclaredEffects(text, seed),
  }));
  expect(results.filter(({ effects }) => effects?.length)).toEqual([]);
  const executed = results.filter(({ effects }) => effects).map(({ mnemonic }) => mnemonic);
  expect(executed.length).toBeGreaterThan(samples.length / 2);
  expect(executed).toEqual(
    expect.arrayContaining(['st', 'atom', 'cp.async', 'stmatrix', 'mma', 'shfl.sync', 'add.cc']),
  );
});
