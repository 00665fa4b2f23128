import { lookupType } from '../src/facts/data-types.ts';
import { lookupStateSpace } from '../src/facts/state-spaces.ts';
import { lookupTarget } from '../src/facts/targets.ts';
import { lookupVersion } from '../src/facts/versions.ts';
import { isOperandKeyword } from '../src/match/operand-spec.ts';
import type { Expression } from '../src/notation/expression.ts';
import type { Form } from '../src/notation/form.ts';
import { removeDuplicates } from '../src/notation/text.ts';

const PROXIES = 'async|tensormap|alias|readonly|fabric';
const ASYNC_GROUPS = 'cp.async|bulk|wgmma|tcgen05.ld|tcgen05.st|tcgen05|mbarrier|fabric';

const EFFECT_PATTERN = new RegExp(
  `^(?:${[
    'load|store|atomic|compare|branch|call|return|terminator|barrier|blockBarrier|convergent',
    'aligned|lockstep|async|sideEffects|readCarry|writeCarry|collectiveAccess|skipsSinks|allocatesStack',
    'ordering=(?:relaxed|acquire|release|acq_rel|sc)',
    'scope=(?:cta|cluster|gpu|sys)',
    'result=(?:operands|warp|block|divergent)',
    `(?:proxy|fencedProxy)=(?:${PROXIES})`,
    `completion=(?:start|commit|wait|wait-all):(?:${ASYNC_GROUPS})`,
    'inFlight=.+',
  ].join('|')})$`,
);

const BUILT_IN = ['version', 'sm', 'target', 'option', 'generic', 'tmem', 'fabric'];

/**
 * Reports unknown names in the notation. Forms share clauses, so a clause may reference a name that
 * its own form does not define; a name is an error only if no form defines it.
 */
export function lintNotation(forms: readonly Form[]): string[] {
  const knownNames = new Set([
    ...BUILT_IN,
    ...forms.flatMap((form) => [...listFieldNames(form), ...form.definitions.keys()]),
  ]);
  const isKnownWord = (word: string): boolean =>
    isOperandKeyword(word) ||
    knownNames.has(word) ||
    !!lookupType(word) ||
    !!lookupStateSpace(word);
  const errors = forms.flatMap((form) => {
    const reportUnknown = (
      kind: string,
      words: readonly string[],
      isKnown: (word: string) => unknown,
    ) => words.filter((word) => !isKnown(word)).map((word) => `unknown ${kind} "${word}"`);
    const fields = [...listFieldNames(form), 'mnemonic', 'guard'];
    const operandWords = form.operands.flatMap(({ words }) =>
      words.flatMap((word) => word.split('|')),
    );
    return [
      ...(/^[^\n]+\.$/.test(form.summary) ? [] : ['no summary']),
      ...fields
        .filter((name, index) => fields.indexOf(name) < index)
        .map((name) => `two fields "${name}"`),
      ...reportUnknown('name', listExpressions(form).flatMap(listReferencedNames), (name) =>
        knownNames.has(name),
      ),
      ...reportUnknown('word', operandWords, (word) => isKnownWord(word.replace(/[*/]\d$/, ''))),
      ...reportUnknown(
        'effect',
        form.effects.flatMap(({ effects }) => effects),
        (effect) => EFFECT_PATTERN.test(effect),
      ),
      ...reportUnknown(
        'version',
        form.versionConstraints.map(({ version }) => version),
        lookupVersion,
      ),
      ...reportUnknown(
        'target',
        form.versionConstraints.flatMap(({ targets }) => targets),
        lookupTarget,
      ),
    ].map((slip) => `${form.mnemonic}: ${slip}`);
  });
  return removeDuplicates(errors);
}

function listFieldNames({ slots, parameters }: Form): string[] {
  return [...slots, ...parameters].map(({ name }) => name);
}

function listExpressions(form: Form): (Expression | undefined)[] {
  const { operands, rules, versionConstraints, effects, accesses, checks, definitions } = form;
  return [
    ...[...operands, ...rules, ...versionConstraints, ...effects, ...accesses, ...checks].map(
      ({ when }) => when,
    ),
    ...operands.flatMap(({ lengths }) => lengths),
    ...rules.map(({ then }) => then),
    ...accesses.map(({ size }) => size),
    ...definitions.values(),
  ];
}

function listReferencedNames(expression: Expression | undefined): string[] {
  switch (expression?.kind) {
    case 'name':
      return [expression.name];
    case 'test':
      return expression.slot === undefined ? [] : [expression.slot];
    case 'not':
      return listReferencedNames(expression.argument);
    case 'binary':
      return [expression.left, expression.right].flatMap(listReferencedNames);
    case 'choice':
      return [expression.test, expression.consequent, expression.alternate].flatMap(
        listReferencedNames,
      );
    default:
      return [];
  }
}
