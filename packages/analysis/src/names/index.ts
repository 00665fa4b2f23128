export { isVariable } from './binding.ts';
export type { Binding, BindingBase, CodeBinding, Scope, VariableBinding } from './binding.ts';
export { parseRangeMember, type RangeMember } from './ranges.ts';
export { resolveNames, type Names, type Reference } from './resolve.ts';
export { forEachUse, type NameUse } from './uses.ts';
export { createNameWalker, walkNames, type NameCursor, type NameVisitor } from './walk.ts';
export { validateRename } from './validate-rename.ts';
export type { RenameFailure, RenameValidationOptions } from './validate-rename.ts';
