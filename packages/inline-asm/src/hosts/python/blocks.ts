import type { HostFunction } from '../host.ts';
import { getDepthChange, joinTokens, splitTokens, type Token } from '../tokens.ts';

/** An indented block of a Python file. */
export interface Block {
  readonly parent: Block | null;
  readonly offset: number;
  /** The indentation of the line that opens the block. */
  readonly indentation: number;
  readonly function: HostFunction;
  /** Inside an `if`, `elif` or `else` of its function. */
  readonly isConditional: boolean;
  /** For a branch of an `if` statement, all of its branches. `null` for a loop or any other block. */
  readonly alternatives: Block[] | null;
  /** The source text of its condition; empty for `else`. */
  readonly condition: string;
  readonly conditionTokens: readonly Token[];
  /** Whether it contains an unconditional `raise` or `return`. */
  exits: boolean;
  /** The assignments of the enclosing function or module, by name. */
  readonly assignments: Map<string, Assignment[]>;
}

export interface Assignment {
  readonly block: Block;
  /** The end of the statement. */
  readonly offset: number;
  /** Whether the operator is `+=`. */
  readonly isAppend: boolean;
  /** `null` for a parameter, a loop variable and any other binding without a plain value. */
  readonly value: readonly Token[] | null;
}

/** Returns the innermost block of each token. */
export function readBlocks(source: string, tokens: readonly Token[]): Block[] {
  const blocks: Block[] = [];
  let block = createFunctionBlock(null, 0, -1);
  for (let start = 0, end = 0; start < tokens.length; start = end) {
    let depth = 0;
    do depth += getDepthChange(tokens[end++]!);
    while (end < tokens.length && (depth > 0 || !tokens[end]!.startsLine));
    const line = tokens.slice(start, end);
    const { text: keyword, start: offset } = line[0]!;
    const indentation = offset - source.lastIndexOf('\n', offset) - 1;
    let previous: Block | undefined;
    while (block.parent && block.indentation >= indentation)
      [previous, block] = [block, block.parent];
    while (blocks.length < end) blocks.push(block);
    block.exits ||=
      keyword === 'raise' ||
      keyword === 'return' ||
      (keyword === 'assert' && line[1]?.text === 'False');
    if (/^(?:def|class|async)$/.test(keyword))
      block = createFunctionBlock(block, offset, indentation);
    else if (line.at(-1)!.text === ':') {
      const isContinuation = keyword === 'elif' || keyword === 'else';
      const alternatives =
        keyword === 'if' ? [] : isContinuation ? (previous?.alternatives ?? null) : null;
      const isConditional = block.isConditional || alternatives !== null || keyword === 'case';
      const conditionTokens = line.slice(1, -1);
      const condition = joinTokens(conditionTokens);
      block = {
        ...block,
        parent: block,
        offset,
        indentation,
        isConditional,
        alternatives,
        condition,
        conditionTokens,
        exits: false,
      };
      block.alternatives?.push(block);
    }
    recordAssignments(line, block);
  }
  return blocks;
}

function createFunctionBlock(parent: Block | null, offset: number, indentation: number): Block {
  const hostFunction = { isNeverInlined: false, isDeviceOnly: true };
  return {
    parent,
    offset,
    indentation,
    function: hostFunction,
    isConditional: false,
    alternatives: null,
    condition: '',
    conditionTokens: [],
    exits: false,
    assignments: new Map(),
  };
}

function recordAssignments(line: readonly Token[], block: Block): void {
  const [first, second, third] = line.slice(0, 3).map(({ text }) => text);
  const record = (name: string, value: Assignment['value'], isAppend = false) =>
    block.assignments
      .getOrInsert(name, [])
      .push({ block, offset: line.at(-1)!.end, value, isAppend });
  const [target, value, ...others] = splitTokens(line, '=');
  const isSimpleTarget = target!.length === 1 || (second === ':' && first !== 'else');
  if (second === '+=') record(first!, line.slice(2), true);
  else if (value && others.length === 0 && isSimpleTarget) record(first!, value);
  else {
    let boundTokens: readonly Token[] = value
      ? line.slice(0, -(others.at(-1) ?? value).length)
      : [];
    if (/^(?:def|async|with|global|nonlocal)$/.test(first!)) boundTokens = line;
    else if (first === 'for') boundTokens = splitTokens(line, 'in')[0]!;
    else if (line.some(({ text }) => text === '+=')) boundTokens = splitTokens(line, '+=')[0]!;
    else if (second === '.' && /^(?:append|extend|insert)$/.test(third ?? ''))
      boundTokens = [line[0]!];
    for (const { kind, text } of boundTokens) if (kind === 'name') record(text, null);
  }
}
