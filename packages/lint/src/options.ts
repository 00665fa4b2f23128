import type { CheckOptions } from '@ptx/checker';
import { assertRule, assertSeverity, type Rule, type Severity } from './rule.ts';
import { builtinRules } from './rules/index.ts';
import { assertOption, isObject, isStringArray } from './validate.ts';

/** The options of `lintModule`. They include those of `check`. */
export interface LintOptions extends CheckOptions {
  /** Rules to run in addition to the built-in ones. */
  readonly rules?: readonly Rule[] | undefined;
  /** Severities by code, for the rules and for the checker. */
  readonly severities?: Readonly<Record<string, Severity>> | undefined;
}

/** The default export of `ptxkit.config.ts`. */
export interface Config extends LintOptions {
  /** Globs of the files and directories to skip, relative to the config file. */
  readonly ignores?: readonly string[] | undefined;
}

const CONFIG_KEYS = [
  'rules',
  'severities',
  'target',
  'version',
  'wholeProgram',
  'externalNames',
  'ignores',
];

/**
 * Validates and types the default export of `ptxkit.config.ts`.
 *
 * @throws `TypeError` that names the invalid field.
 */
export function defineConfig(config: Config): Config {
  assertLintOptions(config, 'config');
  for (const key of Object.keys(config)) {
    assertOption(
      CONFIG_KEYS.includes(key),
      'a config key',
      `one of ${CONFIG_KEYS.join(', ')}`,
      key,
    );
  }
  const { ignores = [] } = config;
  assertOption(isStringArray(ignores), 'config.ignores', 'an array of strings', ignores);
  return config;
}

export function assertLintOptions(options: LintOptions, name: string): void {
  assertOption(isObject(options), name, 'an object', options);
  const { rules = [], severities = {}, externalNames = [] } = options as LintOptions;
  assertOption(Array.isArray(rules), `${name}.rules`, 'an array of rules', rules);
  const codes = new Set<string>(builtinRules.map(({ code }) => code));
  rules.forEach((rule: Rule, index) => {
    if ((builtinRules as readonly Rule[]).includes(rule)) return;
    assertRule(rule, `${name}.rules[${index}]`);
    assertOption(!codes.has(rule.code), `${name}.rules[${index}].code`, 'unique', rule.code);
    codes.add(rule.code);
  });
  assertOption(isObject(severities), `${name}.severities`, 'an object', severities);
  for (const [code, severity] of Object.entries(severities)) {
    assertSeverity(severity, `${name}.severities['${code}']`);
  }
  const areNamesValid = isStringArray(externalNames);
  assertOption(areNamesValid, `${name}.externalNames`, 'an array of strings', externalNames);
}
