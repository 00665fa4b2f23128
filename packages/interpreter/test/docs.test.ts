import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { listSupportedMnemonics } from '@ptx/interpreter';
import { listInstructions } from '@ptx/isa-table';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';

const path = fileURLToPath(new URL('../../../docs/interpreter.md', import.meta.url));

test('the manual lists the mnemonics that run', async () => {
  const supported = new Set(listSupportedMnemonics());
  const rows = [...Map.groupBy(listInstructions(), ({ category }) => category)].map(
    ([category, instructions]) => {
      const formatList = (isSupported) =>
        instructions
          .flatMap(({ mnemonic }) =>
            supported.has(mnemonic) === isSupported ? `\`${mnemonic}\`` : [],
          )
          .join(', ');
      return `| ${category} | ${formatList(true)} | ${formatList(false)} |\n`;
    },
  );
  const [text] = /^[^]*-->\n/.exec(readFileSync(path, 'utf8'));
  const page = `${text}\n| Category | Supported | Unsupported |\n| - | - | - |\n${rows.join('')}`;
  await expect(
    await format(page, { ...(await resolveConfig(path)), filepath: path }),
  ).toMatchFileSnapshot(path);
});
