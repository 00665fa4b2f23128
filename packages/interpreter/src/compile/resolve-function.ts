import { alignUp, isVariable, variableLayout, walkNames } from '@ptx/analysis';
import type { Binding, NameCursor, VariableBinding } from '@ptx/analysis';
import type { BranchTargets, FunctionDeclaration, Instruction, Label, Storage } from '@ptx/ast';
import { createInstructionUpgrader, decode, forEachName, latestVersion } from '@ptx/isa-table';
import type { DeclaredVariable, ModuleImage } from '../load/module-image.ts';
import { layOutKernelParameters } from '../load/signature.ts';
import { WINDOW_RANGES } from '../memory/address-map.ts';
import { createSegment, type Segment } from './function-code.ts';
import { layOutParameterFrame, type ParameterFrame } from './parameter-frame.ts';
import { RESERVED_PREFIX, type SharedLayout } from './shared-layout.ts';
import type { NameSymbol, RegisterSymbol, ResolvedInstruction, VariableSymbol } from './symbols.ts';
import { getDataType } from './wat.ts';

function getElementSize({ dataType, vector }: Storage): number {
  return Math.ceil(getDataType(dataType).bits / 8) * (vector ?? 1);
}

/**
 * A function with its names resolved and its local frame laid out: its own parameters, then the
 * parameters of its calls, then its `.local` variables, last so that an overrun leaves the frame.
 */
export class ResolvedFunction {
  readonly declaration: FunctionDeclaration;
  /** A label is the segment that it starts. */
  readonly body: (ResolvedInstruction | Segment)[] = [];
  readonly parameterFrame: ParameterFrame;
  /** The function's own parameters and results, by name. */
  readonly parameterSymbols = new Map<string, NameSymbol | undefined>();
  readonly localVariables: VariableSymbol[] = [];
  localVariableStart: number;
  /** Whether a register can contain the address of one of its own or its calls' parameters. */
  takesParameterAddress = false;
  localSize = 0;
  localAlignment = 16;
  private callParameterTop: number;
  private readonly image: ModuleImage;
  private readonly shared: SharedLayout;
  private readonly symbols = new Map<object, Map<string, NameSymbol | undefined>>();
  private readonly segments = new Map<Label, Segment>();
  private readonly kernelParameters = new Map<string, { offset: number; size: number | null }>();

  constructor(image: ModuleImage, shared: SharedLayout, declaration: FunctionDeclaration) {
    this.image = image;
    this.shared = shared;
    this.declaration = declaration;
    const isKernel = declaration.kind === 'entry';
    this.parameterFrame = layOutParameterFrame(
      isKernel ? { returns: [], parameters: [] } : declaration,
    );
    this.callParameterTop = this.localVariableStart = this.parameterFrame.size;
    if (isKernel) {
      for (const parameter of layOutKernelParameters(image.module, declaration))
        this.kernelParameters.set(parameter.name, parameter);
    }
    this.resolveBody();
    this.localVariableStart = alignUp(this.localVariableStart, this.localAlignment);
    for (const variable of this.localVariables) variable.address += this.localVariableStart;
    this.localSize += this.localVariableStart;
  }

  private resolveBody(): void {
    const { header } = this.image;
    const upgrade = createInstructionUpgrader(header, { version: latestVersion, target: 'sm_90' });
    const scopeTops: number[] = [];
    walkNames(this.declaration, {
      declare: (binding, names) => {
        if (!isVariable(binding) || binding.scope.function !== this.declaration) return;
        const { name, kind, space, count } = binding;
        if (kind !== 'variable') this.parameterSymbols.set(name, this.resolveName(name, names));
        else if (space === 'param' && count === null) this.resolveName(name, names);
      },
      enter: (node, names) => {
        if (node.type === 'Instruction')
          this.body.push(this.resolveInstruction(upgrade?.(node) ?? node, node, names));
        else if (node.type === 'Label') this.body.push(this.getSegment(node));
        else if (node.type === 'BranchTargets') this.resolveName(node.id.name, names);
        else if (node.type === 'Block') scopeTops.push(this.callParameterTop);
      },
      exit: (node) => {
        if (node.type === 'Block') this.callParameterTop = scopeTops.pop()!;
      },
    });
  }

  private resolveInstruction(
    upgraded: Instruction,
    node: Instruction,
    names: NameCursor,
  ): ResolvedInstruction {
    const symbols = new Map<string, NameSymbol>();
    const sources: RegisterSymbol[] = [];
    const destinations: RegisterSymbol[] = [];
    forEachName(upgraded, (id, role) => {
      const symbol = this.resolveName(id.name, names);
      if (symbol) symbols.set(id.name, symbol);
      if (symbol?.kind !== 'register') return;
      if (role !== 'write') symbol.isRead = true;
      if (role === 'write' || role === 'readwrite') destinations.push(symbol);
      if ((role === 'read' || role === 'readwrite') && id !== node.guard?.predicate)
        sources.push(symbol);
    });
    const view = decode(upgraded);
    if (view?.mnemonic !== 'ld' && view?.mnemonic !== 'st' && view?.mnemonic !== 'call')
      this.takesParameterAddress ||= symbols
        .values()
        .some((symbol) => this.isFrameParameter(symbol));
    return { node, view, symbols, sources, destinations };
  }

