import { alignUp } from '@ptx/analysis';
import type { FunctionDeclaration } from '@ptx/ast';
import type { ModuleImage } from '../load/module-image.ts';
import { classifyRegisters } from './classify-registers.ts';
import { compileFunction } from './compile-function.ts';
import type { FunctionCompiler } from './function-compiler.ts';
import { KernelBuilder, type CompileOptions } from './kernel-builder.ts';
import { layOutParameterFrame } from './parameter-frame.ts';
import { ResolvedFunction } from './resolve-function.ts';
import { renderSupportFunctions, RUNTIME_IMPORTS } from './support-functions.ts';

/** The stack of one thread, without what recursion and `alloca` add. */
export interface StackSize {
  readonly frameBytes: number;
  readonly localBytes: number;
}

export interface CompiledKernel extends StackSize {
  readonly builder: KernelBuilder;
}

type Compilers = ReadonlyMap<FunctionDeclaration, FunctionCompiler>;

function addIndirectCallees(builder: KernelBuilder): void {
  const { image } = builder;
  const callees = new Set<FunctionDeclaration>();
  for (const { name, addressTaken } of image.callGraph.functions.values()) {
    const declaration = image.findFunction(name);
    if (addressTaken && declaration?.body && declaration.kind === 'func') callees.add(declaration);
  }
  for (const callee of [...callees].sort(
    (a, b) => image.getFunctionIndex(a) - image.getFunctionIndex(b),
  )) {
    builder.indirectCallees.getOrInsert(layOutParameterFrame(callee).key, []).push(callee);
    builder.functions.add(callee);
  }
}

/** Resolves the kernel and everything that it can call. */
function resolveFunctions(builder: KernelBuilder, kernel: FunctionDeclaration): ResolvedFunction[] {
  const functions: ResolvedFunction[] = [];
  let hasIndirectCall = false;
  for (const declaration of builder.functions.add(kernel)) {
    const resolved = new ResolvedFunction(builder.image, builder.shared, declaration);
    functions.push(resolved);
    builder.localAlignment = Math.max(builder.localAlignment, resolved.localAlignment);
    for (const item of resolved.body) {
      if (
        !('node' in item) ||
        item.view?.mnemonic !== 'call' ||
        item.view.callee.type !== 'Identifier'
      )
        continue;
      const symbol = item.symbols.get(item.view.callee.name);
      if (symbol?.kind === 'function') {
        if (symbol.declaration.body && symbol.declaration.kind === 'func')
          builder.functions.add(symbol.declaration);
      } else if (!hasIndirectCall) {
        hasIndirectCall = true;
        addIndirectCallees(builder);
      }
    }
  }
  return functions;
}

/** Makes a resume point of each call whose callee can suspend. */
function markResumableCalls(compilers: Compilers): void {
  const callsByCallee = new Map<
    FunctionDeclaration,
    [FunctionCompiler, FunctionCompiler['calls'][number]][]
  >();
  for (const compiler of compilers.values())
    for (const call of compiler.calls)
      for (const callee of call.callees)
        callsByCallee.getOrInsert(callee, []).push([compiler, call]);
  const suspending = new Set(
    compilers.values().filter(({ code }) => code.segments.some((segment) => segment.isResumePoint)),
  );
  for (const { resolved } of suspending) {
    for (const [caller, { segment }] of callsByCallee.get(resolved.declaration) ?? []) {
      segment.isResumePoint = true;
      suspending.add(caller);
    }
  }
}

/** Adds up the deepest chain of calls. A recursive call marks the stack as dynamic. */
function measureStack(
  builder: KernelBuilder,
  compilers: Compilers,
  kernel: FunctionDeclaration,
): StackSize {
  const sizes = new Map<FunctionDeclaration, StackSize | undefined>();
  const pending = [kernel];
  for (let declaration; (declaration = pending.at(-1));) {
    const compiler = compilers.get(declaration)!;
    const callees = compiler.calls.flatMap((call) => call.callees);
    if (!sizes.has(declaration)) {
      sizes.set(declaration, undefined);
      for (const callee of callees) if (!sizes.has(callee)) pending.push(callee);
      continue;
    }
    pending.pop();
    let [frameBytes, localBytes] = [0, compiler.maxArgumentBytes];
    for (const callee of callees) {
      const size = sizes.get(callee);
      builder.usesDynamicStack ||= !size;
      frameBytes = Math.max(frameBytes, size?.frameBytes ?? 0);
      localBytes = Math.max(localBytes, size?.localBytes ?? 0);
    }
    localBytes += alignUp(compiler.resolved.localSize, builder.localAlignment);
    sizes.set(declaration, { frameBytes: frameBytes + compiler.frameSize, localBytes });
  }
  return sizes.get(kernel)!;
}

/** Compiles a kernel and its callees to the text of one WebAssembly module. */
export function compileKernel(
  image: ModuleImage,
  kernel: FunctionDeclaration,
  options: CompileOptions,
): CompiledKernel & { readonly text: string } {
  const builder = new KernelBuilder(image, options);
  const functions = resolveFunctions(builder, kernel);
  builder.shared.finish();
  builder.tracksRaces =
    options.sanitize && builder.shared.variables.length + builder.shared.dynamicNames.length > 0;
  const compilers = new Map<FunctionDeclaration, FunctionCompiler>();
  for (const resolved of functions) {
    classifyRegisters(resolved, options.sanitize);
    compilers.set(resolved.declaration, compileFunction(builder, resolved));
  }
  markResumableCalls(compilers);
  for (const compiler of compilers.values()) compiler.structureCode();
  const imports = builder.imports
    .values()
    .map(
      ({ index, parameterTypes, resultType }) =>
        `(import "functions" "${index}" (func $import${index} (param ${parameterTypes.join(' ')}) (result ${resultType})))`,
    );
  const text = [
    '(module',
    RUNTIME_IMPORTS,
    ...imports,
    renderSupportFunctions(builder),
    ...compilers.values().map((compiler) => compiler.renderFunction()),
    ')',
  ].join('\n');
  return { builder, text, ...measureStack(builder, compilers, kernel) };
}
