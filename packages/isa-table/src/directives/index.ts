export { listDirectives, lookupDirective } from './directives.ts';
export type { DirectiveContext, DirectiveInfo, DirectiveName } from './directives.ts';
export { featureRemovals, featureRequirements, getTypeRequirement } from './features.ts';
export { describeOpaqueInitializer, getOpaqueFieldRequirement } from './opaque-fields.ts';
export type { OpaqueInitializerInfo } from './opaque-fields.ts';
export { listPragmas, type PragmaInfo } from './pragmas.ts';
