import { memoryAccesses } from '@ptx/isa-table';
import { parse, parseFragment } from '@ptx/parser';
import { print } from '@ptx/printer';
import { transform } from '@ptx/visitor';
import { describe, expect, test } from 'vitest';
import { ptx, ptxModule, rewrite, RewriteError } from '../src/index.ts';
import {
  printBody,
  printEditedBody,
  editKernel,
  HEADER,
  printHeader,
  parseKernel,
} from './helpers.ts';

const createMarker = (n = 1) => ptx`pmevent ${n};`;
const findInstruction = (fn, opcode) => fn.instructions.find((node) => node.opcode === opcode);
const HOOK = '.extern .func hook();';

test('preserves the text without edits, and never modifies the input', () => {
  const module = parseKernel('ret; // done');
  const copy = structuredClone(module);
  expect(print(rewrite(module, () => {}))).toBe(module.source);
  editKernel(module, (fn) => fn.insertAtExits(createMarker()));
  expect(module).toEqual(copy);
});

describe('generated names', () => {
  test('collide with nothing in any scope or range', () => {
    const body = '{ .reg .b32 %u32_<100>; .reg .b32 %u32__7; $L__new0: ret; }';
    const result = editKernel(parseKernel(body), (fn) => {
      const [register, label] = [fn.addRegister('u32'), fn.addLabel()];
      fn.insertBefore(fn.instructions[0], ptx`${label}: mov.u32 ${register}, 0;`);
    });
    expect(print(result)).toContain('.reg .u32 %u32___<1>;');
    expect(printBody(result)).toContain('$L__new_0: mov.u32 %u32___0, 0;');
  });

  test('a preferred name that is in use gets a suffix', () => {
    rewrite(parseKernel('{ .local .b32 hits; } .reg .b32 a, a_<2000000000>;'), (edit) => {
      const names = ['hits', 'hits', 'free', 'k', '%tid', 'a', 'constructor'].map(
        (name) => edit.addVariable(name, { dataType: 'u32' }).name,
      );
      expect(names).toEqual(['hits_1', 'hits_2', 'free', 'k_1', '%tid_1', 'a__1', 'constructor']);
    });
  });

  test('inserted code gets its own labels and register scope', () => {
    const code = ptx`.reg .pred %p1; @%p1 bra END; pmevent 1; END:`;
    expect(printEditedBody('END: @%p1 ret;', (fn) => fn.insertAtEntry([...code]))).toBe(
      '{ .reg .pred %p1; @%p1 bra $L__new0; pmevent 1; $L__new0: } END: @%p1 ret;',
    );
  });

  test('an added label can be referenced from other inserted code', () => {
    const result = printEditedBody('ret;', (fn) => {
      const fail = fn.addLabel();
      fn.insertAtEntry(ptx`@%p1 bra ${fail};`);
      fn.insertAfter(fn.instructions[0], ptx`${fail}: trap;`, { guarded: false });
    });
    expect(result).toBe('@%p1 bra $L__new0; ret; $L__new0: trap;');
  });
});

describe('declarations', () => {
  test('a module variable follows the header, and a local one the declarations', () => {
    const result = rewrite(parseKernel('ret;'), (edit) => {
      edit.addVariable('log', { dataType: 'b8', align: 16, dimensions: [64], linkage: 'visible' });
      edit.kernels[0].addVariable('scratch', { dataType: 'u32' });
    });
    expect(print(result.items[3]).trim()).toBe('.visible .global .align 16 .b8 log[64];');
    expect(printBody(result)).toBe('.local .u32 scratch; ret;');
  });

  test('a parameter goes last, in prototypes too', () => {
    const module = parseKernel('ret;', { top: '.entry k(.param .u64 data);' });
    const result = editKernel(module, (fn) => fn.addParameter('data', { dataType: 'u32' }));
    const lists = result.items.slice(3).map((fn) => fn.parameters.map(({ id }) => id.name));
    expect(lists).toEqual(Array(2).fill(['data', 'data_1']));
  });

  test('before PTX 1.4 a parameter goes in the body', () => {
    const module = parse('.version 1.3\n.target sm_10\n.entry k { .param .u32 a; exit; }');
    const result = editKernel(module, (fn) => fn.addParameter('b', { dataType: 'u32' }));
    expect(printBody(result)).toBe('.param .u32 a; .param .u32 b; exit;');
  });

  test('another module can be included, unless a name clashes', () => {
    const hooks = ptxModule`.version 7.0 .target sm_50 .extern .func hook(); .func f() { ret; }`;
    const result = rewrite(parseKernel('ret;', { top: HOOK }), (edit) => {
      edit.include(hooks);
      edit.kernels[0].insertAtEntry(ptx`call f;`);
      expect(() => edit.include(hooks)).toThrow('Both modules declare `f`');
    });
    expect(result.items.slice(3).map(({ id }) => id.name)).toEqual(['hook', 'f', 'hook', 'k']);
  });
});

