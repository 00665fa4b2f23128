import { query, type Match } from '@ptx/analysis';
import { build, type Instruction, type ModuleItem, type Statement } from '@ptx/ast';

type InstructionTest = (instruction: Instruction) => boolean;

/**
 * Runs `query` on a stream of items. Source locations depend on directives at the end of the
 * module, so the matches and those directives are retained, and everything else is dropped.
 */
export function queryItems(items: Iterable<ModuleItem>, isMatch: InstructionTest): Match[] {
  const retainedItems: ModuleItem[] = [];
  for (const item of items) {
    if (item.type === 'FileDirective' || (item.type === 'Section' && item.name === 'debug_str')) {
      retainedItems.push(item);
    } else if (item.type === 'FunctionDeclaration' && item.body) {
      const statements = filterStatements(item.body.statements, isMatch, []);
      const lastMatchIndex = statements.findLastIndex(({ type }) => type === 'Instruction');
      if (lastMatchIndex < 0) continue;
      const body = { ...item.body, statements: statements.slice(0, lastMatchIndex + 1) };
      retainedItems.push({ ...item, body });
    }
  }
  return query(build.module(retainedItems), () => true);
}

function filterStatements(
  statements: readonly Statement[],
  isMatch: InstructionTest,
  result: Statement[],
) {
  for (const statement of statements) {
    const { type } = statement;
    if (type === 'Block') filterStatements(statement.statements, isMatch, result);
    else if (type === 'Instruction' ? isMatch(statement) : type === 'LocDirective')
      result.push(statement);
  }
  return result;
}
