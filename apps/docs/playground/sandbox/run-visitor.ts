import * as analysis from '@ptx/analysis';
import * as ast from '@ptx/ast';
import * as checker from '@ptx/checker';
import * as isaTable from '@ptx/isa-table';
import * as lexer from '@ptx/lexer';
import * as lint from '@ptx/lint';
import * as parser from '@ptx/parser';
import * as printer from '@ptx/printer';
import * as rewrite from '@ptx/rewrite';
import * as visitor from '@ptx/visitor';
import { transform as transpile } from 'sucrase';
import { createDiagnosticReport } from '../worker/located-diagnostics.ts';
import { computeLineDiff } from './line-diff.ts';
import type { VisitorRequest, VisitorResult } from './protocol.ts';

const PACKAGES = new Map<string, object>([
  ['@ptx/analysis', analysis],
  ['@ptx/ast', ast],
  ['@ptx/checker', checker],
  ['@ptx/isa-table', isaTable],
  ['@ptx/lexer', lexer],
  ['@ptx/lint', lint],
  ['@ptx/parser', parser],
  ['@ptx/printer', printer],
  ['@ptx/rewrite', rewrite],
  ['@ptx/visitor', visitor],
]);

/** The number of lines that the `Function` constructor inserts before the body. */
const FUNCTION_HEADER_LINE_COUNT = 2;

/** Applies the default export of `code`, a visitor or a function of the module, to `source`. */
export async function runVisitor({ code, source }: VisitorRequest): Promise<VisitorResult> {
  try {
    const input = parser.parse(source);
    const text = printer.print(
      upgradeHeader(input, await applyPass(loadDefaultExport(code), input)),
    );
    // Parsing the printed text yields spans that index it, also for inserted nodes.
    const { module, diagnostics: syntaxErrors } = parser.parseTolerant(text);
    const errors = [...syntaxErrors, ...checker.check(module)].filter(
      ({ severity }) => severity === 'error',
    );
    const { errorCount, diagnostics } = createDiagnosticReport(text, errors);
    const diff = computeLineDiff(source, text);
    return { kind: 'success', text, diff, errorCount, errors: diagnostics };
  } catch (error) {
    return { kind: 'failure', message: formatError(error) };
  }
}

function loadDefaultExport(code: string): unknown {
  const script = transpile(code, { transforms: ['typescript', 'imports'] }).code;
  const exports: { default?: unknown } = {};
  new Function('exports', 'require', `${script}\n//# sourceURL=visitor.ts`)(
    exports,
    requirePackage,
  );
  return exports.default;
}

function requirePackage(name: string): object {
  const namespace = PACKAGES.get(name);
  if (namespace) return namespace;
  throw new Error(
    `Cannot import '${name}'; available packages: ${[...PACKAGES.keys()].join(', ')}`,
  );
}

async function applyPass(pass: unknown, module: ast.Module): Promise<ast.Module> {
  if (typeof pass === 'object' && pass !== null) return visitor.transform(module, pass);
  if (typeof pass !== 'function') {
    throw new TypeError(
      `The default export must be a visitor or a function, received ${typeof pass}`,
    );
  }
  const result: unknown = (await pass(module)) ?? module;
  if (ast.isNode(result) && result.type === 'Module') return result;
  const actualType = ast.isNode(result) ? result.type : typeof result;
  throw new TypeError(`The function must return a Module or undefined, received ${actualType}`);
}

/** Raises the header as `ptxkit transform` does. An invalid result is kept, to list its errors. */
function upgradeHeader(input: ast.Module, result: ast.Module): ast.Module {
  try {
    return rewrite.applyPasses(input, [() => result]);
  } catch (error) {
    if (error instanceof rewrite.RewriteError) return result;
    throw error;
  }
}

function formatError(error: unknown): string {
  const line = error instanceof Error && /visitor\.ts:(\d+)/.exec(error.stack ?? '')?.[1];
  if (!line) return String(error);
  return `${error} (line ${Number(line) - FUNCTION_HEADER_LINE_COUNT} of the visitor)`;
}