describe('entry and exits', () => {
  const markExits = (body, top) =>
    printEditedBody(body, (fn) => fn.insertAtExits(createMarker()), top);

  test('entry code stays out of a loop that starts the function', () => {
    expect(
      printEditedBody('L: .pragma "nounroll"; bra L;', (fn) => fn.insertAtEntry(createMarker())),
    ).toBe('pmevent 1; L: .pragma "nounroll"; bra L;');
  });

  test.each([
    ['@%p1 bra L; L: ret;', '@%p1 bra L; L: pmevent 1; ret;'],
    ['@!%p1 exit; ret;', '@!%p1 pmevent 1; @!%p1 exit; pmevent 1; ret;'],
    ['{ { ret; } }', '{ { pmevent 1; ret; } }'],
    ['', 'pmevent 1;'],
    ['@%p1 ret;', '@%p1 pmevent 1; @%p1 ret; pmevent 1;'],
    ['@%p1 bra L; ret; L:', '@%p1 bra L; pmevent 1; ret; L: pmevent 1;'],
    ['ret; END:', 'pmevent 1; ret; END:'],
    ['L: bra L;', 'L: bra L;'],
    ['trap;', 'trap;'],
  ])('%s', (body, expected) => {
    expect(markExits(body)).toBe(expected);
  });

  test('a call that never returns is an exit', () => {
    expect(markExits('call die;', '.extern .func die() .noreturn;')).toBe('pmevent 1; call die;');
  });

  test('runs entry, block, before and exit code in that order', () => {
    const result = printEditedBody('ret;', (fn) => {
      fn.insertAtExits(createMarker(4));
      fn.insertBefore(fn.instructions[0], createMarker(3));
      fn.insertAtBlock(fn.graph.blocks[0], createMarker(2));
      fn.insertAtEntry(createMarker(1));
    });
    expect(result).toBe('pmevent 1; pmevent 2; pmevent 3; pmevent 4; ret;');
  });

  test('block code follows labels and pragmas, and ignores the guard', () => {
    const result = printEditedBody('L: .pragma "nounroll"; @%p1 bra END; bra L; END:', (fn) => {
      for (const block of fn.graph.blocks) fn.insertAtBlock(block, createMarker(block.index));
    });
    expect(result).toBe(
      'L: .pragma "nounroll"; pmevent 0; @%p1 bra END; pmevent 1; bra L; END: pmevent 2;',
    );
  });
});

