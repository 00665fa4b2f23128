import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/testing/index.ts';
import {
  complete,
  createDocument,
  diagnose,
  highlight,
  hover,
  signatureHelp,
  updateDiagnostics,
  updateDocument,
} from '../src/index.ts';
import { wrapInModule } from './marked-text.ts';

const { text: original } = readFixture('calls.lineinfo.ptx');

test('an updated document has the same features at the cursor as a new one', () => {
  const edit = fc.tuple(
    fc.nat(original.length),
    fc.constantFrom(0, 1, 7, 400),
    fc.constantFrom('', '.', '{', '}', '/*', '"', '%', ';'),
  );
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    let document = createDocument(original);
    for (const [start, length, inserted] of edits) {
      const offset = Math.min(start, document.text.length);
      document = updateDocument(
        document,
        document.text.slice(0, offset) + inserted + document.text.slice(offset + length),
      );
      const getResults = (target) =>
        [hover, complete, signatureHelp].map((feature) => feature(target, offset));
      expect(getResults(document)).toEqual(getResults(createDocument(document.text)));
    }
  });
  return fc.assert(property, { seed: 1, numRuns: 150 });
});

test('highlights a span of an updated document', () => {
  const start = original.lastIndexOf('ld.param');
  const span = { start, end: start + 200 };
  const document = updateDocument(createDocument(original), ` ${original}`);
  expect(highlight(document, span)).toEqual(highlight(createDocument(document.text), span));
});

test('updateDiagnostics equals diagnose for edits of instructions', () => {
  const offsets = [...original.matchAll(/, %r/g)].map(({ index }) => index + 3);
  let document = createDocument(original);
  let previous = { text: original, diagnostics: diagnose(document) };
  // In descending order, so that each edit shifts the diagnostics of the previous ones.
  for (const offset of offsets.filter((_, index) => index % 4 === 0).reverse()) {
    const text = `${document.text.slice(0, offset)}x${document.text.slice(offset)}`;
    document = updateDocument(document, text);
    previous = { text, diagnostics: updateDiagnostics(document, previous) };
    expect(previous.diagnostics).toEqual(diagnose(createDocument(text)));
  }
  expect(previous.diagnostics.length).toBeGreaterThan(2);
});

test('updateDiagnostics checks a long function, and keeps its lint warnings', () => {
  const createText = (statement) =>
    wrapInModule(
      `.func f() { ret; } .entry k() { .shared .b32 s; .reg .b32 %r; st.shared.u32 [s], %r; ${'membar.gl; '.repeat(10_000)} ${statement} }`,
    );
  const previous = createDocument(createText('ret;'));
  const document = updateDocument(previous, createText('bra missing;'));
  const diagnostics = updateDiagnostics(document, {
    text: previous.text,
    diagnostics: diagnose(previous),
  });
  expect(diagnostics.map(({ code }) => code)).toEqual([
    'uninitialized-register',
    'undeclared-name',
  ]);
});
