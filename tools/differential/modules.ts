import { createLineIndex, type Module, type Node, type NodeOf, type NodeType } from '@ptx/ast';
import { parseTolerant } from '@ptx/parser';
import { walk } from '@ptx/visitor';
import { createRandomChooser, sampleChoices, type Choose } from './choice.ts';
import type { Comparison } from './compare.ts';
import type { MutationOptions } from './instructions.ts';
import { queryPtxas, queryChecker } from './oracles.ts';
import {
  instructionMutations,
  splitInstruction,
  platformMutations,
  formatInstruction,
} from './mutations.ts';
import { collectModifiers, collectNames, type Modifiers } from './vocabulary.ts';

/** New text for a node. */
interface Edit {
  readonly node: Node;
  readonly text: string;
}

/** A module with the accessors that mutations use. */
interface MutationTarget {
  readonly module: Module;
  readonly modifiers: Modifiers;
  findNodes<T extends NodeType>(...types: T[]): NodeOf<T>[];
  getSourceText(node: Node): string;
}

type ModuleMutation = (mutationTarget: MutationTarget, choose: Choose) => Edit;

const DECLARATIONS = ['VariableDeclaration', 'Parameter'] as const;
const REMOVABLE = [
  ...['VariableDeclaration', 'FunctionDeclaration', 'FunctionDirective', 'Label'],
  ...['BranchTargets', 'CallTargets', 'CallPrototype', 'FileDirective', 'AddressSizeDirective'],
] as NodeType[];

const toDirectiveNames = (words: string) => words.split(' ').map((word) => `.${word}`);
const SPACES = toDirectiveNames('reg const global local param shared');
const TYPES = toDirectiveNames(
  'pred b8 b16 b32 b64 b128 u8 u16 u32 u64 s16 s32 s64 f16 f16x2 f32 f64',
);
const LINKAGES = ['', ...toDirectiveNames('extern visible weak common')];

/** Replaces the first match of a pattern in a node of one of these types. */
function createSubstitution(
  types: readonly NodeType[],
  pattern: RegExp,
  replacements: readonly string[],
): ModuleMutation {
  return (mutationTarget, choose) => {
    const node = choose(
      mutationTarget
        .findNodes(...types)
        .filter((item) => pattern.test(mutationTarget.getSourceText(item))),
    );
    return {
      node,
      text: mutationTarget.getSourceText(node).replace(pattern, choose(replacements)),
    };
  };
}

const createAlternation = (words: readonly string[]) =>
  new RegExp(`\\.(?:${words.map((w) => w.slice(1)).join('|')})\\b`);

function choosePlatform({ findNodes: nodes }: MutationTarget, choose: Choose) {
  const version = choose(nodes('VersionDirective'));
  const target = choose(nodes('TargetDirective'));
  const platform = { version: `${version.major}.${version.minor}`, target: target.names[0]! };
  return { version, target, platform };
}

