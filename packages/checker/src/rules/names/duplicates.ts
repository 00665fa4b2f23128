import { isVariable, type Binding } from '@ptx/analysis';
import { lookupSpecialRegister } from '@ptx/isa-table';
import { describeBinding } from '../../describe.ts';
import { defineRule, type Context } from '../../rule.ts';
import { createDeclarationSpan, formatCode } from '../../message-format.ts';

/** The comments with which nvcc and LLVM delimit the text of an asm statement. */
const INLINE_ASM_MARKER = /\/\/ ?(?:(?<begin>(?:begin )?inline asm|APP)|end inline asm|NO_APP)\b/g;
const MAX_ASM_LENGTH = 20_000;

/** Reports duplicate names in a scope. Separate rules handle functions and module variables. */
export const duplicateNameRule = defineRule({
  codes: ['duplicate-name'],
  runsOnNewerVersions: true,
  create: (context) => ({
    declare(binding) {
      const conflict =
        binding.previous ?? findLocalConflict(binding, context.names.lookup(binding.name));
      if (conflict && !allowsRedeclaration(binding, conflict)) {
        const message = describeConflict(binding, conflict) + formatInlineAsmHint(context, binding);
        context.reportError('duplicate-name', binding.id, message, {
          related: [createDeclarationSpan(conflict)],
          data: { name: binding.name },
        });
      } else if (shadowsSpecialRegister(binding)) {
        const message = `${formatCode(binding.name)} is a special register, and cannot be declared in the module`;
        context.reportError('duplicate-name', binding.id, message, {
          data: { name: binding.name },
        });
      }
    },
  }),
});

/** A function declared in a body has module scope, but conflicts with enclosing local names. */
function findLocalConflict(binding: Binding, visible: Binding | undefined): Binding | undefined {
  if (binding.kind !== 'function' || !visible || visible.scope.depth === 0) return undefined;
  return visible;
}

function allowsRedeclaration(binding: Binding, previous: Binding): boolean {
  if (binding.kind === 'function') return previous.kind === 'function';
  if (!isVariable(binding) || !isVariable(previous)) return false;
  const { depth, function: owner } = binding.scope;
  // The parameter names of a function without a body are not in any scope.
  return depth === 0 || owner?.body === null;
}

function shadowsSpecialRegister(binding: Binding): boolean {
  if (binding.scope.depth > 0 || binding.kind === 'section-label') return false;
  if (isVariable(binding) && binding.count !== null) return false;
  return binding.name.startsWith('%') && lookupSpecialRegister(binding.name) !== undefined;
}

function describeConflict(binding: Binding, previous: Binding): string {
  const [name, earlier] = [formatDeclaredName(binding), formatDeclaredName(previous)];
  if (binding.name !== previous.name) {
    return isRange(previous)
      ? `${name} is already declared, as part of ${earlier}`
      : `${name} includes ${earlier}, which is already declared`;
  }
  const description = describeBinding(previous);
  return `${name} is already declared${description === describeBinding(binding) ? '' : `, as ${description}`}`;
}

/** A compiler copies an asm statement each time that it inlines or unrolls the enclosing code. */
function formatInlineAsmHint({ module }: Context<never>, { id, scope }: Binding): string {
  if (scope.depth === 0 || id.start < 0) return '';
  const precedingText = module.source.slice(
    Math.max(scope.node.start, id.start - MAX_ASM_LENGTH),
    id.start,
  );
  const lastMarker = [...precedingText.matchAll(INLINE_ASM_MARKER)].at(-1);
  if (!lastMarker?.groups?.begin) return '';
  return '; enclose the text of the inline asm in `{` and `}`, so that each copy has its own scope';
}

function isRange(binding: Binding): boolean {
  return isVariable(binding) && binding.count !== null;
}

function formatDeclaredName(binding: Binding): string {
  const size = isVariable(binding) ? binding.count : null;
  return formatCode(size === null ? binding.name : `${binding.name}<${size}>`);
}
