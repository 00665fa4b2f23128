import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  hasPrograms,
  root,
  runProgram,
  withTemporaryDirectory,
} from '../../../tools/testing/index.ts';
import { serverPath } from './client.ts';

const KERNEL = `.version 8.7 // ptxkit-disable non-ascii-comment
.target sm_90
.address_size 64
.file 1 "kernel.cu"
.entry k(.param .u32 count)
{
.reg .b32 %r<2>;
.loc 1 2 1
/* größe 😀 */ ld.param.u32 %r1  ,[conut];
ret;
}
`.replaceAll('\n', '\r\n');

test.skipIf(!hasPrograms('nvim'))('Neovim works with the configuration in docs/editors.md', () => {
  const [, configuration] = /```lua\n(.*?)```/s.exec(
    readFileSync(join(root, 'docs/editors.md'), 'utf8'),
  );
  const command = [process.execPath, serverPath].map((path) => JSON.stringify(path)).join(', ');
  const files = {
    'init.lua': configuration.replace("'ptx-language-server'", command),
    'kernel.ptx': KERNEL,
    'kernel.cu': 'first line\nsecond line\n',
  };
  withTemporaryDirectory(files, (cwd) => {
    const args = [
      '-n',
      '-i',
      'NONE',
      '-u',
      'init.lua',
      '-l',
      join(import.meta.dirname, 'neovim.lua'),
    ];
    const env = { ...process.env, XDG_STATE_HOME: cwd, XDG_CACHE_HOME: cwd };
    expect(JSON.parse(runProgram('nvim', args, { cwd, env }))).toEqual({
      diagnostic: 'conut',
      hover: expect.stringContaining('PTX ISA manual'),
      signature: expect.stringMatching(/ld.* d, \[a\]/),
      token: 'variable',
      source: 'second line',
    });
    const saved = readFileSync(join(cwd, 'kernel.ptx'), 'utf8');
    expect(saved).toMatch(/%r<2>, %total;\r\n.*größe 😀.*%total, \[count\];\r\n/s);
  });
});
