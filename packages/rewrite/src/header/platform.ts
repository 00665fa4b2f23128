import { build } from '@ptx/ast';
import type { FunctionDeclaration, Module, ModuleItem } from '@ptx/ast';
import type { Statement, VariableDeclaration } from '@ptx/ast';
import {
  createInstructionUpgrader,
  getLegacyTraits,
  isArchitectureName,
  readHeader,
  type LegacyTraits,
  type Platform,
} from '@ptx/isa-table';
import { transform } from '@ptx/visitor';
import { collectModuleInstructions } from '../tree.ts';

export const DEMOTE_DOUBLES_OPTION = 'map_f64_to_f32';

export function isHeaderDirective({ type }: ModuleItem): boolean {
  return (
    type === 'VersionDirective' || type === 'TargetDirective' || type === 'AddressSizeDirective'
  );
}

/** Sets `.version` and `.target`, and makes explicit what the old header implied. */
export function setPlatform(module: Module, { version, target }: Platform): Module {
  const original = readHeader(module);
  let result = module;
  if (target !== undefined && target !== original.target) result = setTarget(result, target);
  if (version !== undefined && version !== original.version) result = setVersion(result, version);
  return upgradeLegacyCode(result, original, readHeader(result));
}

export function parseVersion(version: string): { major: number; minor: number } {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return { major, minor };
}

function setVersion(module: Module, version: string): Module {
  const items = module.items.map((item) =>
    item.type === 'VersionDirective' ? { ...item, ...parseVersion(version) } : item,
  );
  return { ...module, items };
}

function setTarget(module: Module, target: string): Module {
  const isRedundant = (name: string): boolean =>
    name === DEMOTE_DOUBLES_OPTION &&
    !getLegacyTraits({ target }).isMissingDoublePrecision &&
    !usesDoubles(module);
  return transform(module, {
    TargetDirective(node, path) {
      const names = node.names
        .filter((name) => !isRedundant(name))
        .map((name) => (isArchitectureName(name) ? target : name));
      if (names.length === 0) path.remove();
      else path.replaceWith({ ...node, names });
    },
  });
}

export function usesDoubles(module: Module): boolean {
  return collectModuleInstructions(module).some(({ modifiers }) => modifiers.includes('f64'));
}

function upgradeLegacyCode(module: Module, from: Platform, to: Platform): Module {
  const isDropped = (trait: keyof LegacyTraits): boolean =>
    getLegacyTraits(from)[trait] && !getLegacyTraits(to)[trait];
  const upgradeInstruction = createInstructionUpgrader(from, to);
  const convertsTextures = isDropped('usesTexStateSpace');
  const movesParameters = isDropped('declaresParametersInBody');
  if (!upgradeInstruction && !convertsTextures && !movesParameters) return module;

  return transform(module, {
    Instruction(node, path) {
      const upgraded = upgradeInstruction?.(node) ?? node;
      if (upgraded !== node) path.replaceWith(upgraded);
    },
    VariableDeclaration(node, path) {
      if (node.space !== 'tex' || !convertsTextures) return;
      path.replaceWith({ ...node, space: 'global', dataType: 'texref' });
    },
    FunctionDeclaration: {
      exit(node, path) {
        if (node.kind === 'entry' && movesParameters) path.replaceWith(moveBodyParameters(node));
      },
    },
  });
}

/** Moves the `.param` declarations of a kernel's body to its parameter list. */
function moveBodyParameters(fn: FunctionDeclaration): FunctionDeclaration {
  if (!fn.body) return fn;
  const isParameter = (node: Statement): node is VariableDeclaration =>
    node.type === 'VariableDeclaration' && node.space === 'param';
  const moved = fn.body.statements
    .filter(isParameter)
    .flatMap(({ align, vector, dataType, declarators }) =>
      declarators.map(({ id, dimensions }) =>
        build.parameter(id.name, { align, vector, dataType, dimensions }),
      ),
    );
  if (moved.length === 0) return fn;
  const body = { ...fn.body, statements: fn.body.statements.filter((node) => !isParameter(node)) };
  return { ...fn, hasParameterList: true, parameters: [...fn.parameters, ...moved], body };
}
