import {
  analyzeConstants,
  analyzePointers,
  analyzeUniformity,
  callGraph,
  controlFlowGraphs,
  dataFlow,
  dominators,
  findCallSequences,
  getSsaForm,
  liveness,
  loops,
  postDominators,
  resolveNames,
  type CallGraph,
  type CallSequence,
  type Constants,
  type ControlFlowGraph,
  type DataFlow,
  type DominatorTree,
  type Liveness,
  type LoopForest,
  type Names,
  type Pointers,
  type SsaForm,
  type Uniformity,
} from '@ptx/analysis';
import type { Block, FunctionDeclaration, Module } from '@ptx/ast';
import { isCallInstruction } from '@ptx/isa-table';

class AnalysisCache {
  private readonly results = new Map<unknown, unknown>();

  /** Returns `compute(this)`, which runs once, so that rules can share an analysis of their own. */
  getCached<T>(compute: (analyses: this) => T): T {
    let result = this.results.get(compute) as T | undefined;
    if (result === undefined) this.results.set(compute, (result = compute(this)));
    return result;
  }

  /** Drops the results, which are computed again if they are needed. */
  clearCache(): void {
    this.results.clear();
  }
}

/** The analyses of a module. Each is computed on first use. */
export class ModuleAnalyses extends AnalysisCache {
  readonly module: Module;

  constructor(module: Module) {
    super();
    this.module = module;
  }

  get names(): Names {
    return this.getCached(computeNames);
  }

  get callGraph(): CallGraph {
    return this.getCached(computeCallGraph);
  }

  get pointers(): Pointers {
    return this.getCached(computePointers);
  }

  /** The function definitions that have no syntax error, by name, in source order. */
  get functions(): ReadonlyMap<string, FunctionAnalyses> {
    return this.getCached(createFunctionAnalyses);
  }
}

/** The analyses of one function definition. Each is computed on first use. */
export class FunctionAnalyses extends AnalysisCache {
  readonly parent: ModuleAnalyses;
  readonly node: FunctionDeclaration;
  readonly graph: ControlFlowGraph;

  constructor(parent: ModuleAnalyses, graph: ControlFlowGraph) {
    super();
    this.parent = parent;
    this.node = graph.function;
    this.graph = graph;
  }

  get flow(): DataFlow {
    return this.getCached(computeFlow);
  }

  get ssa(): SsaForm {
    return this.getCached(computeSsa);
  }

  get dominators(): DominatorTree {
    return this.getCached(computeDominators);
  }

  get postDominators(): DominatorTree {
    return this.getCached(computePostDominators);
  }

  get loops(): LoopForest {
    return this.getCached(computeLoops);
  }

  get liveness(): Liveness {
    return this.getCached(computeLiveness);
  }

  get constants(): Constants {
    return this.getCached(computeConstants);
  }

  get uniformity(): Uniformity {
    return this.getCached(computeUniformity);
  }

  get calls(): readonly CallSequence[] {
    return this.getCached(computeCalls);
  }
}

const computeNames = ({ module }: ModuleAnalyses) => resolveNames(module);
const computeCallGraph = ({ module }: ModuleAnalyses) => callGraph(module);
const computePointers = ({ module }: ModuleAnalyses) => analyzePointers(module);
const computeUniformity = ({ flow }: FunctionAnalyses) => analyzeUniformity(flow);
const computeFlow = ({ graph }: FunctionAnalyses) => dataFlow(graph);
const computeSsa = ({ flow }: FunctionAnalyses) => getSsaForm(flow);
const computeDominators = ({ graph }: FunctionAnalyses) => dominators(graph);
const computePostDominators = ({ graph }: FunctionAnalyses) => postDominators(graph);
const computeLoops = ({ graph }: FunctionAnalyses) => loops(graph);
const computeLiveness = ({ flow }: FunctionAnalyses) => liveness(flow);
const computeConstants = ({ flow }: FunctionAnalyses) => analyzeConstants(flow);
const computeCalls = ({ node, graph }: FunctionAnalyses) =>
  graph.instructions.some(isCallInstruction) ? findCallSequences(node) : [];

function createFunctionAnalyses(parent: ModuleAnalyses): Map<string, FunctionAnalyses> {
  const functions = new Map<string, FunctionAnalyses>();
  for (const graph of controlFlowGraphs(parent.module)) {
    const { id, body } = graph.function;
    if (!hasSyntaxError(body!)) functions.set(id.name, new FunctionAnalyses(parent, graph));
  }
  return functions;
}

function hasSyntaxError({ statements }: Block): boolean {
  return statements.some(
    (node) => node.type === 'Invalid' || (node.type === 'Block' && hasSyntaxError(node)),
  );
}
