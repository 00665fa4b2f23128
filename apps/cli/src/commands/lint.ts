import { readFileSync, statSync } from 'node:fs';
import { listDiagnosticExplanations } from '@ptx/checker';
import { decodeText } from '@ptx/fatbin';
import { analyzeInlineAsm, asmRules, hostExtensions } from '@ptx/inline-asm';
import { applyFixes, builtinRules, lintItems, type LintOptions, type Severity } from '@ptx/lint';
import { loadConfig, type LoadedConfig } from '@ptx/lint/node';
import { iterateItemsTolerant } from '@ptx/parser';
import { InvalidArgumentError } from 'commander';
import { closest } from 'fastest-levenshtein';
import { importUrl } from '../framework/import-url.ts';
import { defineModuleCommand, UsageError, type Input } from '../framework/index.ts';
import {
  addReportOptions,
  reportFormatters,
  type DiagnosticReport,
  type ReportOptions,
} from '../views/diagnostic-report.ts';
import { getInputLanguage } from '../views/host-source.ts';
import { validatePlatformOptions } from '../views/platform.ts';

interface Options extends ReportOptions {
  /** `false` with `--no-config`. */
  config?: string | false;
  rule?: Record<string, Severity>;

  fix?: boolean;
}

interface Settings {
  readonly loadedConfig: LoadedConfig | undefined;
  readonly lintOptions: LintOptions;
}

/** A fix can reveal another diagnostic, and two rules can undo each other's fixes. */
const MAX_FIX_PASSES = 10;

export default defineModuleCommand({
  ...reportFormatters,
  sourceExtensions: Object.values(hostExtensions).flat(),
  getHeapUsage: () => ({ factor: 3, bytesPerFunction: 14_000 }),

  configure: (command) =>
    addReportOptions(command)
      .option('--fix', 'apply the fixes to the files in place')
      .option(
        '--rule <code[=severity]>',
        'enable a rule, or set it to error, warning or off',
        appendSeverity,
      )

      .option('-c, --config <file>', 'use this file instead of the nearest ptxkit.config.ts')
      .option('--no-config', 'do not load a config file'),
  validateOptions: (options: Options) => validatePlatformOptions(options),

  async prepare(options: Options): Promise<Settings> {
    const loadedConfig =
      options.config === false ? undefined : await loadConfig({ path: options.config, importUrl });
    const config = loadedConfig?.config ?? {};
    const lintOptions = {
      ...config,
      target: options.target ?? config.target,
      version: options.ptxVersion ?? config.version,
      severities: { ...config.severities, ...options.rule },
      wholeProgram: options.wholeProgram ?? config.wholeProgram,
      externalNames: [...(config.externalNames ?? []), ...(options.external ?? [])],
    };
    validatePlatformOptions({ target: lintOptions.target, ptxVersion: lintOptions.version });
    validateCodes(lintOptions);
    return { loadedConfig, lintOptions };
  },

  selectFiles(files, _options, { loadedConfig }, session) {
    if (!loadedConfig) return files;
    session.registerInput(loadedConfig.path);
    return files.filter(({ path, bytes }) => bytes !== undefined || !loadedConfig.isIgnored(path));
  },

  run(input, { fix }: Options, { lintOptions }: Settings): DiagnosticReport {
    let { text } = input;
    let report = lintInput(input, lintOptions);
    for (let pass = 0; fix && !input.isEmbedded && pass < MAX_FIX_PASSES; pass++) {
      const fixedText = applyFixes(text, report.diagnostics);
      if (fixedText === text) break;
      text = fixedText;
      report = lintInput({ ...input, text }, lintOptions);
    }
    const codes = new Set(report.diagnostics.map(({ code }) => code));
    const rules = [...builtinRules, ...asmRules, ...(lintOptions.rules ?? [])].filter(({ code }) =>
      codes.has(code),
    );
    return {
      ...report,
      fixedText: text === input.text ? undefined : text,
      descriptions: new Map(rules.map(({ code, description }) => [code, description])),
    };
  },

  getFixedText: ({ fixedText }) => fixedText,
  isFailure: ({ diagnostics }) => diagnostics.length > 0,
});

function lintInput(input: Input, options: LintOptions): DiagnosticReport {
  const { text, file } = input;
  const language = getInputLanguage(input);
  if (language) {
    const { diagnostics, ...inlineAsm } = analyzeInlineAsm(text, {
      ...options,
      language,
      path: file,
      readFile: readHeader,
    });
    return { diagnostics, inlineAsm };
  }
  const stream = iterateItemsTolerant(text);
  const diagnostics = lintItems(stream, text, options);
  return {
    diagnostics: [...stream.diagnostics, ...diagnostics].sort((a, b) => a.start - b.start),
  };
}

/** A misspelled code would silently leave its rule unchanged. */
function validateCodes({ rules = [], severities = {} }: LintOptions): void {
  const configuredCodes = Object.keys(severities);
  if (configuredCodes.length === 0) return;
  const codes = [...builtinRules, ...asmRules, ...rules, ...listDiagnosticExplanations()].map(
    ({ code }) => code,
  );
  const unknownCode = configuredCodes.find((code) => !codes.includes(code));
  if (unknownCode === undefined) return;
  throw new UsageError(
    `unknown diagnostic code '${unknownCode}'; did you mean ${closest(unknownCode, codes)}?`,
  );
}

/** A header that cannot be read leaves the statements that need it unchecked. */
function readHeader(path: string): string | undefined {
  try {
    // The path comes from an `#include`, and reading a pipe or a terminal would block.
    return statSync(path).isFile() ? decodeText(readFileSync(path)).text : undefined;
  } catch {
    return undefined;
  }
}

function appendSeverity(text: string, severities: Options['rule']): Options['rule'] {
  const [, code, severity = 'warning'] = /^([^=]+)(?:=(error|warning|off))?$/.exec(text) ?? [];
  if (!code)
    throw new InvalidArgumentError('It must be CODE, CODE=error, CODE=warning or CODE=off.');
  return { ...severities, [code]: severity as Severity };
}
