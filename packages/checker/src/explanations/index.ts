import { createDeclarationEntries } from './declarations.ts';
import { expandExample, type DiagnosticExplanation } from './explanation.ts';
import { createFunctionEntries } from './functions.ts';
import { createHeaderEntries } from './header.ts';
import { createInstructionEntries } from './instructions.ts';
import { createSyntaxEntries } from './syntax.ts';

export type { DiagnosticExamples, DiagnosticExplanation } from './explanation.ts';

/** Returns the cause, the solution and the examples of each code of the parser and the checker. */
export function listDiagnosticExplanations(): DiagnosticExplanation[] {
  const categories = {
    ...createSyntaxEntries(),
    ...createHeaderEntries(),
    ...createDeclarationEntries(),
    ...createInstructionEntries(),
    ...createFunctionEntries(),
  };
  return Object.entries(categories).flatMap(([category, entries]) =>
    Object.entries(entries).map(
      ([code, { severity = 'error' as const, cause, solution, example }]) => {
        const examples = example && expandExample(example);
        return { code, category, severity, cause, solution, examples };
      },
    ),
  );
}