  private isFrameParameter(symbol: NameSymbol): boolean {
    return (
      symbol.kind === 'variable' &&
      symbol.space === 'local' &&
      !this.localVariables.includes(symbol)
    );
  }

  private getSegment(label: Label): Segment {
    return this.segments.getOrInsertComputed(label, createSegment);
  }

  private resolveName(name: string, names: NameCursor): NameSymbol | undefined {
    const binding = names.lookup(name);
    return this.symbols
      .getOrInsertComputed(binding ?? this.image, () => new Map())
      .getOrInsertComputed(name, () =>
        binding ? this.createSymbol(binding, name, names) : this.createModuleSymbol(name),
      );
  }

  private createModuleSymbol(name: string): NameSymbol | undefined {
    const variable = this.image.variables.get(name);
    if (variable) {
      // A `.local` variable of the module scope would have to outlive the frame of a `.func`.
      const isShareable =
        variable.declaration.space !== 'local' || this.declaration.kind === 'entry';
      return isShareable ? this.createVariable(variable) : undefined;
    }
    if (name.startsWith(RESERVED_PREFIX)) return this.shared.getReservedSymbol(name);
    const declaration = this.image.findFunction(name);
    return declaration && { kind: 'function', declaration };
  }

  private createSymbol(binding: Binding, name: string, names: NameCursor): NameSymbol | undefined {
    switch (binding.kind) {
      case 'function':
        return this.createModuleSymbol(name);
      case 'label':
      case 'section-label':
        return { kind: 'label', segment: this.getSegment(binding.node) };
      case 'branch-targets':
        return { kind: 'branch-targets', segments: this.listBranchTargets(binding.node, names) };
      case 'call-targets':
        return { kind: 'call-targets', names: binding.node.targets.map((target) => target.name) };
      case 'prototype':
        return { kind: 'prototype', node: binding.node };
      default:
        return binding.space === 'reg'
          ? createRegister(binding, name)
          : this.createStorage(binding, name);
    }
  }

  private listBranchTargets({ targets }: BranchTargets, names: NameCursor): Segment[] {
    return targets
      .flatMap((target) =>
        target.type === 'Identifier'
          ? target.name
          : Array.from({ length: target.count }, (_, index) => target.id.name + index),
      )
      .map((name) => this.getSegment(names.lookup(name)!.node as Label));
  }

  private createStorage(binding: VariableBinding, name: string): VariableSymbol | undefined {
    const { node, declarator, kind } = binding;
    const common = { kind: 'variable', name, elementSize: getElementSize(node) } as const;
    const isOwnParameter = kind !== 'variable' || !this.declaration.hasParameterList;
    const kernelParameter =
      binding.space === 'param' && isOwnParameter && this.kernelParameters.get(name);
    if (kernelParameter) {
      const { offset, size } = kernelParameter;
      return {
        ...common,
        space: 'param',
        address: WINDOW_RANGES.param.start + offset,
        size: size ?? 0,
      };
    }
    if (node.type === 'VariableDeclaration')
      return this.createVariable({ name, declaration: node, declarator: declarator! });
    const { returns, parameters } = this.parameterFrame;
    const { offset, size } = [...returns, ...parameters].find(
      ({ parameter }) => parameter === node,
    )!;
    return { ...common, space: 'local', address: offset, size };
  }

  private createVariable(variable: DeclaredVariable): VariableSymbol | undefined {
    const { name, declaration, declarator } = variable;
    const elementSize = getElementSize(declaration);
    if (declaration.space === 'shared') return this.shared.getSymbol(variable, elementSize);
    if (declaration.space !== 'local' && declaration.space !== 'param') {
      const storage = this.image.findStorage(variable);
      return storage && { ...storage, kind: 'variable', elementSize };
    }
    const layout = variableLayout(declaration, declarator);
    const size = layout.size ?? 0;
    const symbol = {
      kind: 'variable',
      name,
      space: 'local',
      address: 0,
      size,
      elementSize,
    } as VariableSymbol;
    this.localAlignment = Math.max(this.localAlignment, layout.align);
    if (declaration.space === 'local') {
      symbol.address = alignUp(this.localSize, layout.align);
      this.localSize = symbol.address + size;
      this.localVariables.push(symbol);
    } else {
      symbol.address = alignUp(this.callParameterTop, Math.max(layout.align, 16));
      this.callParameterTop = alignUp(symbol.address + size, 16);
      this.localVariableStart = Math.max(this.localVariableStart, this.callParameterTop);
    }
    return symbol;
  }
}

function createRegister({ dataType, vector }: VariableBinding, name: string): RegisterSymbol {
  return {
    kind: 'register',
    name,
    dataType: getDataType(dataType),
    vectorLength: vector,
    parts: new Map(),
    isRead: false,
    containsFloat: false,
    needsShadow: false,
    isComputed: false,
    isAccumulator: false,
    maxStoreBytes: 0,
  };
}