describe('guards', () => {
  const surroundFirst = (body, before, after, options) =>
    printEditedBody(body, (fn) => {
      fn.insertBefore(fn.instructions[0], before, options);
      if (after) fn.insertAfter(fn.instructions[0], after, options);
    });

  test('predicates inserted instructions unless options.guarded is false', () => {
    expect(surroundFirst('@!%p1 brkpt;', createMarker(1), createMarker(2))).toBe(
      '@!%p1 pmevent 1; @!%p1 brkpt; @!%p1 pmevent 2;',
    );
    expect(
      surroundFirst('@!%p1 brkpt;', createMarker(1), createMarker(2), { guarded: false }),
    ).toBe('pmevent 1; @!%p1 brkpt; pmevent 2;');
  });

  test('branches over code that has its own guard or writes the guard', () => {
    expect(surroundFirst('@%p1 brkpt;', ptx`@%p2 trap;`)).toBe(
      '@!%p1 bra $L__new0; @%p2 trap; $L__new0: @%p1 brkpt;',
    );
    expect(surroundFirst('@%p1 brkpt;', ptx`not.pred %p1, %p1; pmevent 1;`)).toBe(
      '@!%p1 bra $L__new0; not.pred %p1, %p1; pmevent 1; $L__new0: @%p1 brkpt;',
    );
  });

  test.each(['setp.eq.u32 %p1, %r1, 0;', 'setp.eq.u32 %p2|%p1, %r1, 0;'])(
    'the guard is saved from %s',
    (instruction) => {
      expect(surroundFirst(`@!%p1 ${instruction}`, [], createMarker())).toBe(
        `mov.pred %pred_0, %p1; @!%p1 ${instruction} @!%pred_0 pmevent 1;`,
      );
    },
  );

  test('a replacement keeps the guard and the comments', () => {
    const module = parseKernel('// why\n@%p1 neg.s32 %r1, %r2; // how\nret;');
    const result = editKernel(module, (fn) => {
      const [d, a] = fn.instructions[0].operands;
      fn.replace(fn.instructions[0], ptx`not.b32 ${d}, ${a}; add.s32 ${d}, ${d}, 1;`);
      fn.remove(fn.instructions[1]);
    });
    expect(printBody(result)).toBe('@%p1 not.b32 %r1, %r2; @%p1 add.s32 %r1, %r1, 1;');
    expect(print(result)).toMatch(/\/\/ why\s+@%p1 not.b32 %r1, %r2; \/\/ how/);
  });
});

describe('invariants', () => {
  const clobber = ptx`add.cc.u32 %r7, %r7, 1;`;
  const preserved =
    'addc.u32 %u32_0, 0, 0; add.cc.u32 %r7, %r7, 1; add.cc.u32 %u32_0, %u32_0, 0xffffffff;';
  const [low, high] = ['add.cc.u32 %r1, %r1, %r2;', 'addc.u32 %r3, %r3, %r4;'];

  test('the carry flag is saved where it is live, and only there', () => {
    const result = printEditedBody(`${low} ${high}`, (fn) => {
      fn.insertBefore(fn.instructions[0], clobber);
      fn.insertAfter(fn.instructions[0], clobber);
      fn.insertBefore(fn.instructions[1], createMarker());
      fn.insertAfter(fn.instructions[1], clobber);
    });
    const bare = 'add.cc.u32 %r7, %r7, 1;';
    expect(result).toBe(`${bare} ${low} ${preserved} pmevent 1; ${high} ${bare}`);
  });

  test('the carry flag is followed over branches and guarded writes, and saved from calls', () => {
    const body = `${low} bra B; A: @%p1 ${low} ${high} ret; B: bra A;`;
    const result = printEditedBody(body, (fn) => fn.insertBefore(fn.instructions.at(-1), clobber));
    expect(result).toContain(`B: ${preserved} bra A;`);
    const call = (fn) => fn.insertBefore(findInstruction(fn, 'addc'), ptx`call hook;`);
    expect(printEditedBody(`${low} ${high}`, call, HOOK)).toContain(
      '0, 0; call hook; add.cc.u32 %u32_0',
    );
  });

  describe('a call sequence', () => {
    const top = `${HOOK} .extern .func (.param .b32 r) f(.param .b32 a);`;
    const declarations = '.param .b32 a; .param .b32 r;';
    const [store, call, load] = [
      'st.param.b32 [a], 1;',
      'call (r), f, (a);',
      'ld.param.b32 %r1, [r];',
    ];
    const surroundCall = (code) =>
      printEditedBody(
        `{ ${declarations} ${store} ${call} ${load} }`,
        (fn) => {
          fn.insertBefore(findInstruction(fn, 'call'), createMarker(1));
          fn.insertBefore(findInstruction(fn, 'call'), code);
          fn.insertAfter(findInstruction(fn, 'call'), code);
        },
        top,
      );

    test.each(['call hook;', 'pmevent 2;'])('stays contiguous when %s is inserted', (text) => {
      expect(surroundCall(parseFragment(text))).toBe(
        `{ ${declarations} mov.b32 %b32_0, 1; pmevent 1; ${text} st.param.b32 [a], %b32_0; ${call} ` +
          `ld.param.b32 %b32_1, [r]; ${text} mov.b32 %r1, %b32_1; }`,
      );
    });
  });

  test('keeps used_bytes_mask adjacent to its load, and removes both together', () => {
    const body = '.pragma "used_bytes_mask 0x7"; ld.global.u32 %r1, [%rd1];';
    expect(printEditedBody(body, (fn) => fn.insertBefore(fn.instructions[0], createMarker()))).toBe(
      `pmevent 1; ${body}`,
    );
    expect(printEditedBody(body, (fn) => fn.remove(fn.instructions[0]))).toBe('');
  });

  test('edits each occurrence of a shared node separately', () => {
    const shared = ptx`brkpt;`;
    const module = transform(parseKernel('ret; ret;'), {
      Instruction: (_, path) => path.insertBefore(shared),
    });
    const result = editKernel(module, (fn) => {
      fn.instructions.forEach((node, index) => fn.insertBefore(node, createMarker(index)));
    });
    expect(printBody(result)).toBe(
      'pmevent 0; brkpt; pmevent 1; ret; pmevent 2; brkpt; pmevent 3; ret;',
    );
  });
});

