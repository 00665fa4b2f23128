// The lint rules that restrict each library to its layer and forbid Node APIs in it.
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import globals from 'globals';

/** A library may import these and what they build on. One that is not listed may import none. */
const BUILDS_ON = {
  parser: ['lexer', 'ast'],
  printer: ['lexer', 'ast'],
  visitor: ['ast'],
  'isa-table': ['ast'],
  analysis: ['visitor', 'isa-table'],
  checker: ['analysis'],
  rewrite: ['parser', 'printer', 'checker'],
  interpreter: ['checker'],
  lint: ['checker'],
  'inline-asm': ['parser', 'lint'],
  'language-service': ['parser', 'printer', 'inline-asm'],
};

const libraries = readdirSync(new URL('../packages', import.meta.url));
const nodeGlobals = Object.keys(globals.node).filter((name) => !(name in globals.worker));
const NO_NODE = 'Libraries run in a browser too, so they use no Node API.';

const listLowerLayers = (name) =>
  (BUILDS_ON[name] ?? []).flatMap((lower) => [lower, ...listLowerLayers(lower)]);

function createImportRule(name) {
  const allowed = [...new Set(listLowerLayers(name))].map((lower) => `@ptx/${lower}`);
  const patterns = [
    {
      regex: `^(?!(${allowed.join('|')})$)@ptx/`,
      message: `@ptx/${name} builds on ${allowed.join(', ') || 'no other package'}.`,
    },
    {
      regex: `^(\\.\\./)+((${libraries.join('|')})/(src|dist)|packages|apps|tools)/`,
      message: 'Import another package by its name.',
    },
    { regex: `^(node:.*|${builtinModules.join('|')})$`, message: NO_NODE },
  ];
  return ['error', { patterns }];
}

export const layering = libraries.map((name) => ({
  files: [`packages/${name}/src/**/*.ts`],
  // The entry point `@ptx/NAME/node` is for Node only.
  ignores: [`packages/${name}/src/node.ts`],
  rules: {
    'no-restricted-imports': createImportRule(name),
    'no-restricted-globals': ['error', ...nodeGlobals.map((name) => ({ name, message: NO_NODE }))],
    'no-restricted-syntax': [
      'error',
      {
        selector: 'ImportExpression, TSImportType',
        message: 'Use an import declaration, which the layering rule can see.',
      },
    ],
  },
}));
