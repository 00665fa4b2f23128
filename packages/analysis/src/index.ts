export { AnalysisLimitError } from './limits.ts';
export * from './names/index.ts';

export type { Header } from './layout/header.ts';
export { memoryUse, type MemoryUse } from './layout/memory.ts';
export { parameterLayout } from './layout/parameters.ts';
export type { ParameterLayout, PlacedParameter } from './layout/parameters.ts';
export { alignUp, variableLayout, type Layout } from './layout/variables.ts';

export { controlFlowGraph, controlFlowGraphs } from './control-flow/build.ts';
export { dominators, postDominators, type DominatorTree } from './control-flow/dominators.ts';
export { loops, type Loop, type LoopForest } from './control-flow/loops.ts';
export type { BasicBlock, ControlFlowGraph, Edge, ExitKind } from './control-flow/types.ts';

export type { Register } from './data-flow/accesses.ts';
export { dataFlow, type DataFlow, type Definition } from './data-flow/data-flow.ts';
export { liveness, type Liveness } from './data-flow/liveness.ts';
export { registerPressure, type RegisterPressure } from './data-flow/pressure.ts';
export type { InstructionOrIndex } from './data-flow/instruction-index.ts';

export { callGraph } from './calls/call-graph.ts';
export type { CallGraph, CallGraphNode, CallSite } from './calls/call-graph.ts';
export { createSymbolCollector, type SymbolCollector } from './calls/symbol-collector.ts';
export { selectFunctions, type Selection } from './calls/selection.ts';
export { sourceLocations, type SourceLocation } from './source/locations.ts';

export { toDot, toMermaid } from './reports/graph-export.ts';
export { describeGraph } from './reports/graph-data.ts';
export type { BlockData, GraphData, GraphOptions, LoopData } from './reports/graph-data.ts';
export { findUnknownPatterns, matcher } from './reports/pattern.ts';
export { query, type Match } from './reports/query.ts';
export {
  iterateStatistics,
  statistics,
  type FunctionStatistics,
  type Tally,
} from './reports/statistics.ts';
export { summarize, summarizeItems } from './reports/summary.ts';
export type {
  FunctionSummary,
  KernelSummary,
  ModuleSummary,
  ParameterSummary,
  VariableSummary,
} from './reports/summary.ts';
export { findCallSequences } from './calls/call-sequences.ts';
export type { CallSequence, CallValue, CallValueAccess } from './calls/call-sequences.ts';

export { findDeadInstructions } from './data-flow/dead-code.ts';
export { analyzeDependences, type Dependences } from './data-flow/dependences.ts';
export { analyzeConstants, type Constants, type ConstantsOptions } from './constants/constants.ts';
export type { KnownBits } from './constants/known-bits.ts';
export type { OperandOrRegister } from './ssa/value-solver.ts';
export { getSsaForm, type SsaDefinition, type SsaForm, type SsaUses } from './ssa/ssa-form.ts';

export { analyzePointers } from './pointers/pointers.ts';
export type * from './pointers/types.ts';
export type { UniformityScope } from './uniformity/scopes.ts';
export {
  analyzeUniformity,
  type Uniformity,
  type UniformityOptions,
} from './uniformity/uniformity.ts';
