export { detectContainer, findModules, type FindModulesOptions } from './containers.ts';
export type { ContainerKind } from './detect.ts';
export { FatbinError, type FatbinErrorCode } from './error.ts';
export { maxModuleSize } from './limits.ts';
export type { Compression, EmbeddedModule } from './module.ts';
export { decodeText, type DecodedText, type TextEncoding } from './text.ts';
