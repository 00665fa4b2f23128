import type { FunctionDirective, FunctionDirectiveName } from '@ptx/ast';
import { lookupDirective } from '@ptx/isa-table';
import { checkUint32 } from '../../constants.ts';
import { defineRule, type Context } from '../../rule.ts';
import type { Signature } from '../../signatures.ts';
import { formatList, createRelatedSpan } from '../../message-format.ts';

const codes = ['invalid-directive', 'conflicting-directives', 'ignored-directive'] as const;
type DirectiveContext = Context<(typeof codes)[number]>;

type DirectivesByName = Map<FunctionDirectiveName, FunctionDirective>;

/** Checks the values of function directives, and their conflicts and dependencies. */
export const directiveRule = defineRule({
  codes,
  create(context) {
    function checkDirectives(owner: Signature): void {
      if (owner.directives.length === 0) return;
      const seen: DirectivesByName = new Map();
      for (const node of owner.directives) {
        if (node.type === 'LanguageDirective')
          context.checkRequirement(node, lookupDirective('language'));
        if (node.type !== 'FunctionDirective') continue;
        if (checkDirective(context, owner, node)) checkConflicts(context, node, seen);
        seen.set(node.name, node);
      }
      checkDependencies(context, seen);
    }
    return { FunctionDeclaration: checkDirectives, CallPrototype: checkDirectives };
  },
});

function checkDirective(
  context: DirectiveContext,
  owner: Signature,
  node: FunctionDirective,
): boolean {
  const info = lookupDirective(node.name);
  if (!node.values.every((value) => checkUint32(context, node, value))) return false;
  const reason = findDirectiveError(owner, node);
  if (reason !== undefined) {
    context.reportError('invalid-directive', node, `\`.${node.name}\` ${reason}`);
    return false;
  }
  if (info.removal) context.checkDeprecation(node, info.removal);
  return context.checkRequirement(node, info);
}

function findDirectiveError(
  owner: Signature,
  { name, values }: FunctionDirective,
): string | undefined {
  const { functionKind, minValue, maxValue } = lookupDirective(name);
  const kind = owner.type === 'CallPrototype' ? 'func' : owner.kind;
  if (functionKind !== kind)
    return functionKind === 'entry' ? 'is only for kernels' : 'is not for kernels';
  if (name === 'noreturn' && owner.returns.length > 0) return 'is not for a function with a result';
  if (values.some((value) => value < minValue)) return `takes values of at least ${minValue}`;
  return values.some((value) => value > maxValue) ? `takes at most ${maxValue}` : undefined;
}

function checkConflicts(
  context: DirectiveContext,
  node: FunctionDirective,
  seen: DirectivesByName,
): void {
  const { functionKind, excludes } = lookupDirective(node.name);
  // A kernel may repeat a directive; the last occurrence applies.
  const conflicting =
    functionKind === 'func' ? seen.get(node.name) : excludes && seen.get(excludes);
  if (!conflicting) return;
  const reason =
    conflicting.name === node.name ? 'is given twice' : `cannot go with \`.${conflicting.name}\``;
  const related = [createRelatedSpan(conflicting, `\`.${conflicting.name}\` is given here`)];
  context.reportError('conflicting-directives', node, `\`.${node.name}\` ${reason}`, { related });
}

function checkDependencies(context: DirectiveContext, seen: DirectivesByName): void {
  for (const [name, node] of seen) {
    const missing = lookupDirective(name).requires.filter((required) => !seen.has(required));
    if (missing.length === 0) continue;
    const names = missing.map((required) => `\`.${required}\``);
    context.reportError(
      'invalid-directive',
      node,
      `\`.${name}\` needs ${formatList(names, 'and')}`,
    );
  }
  const occupancy = seen.get('minnctapersm');
  if (occupancy && !seen.has('maxntid') && !seen.has('reqntid')) {
    const message = '`.minnctapersm` has no effect without `.maxntid` or `.reqntid`';
    context.reportWarning('ignored-directive', occupancy, message);
  }
}