describe('addressOf', () => {
  const top = '.global .u32 g[8]; .shared .u32 s[8];';

  test.each([
    ['ld.global.u64 %rd1, [%rd1];', 'mov.u64 %u64_0, %rd1;'],
    ['st.v2.f32 [%rd1+-2*4], {%f1, %f2};', 'add.u64 %u64_0, %rd1, -8;'],
    ['ld.global.u32 %r1, [%rd1+0xfffffffc];', 'add.u64 %u64_0, %rd1, 4294967292;'],
    [
      'ld.shared.u32 %r1, [%r2+0xfffffffc];',
      'add.u32 %u32_0, %r2, -4; cvt.u64.u32 %u64_0, %u32_0;',
    ],
    ['ld.shared.u32 %r1, [%rd1];', 'cvt.u32.u64 %u32_0, %rd1; cvt.u64.u32 %u64_0, %u32_0;'],
    [
      'ld.local.u32 %r1, [%rd1+4];',
      'cvt.u32.u64 %u32_0, %rd1; add.u32 %u32_0, %u32_0, 4; cvt.u64.u32 %u64_0, %u32_0;',
    ],
    ['ld.shared.u32 %r1, [%r2+4];', 'add.u32 %u32_0, %r2, 4; cvt.u64.u32 %u64_0, %u32_0;'],
    ['ld.shared.u32 %r1, [%h];', 'cvt.u32.u16 %u32_0, %h; cvt.u64.u32 %u64_0, %u32_0;'],
    ['atom.global.add.u32 %r1, [g+4], 1;', 'mov.u64 %u64_0, g; add.u64 %u64_0, %u64_0, 4;'],
    ['ld.global.u32 %r1, g[%r2+1];', 'mov.u64 %u64_0, g[%r2+1];'],
    ['ld.local.u32 %r1, [16];', 'mov.u32 %u32_0, 16; cvt.u64.u32 %u64_0, %u32_0;'],
    ['ld.param.u64 %rd1, [data];', 'mov.u64 %u64_0, data;'],
    [
      'ld.u32 %r1, [s];',
      'mov.u32 %u32_0, s; cvt.u64.u32 %u64_0, %u32_0; cvta.shared.u64 %u64_0, %u64_0;',
    ],
  ])('%s', (access, expected) => {
    const result = printEditedBody(access, (fn) => fn.addressOf(fn.instructions[0]), top);
    expect(result).toBe(`${expected} ${printBody(parseKernel(access))}`);
  });

  test('returns either address of a copy, optionally as a generic one', () => {
    const result = printEditedBody('cp.async.ca.shared.global [%r1], [%rd1], 4;', (fn) => {
      const [copy] = fn.instructions;
      expect(() => fn.addressOf(copy)).toThrow('has several addresses');
      const access = memoryAccesses(copy).find(({ space }) => space === 'shared');
      expect(fn.addressOf(copy, { access, generic: true }).name).toBe('%u64_0');
    });
    expect(result).toMatch(/^mov.u32 %u32_0, %r1; cvt.u64.u32 %u64_0, %u32_0; cvta.shared.u64/);
  });

  test('uses the innermost declaration of the base', () => {
    const body = '{ .reg .b32 %rd1; ld.shared.u32 %r1, [%rd1]; }';
    expect(printEditedBody(body, (fn) => fn.addressOf(fn.instructions[0]))).toContain(
      'mov.u32 %u32_0, %rd1;',
    );
  });
});

