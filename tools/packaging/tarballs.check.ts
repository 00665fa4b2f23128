import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type BuildOptions } from 'esbuild';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../testing/index.ts';
import { entryPoints, libraries, publishedPackages, readManifest, runAsUser } from './published.ts';

const MAX_PARSER_BYTES = 20_000;

const project = mkdtempSync(join(tmpdir(), 'ptx-user-'));
const getInstalledPath = (...path: string[]) => join(project, 'node_modules', ...path);
const getToolPath = (name: string) => join(root, 'node_modules', '.bin', name);

beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  runAsUser(
    project,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    ...publishedPackages.map(({ tarball }) => tarball),
  );
});
afterAll(() => rmSync(project, { recursive: true }));

async function createBundle(contents: string, options: BuildOptions = {}): Promise<string> {
  const stdin = { contents, resolveDir: project };
  const settings = { stdin, bundle: true, minify: true, format: 'esm', ...options } as const;
  const { outputFiles } = await build({ ...settings, write: false });
  return outputFiles[0]!.text;
}

describe.each(publishedPackages)('$name', ({ name, tarball }) => {
  test('passes publint', () => {
    expect(runAsUser(root, getToolPath('publint'), '--strict', tarball)).toContain('All good');
  });

  test('includes its README, changelog and license', () => {
    const files = ['README.md', 'CHANGELOG.md', 'LICENSE'];
    expect(readdirSync(getInstalledPath(name))).toEqual(expect.arrayContaining(files));
  });
});

describe.each(libraries)('$name', ({ name, tarball }) => {
  test('passes attw', () => {
    expect(runAsUser(root, getToolPath('attw'), '--profile', 'esm-only', tarball)).toContain(name);
  });

  test('declares exactly the dependencies that it imports', () => {
    const importedPackages = globSync('**/*.{js,d.ts}', { cwd: getInstalledPath(name, 'dist') })
      .flatMap(
        (file) =>
          ts.preProcessFile(readFileSync(getInstalledPath(name, 'dist', file), 'utf8'))
            .importedFiles,
      )
      .filter(({ fileName }) => !/^(\.|node:)/.test(fileName))
      .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)![0]);
    const { dependencies = {} } = readManifest(getInstalledPath(name));
    expect([...new Set(importedPackages)].sort()).toEqual(Object.keys(dependencies).sort());
  });
});

test.each(entryPoints.filter(({ isNodeOnly }) => !isNodeOnly))(
  '$specifier bundles for a browser, and is removed when unused',
  async ({ specifier }) => {
    expect(await createBundle(`export * from '${specifier}'`, { platform: 'browser' })).toContain(
      'export',
    );
    expect(await createBundle(`import '${specifier}'`, { logLevel: 'error' })).toBe('');
  },
);

test('the parser with its dependencies is under 20 KB, minified and gzipped', async () => {
  const size = gzipSync(await createBundle(`export * from '@ptx/parser'`)).length;
  console.log(`@ptx/parser: ${size} bytes`);
  expect(size).toBeLessThan(MAX_PARSER_BYTES);
});

describe('a project outside the checkout', () => {
  const source = '.version 8.0\n.target sm_80\n.entry k()\n{\n\tret; // done\n}\n';
  const expected = source.replace('\tret', '\tmembar.gl;\n\tret');
  const names = { parser: 'parse, parseFragment', printer: 'print', visitor: 'transform' };
  const imports = Object.entries(names).map(
    ([from, bindings]) => `import { ${bindings} } from '@ptx/${from}';`,
  );
  const requires = Object.entries(names).map(
    ([from, bindings]) => `const { ${bindings} } = require('@ptx/${from}');`,
  );
  const body = `
    const edited = transform(parse(${JSON.stringify(source)}), {
      Instruction(node, path) {
        if (node.opcode === 'ret') path.insertBefore(parseFragment('membar.gl;'));
      },
    });
    console.log(print(edited).trimEnd());`;

  function writeProjectFile(file: string, lines: string[]): string {
    writeFileSync(join(project, file), lines.join('\n'));
    return file;
  }

  test('parses, transforms and prints from ESM', () => {
    const allImports = entryPoints.map(({ specifier }) => `import '${specifier}';`);
    expect(
      runAsUser(project, 'node', writeProjectFile('use.mjs', [...allImports, ...imports, body])),
    ).toBe(expected);
  });

  test('parses, transforms and prints with require', () => {
    const allRequires = entryPoints.map(({ specifier }) => `require('${specifier}');`);
    expect(
      runAsUser(project, 'node', writeProjectFile('use.cjs', [...allRequires, ...requires, body])),
    ).toBe(expected);
  });

  test('parses, transforms and prints from strict TypeScript, as ESM and CommonJS', () => {
    const lines = [
      ...entryPoints.map(
        ({ specifier }, index) => `export * as library${index} from '${specifier}';`,
      ),
      ...imports,
      body,
      '// @ts-expect-error Fails if the declarations resolve to `any`.',
      'edited.opcode;',
    ];
    const files = [writeProjectFile('typed.mts', lines), writeProjectFile('typed.cts', lines)];
    const strictFlags = ['--strict', '--exactOptionalPropertyTypes', '--skipLibCheck', 'false'];
    runAsUser(
      project,
      getToolPath('tsc'),
      ...strictFlags,
      '--module',
      'nodenext',
      '--target',
      'es2022',
      ...files,
    );
    expect(runAsUser(project, 'node', 'typed.mjs')).toBe(expected);
    expect(runAsUser(project, 'node', 'typed.cjs')).toBe(expected);
  });

  test('runs ptxkit', () => {
    const ptxkit = getInstalledPath('.bin', 'ptxkit');
    const { version } = readManifest(getInstalledPath('@ptx/cli'));
    expect(runAsUser(project, ptxkit, '--version')).toContain(version);
    const files = [writeProjectFile('a.ptx', [source]), writeProjectFile('b.ptx', [source])];
    expect(runAsUser(project, ptxkit, 'fmt', 'a.ptx')).toContain('\tret; // done');
    const reports = JSON.parse(
      runAsUser(project, ptxkit, 'check', '--json', '--jobs', '2', ...files),
    );
    expect(reports).toMatchObject(files.map((file) => ({ file, diagnostics: [] })));
  });
});
