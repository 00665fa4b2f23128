export * from './files.ts';
export * from './programs.ts';
export * from './ptxas.ts';