const moduleMutations: Readonly<Record<string, ModuleMutation>> = {
  version(mutationTarget, choose) {
    const { version, platform } = choosePlatform(mutationTarget, choose);
    const text = `.version ${platformMutations.version!(platform, choose).version}`;
    return { node: version, text };
  },
  target(mutationTarget, choose) {
    const { target, platform } = choosePlatform(mutationTarget, choose);
    const name = platformMutations.target!(platform, choose).target;
    return {
      node: target,
      text: mutationTarget.getSourceText(target).replace(platform.target, name),
    };
  },
  instruction({ module, modifiers, findNodes: nodes }, choose) {
    const node = choose(nodes('Instruction'));
    const inside = module.items.find(({ start, end }) => start < node.start && node.end < end);
    const mutation = choose(Object.values(instructionMutations));
    const parts = splitInstruction(node, module.source);
    const words = { ...modifiers, ...collectNames(module, inside) };
    return { node, text: formatInstruction({ ...parts, ...mutation(parts, choose, words) }) };
  },
  'drop-declaration': ({ findNodes: nodes }, choose) => ({
    node: choose(nodes(...REMOVABLE)),
    text: '',
  }),
  'repeat-declaration'(mutationTarget, choose) {
    const node = choose(mutationTarget.findNodes(...REMOVABLE));
    return {
      node,
      text: `${mutationTarget.getSourceText(node)}\n${mutationTarget.getSourceText(node)}`,
    };
  },
  'declared-type': createSubstitution(DECLARATIONS, createAlternation(TYPES), [
    ...TYPES,
    '.v2 $&',
    '.v4 $&',
  ]),
  'declared-space': createSubstitution(DECLARATIONS, createAlternation(SPACES), SPACES),
  'declared-size': createSubstitution(DECLARATIONS, /(?<=[<[])\d+/, ['', '0', '1', '2', '$&0']),
  alignment: createSubstitution(DECLARATIONS, /(?<=\.align\s+)\d+/, ['0', '1', '3', '16', '256']),
  linkage: createSubstitution(
    ['VariableDeclaration', 'FunctionDeclaration'],
    /^(?:\.(?:extern|visible|weak|common)\s+)?(?=\.(?:global|const|shared|func|entry))/,
    LINKAGES.map((linkage) => `${linkage} `),
  ),
  'function-kind': createSubstitution(
    ['FunctionDeclaration'],
    /\.(?:func|entry)/,
    toDirectiveNames('func entry'),
  ),
};

export const moduleChanges = ['none', ...Object.keys(moduleMutations)];

/** Runs ptxas and the checker on each module, and on mutants of those that ptxas accepts. */
export function* compareModules(
  files: Iterable<{ readonly name: string; readonly text: string }>,
  { seed, changes, mutants }: MutationOptions & { readonly mutants: number },
): Generator<Comparison> {
  const random = createRandomChooser(seed);
  const modifiers = collectModifiers();
  const kinds = changes.filter((change) => change !== 'none');
  for (const { name, text } of files) {
    const original = createComparison('none', name, text);
    if (changes.includes('none') && hasVerdict(original)) yield original;
    if (!original.expected.accepted) continue;
    const mutationTarget = createMutationTarget(parseTolerant(text).module, modifiers);
    const lines = createLineIndex(text);
    const mutate = (choose: Choose) => {
      const change = choose(kinds);
      const { node, text: after } = moduleMutations[change]!(mutationTarget, choose);
      const location = `${name}:${lines.positionAt(node.start).line}`;
      const label = `${location}  ${createExcerpt(mutationTarget.getSourceText(node))}  =>  ${createExcerpt(after)}`;
      return createComparison(
        change,
        label,
        text.slice(0, node.start) + after + text.slice(node.end),
      );
    };
    yield* [...sampleChoices(mutate, random, mutants)].filter(hasVerdict);
  }
}

/** False if this release of ptxas does not support the version or the target. */
function hasVerdict({ expected }: Comparison): boolean {
  const unsupportedPattern =
    /^Unsupported \.version .*current version|is not defined for option 'gpu-name'/;
  return !expected.errors.some(({ message }) => unsupportedPattern.test(message));
}

function createMutationTarget(module: Module, modifiers: Modifiers): MutationTarget {
  const all: Node[] = [];
  walk(module, {
    enter(node, path) {
      all.push(node);
      if (node.type === 'Instruction' || node.type === 'Section') path.skip();
    },
  });
  return {
    module,
    modifiers,
    findNodes: <T extends NodeType>(...types: T[]) =>
      all.filter((node): node is NodeOf<T> => types.includes(node.type as T)),
    getSourceText: ({ start, end }) => module.source.slice(start, end),
  };
}

const createExcerpt = (text: string) => text.replace(/\s+/g, ' ').slice(0, 120);

function createComparison(change: string, label: string, source: string): Comparison {
  return {
    change,
    label: label,
    topic: change,
    expected: queryPtxas(source),
    actual: queryChecker(source),
  };
}
