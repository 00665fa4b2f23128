import { isVariable, type Binding } from '@ptx/analysis';
import { isSystemCall } from '@ptx/isa-table';
import { isUnsized } from '../../describe.ts';
import { formatCode } from '../../message-format.ts';
import { defineRule } from '../../rule.ts';

/** In a whole program, checks that each declared function and variable has a definition. */
export const unresolvedExternRule = defineRule({
  codes: ['unresolved-extern'],
  runsOnNewerVersions: true,
  create(context) {
    if (!context.isWholeProgram) return {};
    const declarations = new Map<string, Binding>();
    const definedNames = new Set<string>();

    function checkDeclaration(binding: Binding): void {
      const { id, name } = binding;
      const details = { data: { name } };
      if (isVariable(binding) && !isUnsized(binding)) {
        const message = `${formatCode(name)} has no definition, so ptxas ignores \`.extern\` and allocates a new variable`;
        return context.reportWarning('unresolved-extern', id, message, details);
      }
      const isExtern = 'linkage' in binding.node && binding.node.linkage === 'extern';
      if (isExtern && !context.symbols.isReferenced(name)) return;
      const message = `${formatCode(name)} has no definition; define it, or link the module that does`;
      context.reportError('unresolved-extern', id, message, details);
    }

    return {
      declare(binding) {
        if (binding.scope.depth > 0) return;
        if (isDefinition(binding)) definedNames.add(binding.name);
        else if (binding.kind !== 'section-label') declarations.set(binding.name, binding);
      },
      AliasDirective: ({ alias }) => void definedNames.add(alias.name),
      exitModule() {
        for (const [name, binding] of declarations) {
          if (definedNames.has(name) || context.isExternalName(name)) continue;
          if (binding.kind === 'function' && isSystemCall(name)) continue;
          if (!context.unparsedRegions.containsWord(name)) checkDeclaration(binding);
        }
      },
    };
  },
});

function isDefinition(binding: Binding): boolean {
  if (binding.kind === 'function') return binding.node.body !== null;
  if (!isVariable(binding) || binding.node.type === 'Parameter') return false;
  // The launch defines dynamic shared memory, and the driver a numbered constant bank.
  const isRuntimeAllocated =
    isUnsized(binding) && (binding.space === 'shared' || !!binding.node.bank);
  return binding.node.linkage !== 'extern' || isRuntimeAllocated;
}
