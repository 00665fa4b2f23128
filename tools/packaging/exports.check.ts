import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../testing/index.ts';
import { entryPoints, publishedPackages } from './published.ts';

test('no two libraries export the same name', () => {
  const files = entryPoints.map(({ declarationFile }) => declarationFile);
  const program = ts.createProgram(files, { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exports = entryPoints.flatMap(({ packageName, declarationFile }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarationFile)!)!;
    return checker.getExportsOfModule(module).map(({ name }) => ({ name, packageName }));
  });
  const exportsByName = Map.groupBy(exports, ({ name }) => name);
  expect(exportsByName.get('parse')).toEqual([{ name: 'parse', packageName: '@ptx/parser' }]);
  const duplicates = [...exportsByName.values()].filter(
    (group) => new Set(group.map(({ packageName }) => packageName)).size > 1,
  );
  expect(duplicates).toEqual([]);
});

test('docs/packages.md lists every package and entry point', () => {
  const page = readFileSync(join(root, 'docs/packages.md'), 'utf8');
  const names = [
    ...publishedPackages.map(({ name }) => name),
    ...entryPoints.map(({ specifier }) => specifier),
  ];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
