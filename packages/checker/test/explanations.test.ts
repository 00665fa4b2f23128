import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, listDiagnosticExplanations } from '@ptx/checker';
import { parseTolerant } from '@ptx/parser';
import { describe, expect, it } from 'vitest';
import { assemble, hasPrograms, root, runPtxas } from '../../../tools/testing/index.ts';

const explanations = listDiagnosticExplanations();
const examples = explanations.flatMap(({ code, severity, examples }) =>
  examples ? { code, severity, ...examples } : [],
);

const INTRODUCTION = `<!-- Generated from packages/checker/src/explanations. To update it, run: npx vitest run -u packages/checker/test/explanations.test.ts -->

# Diagnostics

The codes of the parser and the checker. \`ptxkit explain CODE\` prints the same entries. Codes are stable; messages are not. [Linting](linting.md) and [Inline assembly](inline-asm.md) describe the codes of \`ptxkit lint\`.

Each example is a complete module. With the lines marked \`-\` it produces the diagnostic, and with the lines marked \`+\` it produces none.`;

function formatEntry({ code, severity, cause, solution, examples }) {
  return [
    `### \`${code}\``,
    `**${severity === 'error' ? 'Error' : 'Warning'}.** ${cause}`,
    `**Solution.** ${solution}`,
    ...(examples ? [`\`\`\`diff\n${examples.diff}\`\`\``] : []),
  ];
}

/** Returns the string literals in the declarations of a file that defines a union of codes. */
function readCodes(path) {
  const text = readFileSync(join(root, path), 'utf8');
  return [...text.matchAll(/^ {2}(?:\| )?'([a-z-]+)'/gm)].map(([, code]) => code);
}

function listDiagnostics(source) {
  const { module, diagnostics } = parseTolerant(source);
  return [...diagnostics, ...check(module, { wholeProgram: true })];
}

it('explains each code exactly once', () => {
  const codes = ['parser', 'checker'].flatMap((name) =>
    readCodes(`packages/${name}/src/diagnostic.ts`),
  );
  expect(explanations.map(({ code }) => code).sort()).toEqual([...new Set(codes)].sort());
});

it('docs/diagnostics.md is up to date', async () => {
  const sections = [...Map.groupBy(explanations, ({ category }) => category)].flatMap(
    ([category, entries]) => [`## ${category}`, ...entries.flatMap(formatEntry)],
  );
  const page = `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
  await expect(page).toMatchFileSnapshot(join(root, 'docs/diagnostics.md'));
});

describe('examples', () => {
  it.each(examples)('$code is the only diagnostic', ({ code, severity, wrong, right }) => {
    expect(listDiagnostics(wrong)).toMatchObject([{ code, severity }]);
    expect(listDiagnostics(right)).toEqual([]);
  });

  it.skipIf(!hasPrograms('ptxas'))('agree with ptxas', { timeout: 120_000 }, () => {
    const isAssembled = (source) => {
      try {
        return assemble(source).length > 0;
      } catch {
        return false;
      }
    };
    const errors = examples.filter(({ severity }) => severity === 'error');
    const getCodes = (list) => list.map(({ code }) => code);
    expect(getCodes(examples.filter(({ right }) => !runPtxas(right).accepted))).toEqual([]);
    expect(getCodes(errors.filter(({ wrong }) => isAssembled(wrong)))).toEqual([]);
  });
});