describe('the header', () => {
  const old = parseKernel('ret;', { header: '.version 6.0\n.target sm_60\n.address_size 64\n' });
  const insertAtEntry = (code, options) => editKernel(old, (fn) => fn.insertAtEntry(code), options);
  const needsVersion = ptx`activemask.b32 %r1;`;
  const needsTarget = ptx`redux.sync.add.u32 %r1, %r1, -1;`;

  test('is raised no further than needed', () => {
    expect(printHeader(insertAtEntry(createMarker()))).toBe('.version 6.0 .target sm_60');
    expect(printHeader(insertAtEntry(needsVersion))).toBe('.version 6.2 .target sm_60');
    expect(printHeader(insertAtEntry(needsTarget))).toBe('.version 7.0 .target sm_80');
    expect(printHeader(insertAtEntry(ptx`wgmma.fence.sync.aligned;`))).toBe(
      '.version 8.0 .target sm_90a',
    );
  });

  test('is not raised beyond options.raise', () => {
    expect(printHeader(insertAtEntry(needsVersion, { raise: 'version' }))).toContain('6.2');
    expect(() => insertAtEntry(needsTarget, { raise: 'version' })).toThrow(
      /sm_80.*in `redux\.sync/,
    );
    expect(() => insertAtEntry(needsVersion, { raise: 'none' })).toThrow(/6\.2/);
    expect(printHeader(insertAtEntry(needsTarget, { check: false }))).toBe(
      '.version 6.0 .target sm_60',
    );
  });

  test('is not raised past what the old code allows', () => {
    const module = parseKernel('shfl.up.b32 %r1, %r1, 1, 0;', {
      header: HEADER.replace('80', '60'),
    });
    expect(() => editKernel(module, (fn) => fn.insertAtEntry(needsTarget))).toThrow(RewriteError);
  });
});

describe('rejected edits', () => {
  const other = ptx`ret;`[0];

  test.each([
    [
      (fn) => fn.insertAtEntry(ptx`add.u32 %r1, %f1, 1;`),
      /would not assemble.*`add.u32 %r1, %f1, 1;`/,
    ],
    [(fn) => fn.insertAtEntry(ptx`bra ${fn.addLabel()};`), /\$L__new0/],
    [(fn) => fn.insertAtEntry('ret;'), 'code must be a Statement or Statement[], received "ret;"'],
    [(fn) => fn.insertBefore(other, createMarker()), 'The instruction is not in `k`'],
    [(fn) => fn.insertAfter(findInstruction(fn, 'ret'), createMarker()), 'would never run'],
    [
      (fn) => [1, 2].map(() => fn.remove(findInstruction(fn, 'ret'))),
      'already replaced or removed',
    ],
    [(fn) => fn.addRegister('.u32'), 'dataType must be a declarable type'],
    [(fn) => fn.addParameter('a b', { dataType: 'u32' }), 'not a valid name'],
    [(fn) => fn.addressOf(findInstruction(fn, 'ret')), '`ret` accesses no address'],
    [(fn) => fn.addressOf(findInstruction(fn, 'st')), '`a` passes a value in a call'],
  ])('%#', (edit, message) => {
    expect(() => printEditedBody('{ .param .b32 a; st.param.b32 [a], 1; } ret;', edit)).toThrow(
      message,
    );
  });

  test('an async callback', () => {
    expect(() => rewrite(parseKernel(''), async () => {})).toThrow('cannot be async');
  });

  test('errors of the input module are not rejected', () => {
    expect(printEditedBody('frob %r1;', (fn) => fn.insertAtEntry(createMarker()))).toBe(
      'pmevent 1; frob %r1;',
    );
  });
});
