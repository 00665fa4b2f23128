import { build } from '@ptx/ast';
import {
  formsFor,
  isAvailable,
  listInstructions,
  listMnemonics,
  listSpecialRegisters,
  listTargets,
  lookupInstruction,
  lookupSpecialRegister,
  lookupTarget,
  matchInstruction,
  requirementsOf,
  type InstructionInfo,
} from '@ptx/isa-table';
import { distance } from 'fastest-levenshtein';
import { defineCommand, UsageError } from '../framework/index.ts';
import { listCodeExplanations } from '../views/code-explanation.ts';
import { formatExplanation, type Explanation } from '../views/explanation.ts';

const MAX_SUGGESTIONS = 4;

function explainInstruction(name: string): Explanation | undefined {
  const info = lookupInstruction(name);
  if (!info) return undefined;
  if (info.mnemonic === name) return { kind: 'instruction', ...info, spelling: null, needs: [] };
  const node = build.instruction(name);
  const matchingForms = formsFor(node.opcode, node.modifiers).filter((form) =>
    info.forms.includes(form),
  );
  const forms = matchingForms.length > 0 ? matchingForms : info.forms;
  return { kind: 'instruction', ...info, forms, spelling: name, needs: requirementsOf(node) };
}

function explainPrefix(prefix: string): Explanation | undefined {
  const instructions = listMnemonics()
    .filter((mnemonic) => mnemonic.startsWith(prefix))
    .flatMap((mnemonic) => lookupInstruction(mnemonic) ?? [])
    .map(({ mnemonic, category, summary }) => ({ mnemonic, category, summary }));
  return instructions.length > 0 ? { kind: 'list', instructions } : undefined;
}

function explainRegister(name: string): Explanation | undefined {
  const register = lookupSpecialRegister(name.replace(/^%?/, '%').replace(/\.[xyzw]$/, ''));
  return register && { kind: 'special-register', ...register };
}

function explainTarget(name: string): Explanation | undefined {
  const target = lookupTarget(name);
  return target && { kind: 'target', ...target, instructions: listExclusiveMnemonics(target.name) };
}

/** Returns the mnemonics available on an `a` or `f` target but not on its base target. */
function listExclusiveMnemonics(target: string): string[] {
  const baseTarget = target.replace(/[af]$/, '');
  if (baseTarget === target) return [];
  const isAvailableOn = ({ forms }: InstructionInfo, name: string) =>
    forms.some((form) => isAvailable(form, { target: name }));
  return listInstructions()
    .filter((info) => isAvailableOn(info, target) && !isAvailableOn(info, baseTarget))
    .map(({ mnemonic }) => mnemonic);
}

function throwUnknownNameError(name: string): never {
  const [opcode = ''] = name.split('.');
  const knownNames = [
    ...listMnemonics(),
    ...listCodeExplanations().map(({ code }) => code),
    ...[...listSpecialRegisters(), ...listTargets()].map((entry) => entry.name),
  ];
  const similarNames = knownNames
    .map((candidate) => {
      const start = name.split('.', candidate.split('.').length).join('.');
      const edits = distance(start.toLowerCase(), candidate);
      return { candidate, edits, rank: edits - candidate.split('.').length };
    })
    .filter(
      ({ candidate, edits }) =>
        edits <= Math.min(Math.ceil(Math.min(candidate.length, name.length) / 3), 3),
    )
    .sort((a, b) => a.rank - b.rank)
    .filter(({ rank }, _, [best]) => rank <= (best?.rank ?? rank))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ candidate }) => candidate);
  const isTypo = similarNames.some(
    (candidate) => candidate.includes('.') || !knownNames.includes(opcode),
  );
  const match = knownNames.includes(opcode) && matchInstruction(build.instruction(name));
  if (match && 'message' in match && !isTypo) throw new UsageError(match.message);
  const suggestions = isTypo ? `; did you mean ${similarNames.join(', ')}?` : '';
  throw new UsageError(`unknown instruction, special register or target '${name}'${suggestions}`);
}

export default defineCommand<[string[]], object>({
  configure: (command) =>
    command.argument(
      '[name...]',
      'an instruction, a special register, a target or a diagnostic code; omit to list all instructions',
    ),
  run([words], options, session) {
    // For a complete instruction, skip the guard and ignore the operands.
    const name = /^\s*(?:@\S+\s+)?([^\s;]*)/.exec(words.join(' '))?.[1] ?? '';
    const explanation =
      explainInstruction(name) ??
      explainRegister(name) ??
      explainTarget(name) ??
      listCodeExplanations().find(({ code }) => code === name) ??
      explainPrefix(name && `${name}.`) ??
      throwUnknownNameError(name);
    if (options.json) session.printJson(explanation);
    else session.print(formatExplanation(explanation, session.colors));
  },
});
