import type { Requirement, Retirement } from '../types.ts';

/** Creates the requirement of a PTX version and, optionally, a minimum target. */
export function defineRequirement(feature: string, version: string, target?: string): Requirement {
  return { feature, version, targets: target === undefined ? [] : [target], modifier: null };
}

/** Creates the removal of a feature from all targets, starting at `version`. */
export function defineRemoval(feature: string, version: string, advice: string): Retirement {
  return { ...defineRequirement(feature, version), kind: 'removed', advice };
}

function createRequirements() {
  const since = defineRequirement;
  return {
    // Types
    b128: since('The type .b128', '8.3', 'sm_70'),
    f16x2: since('The type .f16x2', '4.2', 'sm_53'),
    texref: since('The type .texref', '1.5'),
    samplerref: since('The type .samplerref', '1.5'),
    surfref: since('The type .surfref', '1.5'),
    // Variables
    localParameter: since('A .param variable in a body', '2.0'),
    constantBank: since('A constant bank', '1.5'),
    unsizedExternConstant: since(
      'An `.extern` array without a size in the default constant bank',
      '2.2',
    ),
    // Initializers
    variableInitializer: since('An address in an initializer', '2.1'),
    funcInitializer: since('A function in an initializer', '2.1', 'sm_20'),
    entryInitializer: since('A kernel in an initializer', '3.1', 'sm_35'),
    genericInitializer: since('`generic()`', '3.1'),
    maskedAddress: since('A byte mask in an initializer', '7.1'),
    maskedConstant: since('A byte mask on a constant', '7.2'),
    // Functions
    kernelParameterList: since('A parameter list on a kernel', '1.4'),
    kernelDeclaration: since('A kernel without a body', '3.0'),
    functionParameter: since('A .param parameter of a function', '2.0', 'sm_20'),
    opaquePointer: since('`.ptr` to a texture, a sampler or a surface', '4.3'),
    unsizedParameter: since('An array parameter without a size', '6.0', 'sm_30'),
    // Operands
    resultAddress: since('The address of a result', '6.0', 'sm_30'),
    funcAddress: since('The address of a function', '2.1'),
    entryAddress: since('The address of a kernel', '3.1', 'sm_35'),
    texrefHandle: since('The handle of a texture', '3.1', 'sm_20'),
    surfrefHandle: since('The handle of a surface', '3.1', 'sm_20'),
    samplerrefHandle: since('The handle of a sampler', '4.3', 'sm_30'),
    // Debug information
    fileTimestamp: since('A timestamp in `.file`', '3.2'),
    inlinedAt: since('`inlined_at`', '7.0'),
    sectionLabel: since('A label in a section', '7.0'),
    sectionLabelOffset: since('An offset from a label in a section', '3.2'),
    sectionLabelDifference: since('A difference of labels in a section', '7.5'),
    sectionNegativeNumber: since('A negative number in a section', '7.5'),
  };
}

function createRemovals() {
  return {
    dwarfDirective: defineRemoval('`@@DWARF`', '2.0', 'use `.section`'),
    texSpace: defineRemoval('The .tex space', '1.5', 'use a `.global .texref` variable'),
    constantBank: defineRemoval('A constant bank', '2.2', 'use plain `.const`'),
    regAtModuleScope: defineRemoval(
      'A .reg variable at module scope',
      '3.0',
      'declare it inside a function',
    ),
    localAtModuleScope: defineRemoval(
      'A .local variable at module scope',
      '3.0',
      'declare it inside a function',
    ),
  };
}

/** The requirements of the language features that are neither instructions nor directives. */
export const featureRequirements = /* @__PURE__ */ createRequirements();

/** The language features, other than instructions and directives, that later versions removed. */
export const featureRemovals = /* @__PURE__ */ createRemovals();

/** Returns the requirement for declaring a variable of `dataType`, if it has one. */
export function getTypeRequirement(dataType: string): Requirement | undefined {
  switch (dataType) {
    case 'b128':
    case 'f16x2':
    case 'texref':
    case 'samplerref':
    case 'surfref':
      return featureRequirements[dataType];
    default:
      return undefined;
  }
}
