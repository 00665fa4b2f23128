import { lookupType } from '../facts/data-types.ts';
import type { Clauses, Parameter, Slot } from './form.ts';
import { toCamelCase, expandRange } from './text.ts';

const MODIFIER = /\^|(\{)?\.([\w:]+)(?:=((?:[\w:|[\]]|\{\d[\d./]+\})+))?\}?/g;
const OPERAND_TOKEN = /\{[!-]\}|\{\.\w+\}|\.?\w+|\S/g;

/** The slots of `mad.hilo^.cc{.sat}.type`. */
export function parseSlots(text: string, mnemonic: string, clauses: Clauses): Slot[] {
  if (!/^\w+$/.test(text.replace(MODIFIER, '')))
    throw new SyntaxError(`Invalid modifier syntax: "${text}"`);
  const words = mnemonic.split('.').slice(1);
  const marked = text.includes('^');
  const slots: Slot[] = [];
  let inName = true;
  for (const [, brace, name, inline] of text.matchAll(MODIFIER)) {
    if (name === undefined) {
      inName = false;
      continue;
    }
    const isWord = !brace && !inline && words.includes(name);
    if (isWord) words.splice(words.indexOf(name), 1);
    else if (!marked) inName = false;
    const values = inline?.split('|').flatMap(expandRange) ?? clauses.values.get(name);
    slots.push({
      ...classifySlot(name, isWord, values),
      optional: !!brace,
      inName,
      isUndocumented: false,
    });
  }
  if (words.length > 0)
    throw new SyntaxError(`The syntax line is missing ".${words[0]}" of "${mnemonic}"`);
  return slots;
}

function classifySlot(
  name: string,
  isWord: boolean,
  values: readonly string[] | undefined,
): Pick<Slot, 'name' | 'kind' | 'values'> {
  if (isWord) return { name: `.${name}`, kind: 'word', values: [name] };
  if (values) return { name, kind: 'choice', values };
  if (lookupType(name)) return { name: 'type', kind: 'choice', values: [name] };
  return { name: toCamelCase(name), kind: 'flag', values: [name] };
}

type ParameterBuilder = { -readonly [K in keyof Parameter]: Parameter[K] };

/** The operands of `d{|p}, [a{, b}], {!}c`. */
export function parseParameters(text: string, clauses: Clauses): Parameter[] {
  const parameters: ParameterBuilder[] = [];
  const open: number[] = [];
  let groupCount = 0;
  let position = 0;
  let enclosure: Parameter['enclosure'] = 'none';
  let negation: Parameter['negation'] = null;
  for (const token of text.match(OPERAND_TOKEN) ?? []) {
    const last = parameters.at(-1);
    if (token === '{') open.push(1 << groupCount++);
    else if (token === '}') open.pop();
    else if (token === '{!}' || token === '{-}') negation = token === '{!}' ? '!' : '-';
    else if (token === '[') enclosure = 'brackets';
    else if (token === '(') enclosure = 'parentheses';
    else if (token === ']' || token === ')') enclosure = 'none';
    else if (token === '|' && last) enclosure = last.enclosure = 'pair';
    else if (token === ',') {
      if (enclosure === 'pair') enclosure = 'none';
      if (enclosure === 'none') position++;
    } else if (token.includes('.') && last) addSuffix(last, token, clauses);
    else if (/^\w/.test(token)) {
      const groups = open.reduce((all, group) => all | group, 0);
      const suffixes = { selectors: [], needsSelector: false, unified: false };
      parameters.push({ name: token, position, enclosure, groups, negation, ...suffixes });
      negation = null;
    } else throw new SyntaxError(`Unexpected "${token}"`);
  }
  return parameters;
}

function addSuffix(parameter: ParameterBuilder, token: string, clauses: Clauses): void {
  const name = token.replace(/\W/g, '');
  if (name === 'unified') {
    parameter.unified = true;
  } else {
    parameter.selectors = clauses.values.get(name) ?? [name];
    parameter.needsSelector = token.startsWith('.');
  }
}
