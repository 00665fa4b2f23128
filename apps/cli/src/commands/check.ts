import { checkItems } from '@ptx/checker';
import { iterateItemsTolerant } from '@ptx/parser';
import { defineModuleCommand } from '../framework/index.ts';
import {
  addReportOptions,
  reportFormatters,
  type DiagnosticReport,
  type ReportOptions,
} from '../views/diagnostic-report.ts';
import { getInputLanguage } from '../views/host-source.ts';
import { validatePlatformOptions } from '../views/platform.ts';

interface Options extends ReportOptions {
  strict?: boolean;
}

export default defineModuleCommand({
  ...reportFormatters,
  configure: (command) =>
    addReportOptions(command).option('--strict', 'exit with 1 on warnings too'),
  validateOptions: (options: Options) => validatePlatformOptions(options),
  getHeapUsage: () => ({ factor: 3, isStreaming: true, bytesPerFunction: 3000 }),
  run(input, { target, ptxVersion, wholeProgram, external }: Options): DiagnosticReport {
    const stream = iterateItemsTolerant(input.text);
    const options = { target, version: ptxVersion, wholeProgram, externalNames: external };
    const semanticDiagnostics = checkItems(stream, input.text, options);
    const { diagnostics } = stream;
    if (diagnostics[0] && !startsWithVersion(input.text) && getInputLanguage(input)) {
      const message = 'This is source code, not PTX; `ptxkit lint` checks the inline PTX in it';
      const { start, end } = diagnostics[0];
      return { diagnostics: [{ severity: 'error', code: 'not-ptx', message, start, end }] };
    }
    return {
      diagnostics: [...diagnostics, ...semanticDiagnostics].sort((a, b) => a.start - b.start),
    };
  },
  isFailure: ({ diagnostics }, { strict }: Options) =>
    diagnostics.some(({ severity }) => strict || severity === 'error'),
});

function startsWithVersion(text: string): boolean {
  const [firstItem] = iterateItemsTolerant(text);
  return firstItem?.type === 'VersionDirective';
}
