import type { Rule } from '../rule.ts';
import { callRule } from './calls/calls.ts';
import { tableRule } from './calls/tables.ts';
import { fileRule } from './debug/files.ts';
import { inlinedAtRule } from './debug/inlined-at.ts';
import { sectionRule } from './debug/sections.ts';
import { aliasRule } from './functions/aliases.ts';
import { directiveRule } from './functions/directives.ts';
import { parameterAccessRule } from './functions/parameter-access.ts';
import { parameterSizeRule } from './functions/parameter-size.ts';
import { parameterRule } from './functions/parameters.ts';
import { pragmaRule } from './functions/pragmas.ts';
import { functionRedeclarationRule } from './functions/redeclared.ts';
import { addressSizeRule } from './header/address-size.ts';
import { fileEncodingRule } from './header/file-encoding.ts';
import { stringRule } from './header/strings.ts';
import { targetOptionRule } from './header/target-options.ts';
import { targetRule } from './header/target.ts';
import { versionRule } from './header/version.ts';
import { instructionRules } from './instructions/index.ts';
import { constantMemoryRule } from './limits/constant-memory.ts';
import { registerLimitRule } from './limits/registers.ts';
import { sharedMemoryRule } from './limits/shared-memory.ts';
import { duplicateNameRule } from './names/duplicates.ts';
import { futureInstructionNameRule } from './names/newer-instructions.ts';
import { variableRedeclarationRule } from './names/redeclared-variables.ts';
import { unresolvedExternRule } from './names/unresolved.ts';
import { alignmentRule } from './variables/alignment.ts';
import { attributeRule } from './variables/attributes.ts';
import { initializerRule } from './variables/initializers.ts';
import { linkageRule } from './variables/linkage.ts';
import { spaceRule } from './variables/spaces.ts';
import { typeRule } from './variables/types.ts';

export const rules: readonly Rule[] = [
  versionRule,
  targetRule,
  targetOptionRule,
  addressSizeRule,
  fileEncodingRule,
  stringRule,
  duplicateNameRule,
  variableRedeclarationRule,
  futureInstructionNameRule,
  typeRule,
  spaceRule,
  alignmentRule,
  linkageRule,
  attributeRule,
  initializerRule,
  functionRedeclarationRule,
  parameterRule,
  parameterSizeRule,
  directiveRule,
  pragmaRule,
  aliasRule,
  ...instructionRules,
  parameterAccessRule,
  callRule,
  tableRule,
  fileRule,
  inlinedAtRule,
  sectionRule,
  sharedMemoryRule,
  constantMemoryRule,
  registerLimitRule,
  unresolvedExternRule,
];
