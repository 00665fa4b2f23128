import { isVariable, type VariableBinding } from '@ptx/analysis';
import { build, cloneNode, isConstant, isValidName } from '@ptx/ast';
import type { Identifier, Instruction, LocDirective, Operand, Statement } from '@ptx/ast';
import { decodeCall, getControlFlowKind, lookupType } from '@ptx/isa-table';
import type { NameAllocator } from '../edit/declarations.ts';
import type { FunctionEdits } from '../edit/function-editor.ts';
import { buildMove } from '../parameters/register-image.ts';
import { getStorageLayout } from '../parameters/variables.ts';
import { appendAll, mapIdentifiers } from '../tree.ts';
import type { InlineTemplate, Slot, VariableSlot } from './template.ts';

/** One inlined copy of a function whose statements are being emitted. */
interface Frame {
  readonly template: InlineTemplate;
  readonly names: Map<Slot, string>;
  index: number;
  /** Allocated by the first `ret` that needs a branch. */
  returnLabel: string | undefined;
  /** Copies the results and restores the caller's source location. */
  readonly epilogue: readonly Statement[];
}

const MAX_COPY_SIZE = 8;

/** Generates the code that replaces the calls of one function. */
export class CallExpander {
  /** The `.param` variables that inlined copies declare. */
  private readonly parameterNames = new Set<string>();
  private readonly caller: FunctionEdits;
  private readonly names: NameAllocator;
  private readonly findTemplate: (call: Instruction) => InlineTemplate | undefined;

  /** @param findTemplate Returns the callee of a call, or `undefined` if the call must remain. */
  constructor(
    caller: FunctionEdits,
    names: NameAllocator,
    findTemplate: CallExpander['findTemplate'],
  ) {
    this.caller = caller;
    this.names = names;
    this.findTemplate = findTemplate;
  }

  /**
   * Returns the body of the callee, with its own calls expanded.
   *
   * @param parameterOperands The arguments and results of `call` that are `.param` variables.
   */
  expandCall(
    call: Instruction,
    parameterOperands: ReadonlySet<Operand>,
    callLocation: LocDirective | undefined,
  ): Statement[] {
    const isParameter = (operand: Operand): boolean =>
      parameterOperands.has(operand) ||
      (operand.type === 'Identifier' && this.parameterNames.has(operand.name));
    const code: Statement[] = [];
    let location = callLocation;
    // An explicit stack, because a call chain can be deeper than the JavaScript stack.
    const stack = [this.enterCall(call, this.findTemplate(call)!, isParameter, location, code)];
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      const original = frame.template.statements[frame.index++];
      if (!original) {
        if (frame.returnLabel !== undefined) code.push(build.label(frame.returnLabel));
        appendAll(code, stack.pop()!.epilogue);
        location = frame.epilogue.find((node) => node.type === 'LocDirective') ?? location;
        continue;
      }
      const node = this.instantiateStatement(original, frame);
      if (node.type === 'LocDirective') location = node;
      if (node.type !== 'Instruction') {
        code.push(node);
      } else if (getControlFlowKind(node) === 'return') {
        appendAll(code, this.buildReturn(node, frame));
      } else {
        const template = this.findTemplate(original as Instruction);
        if (template) stack.push(this.enterCall(node, template, isParameter, location, code));
        else code.push(node);
      }
    }
    return code;
  }

  private enterCall(
    call: Instruction,
    template: InlineTemplate,
    isParameter: (operand: Operand) => boolean,
    location: LocDirective | undefined,
    code: Statement[],
  ): Frame {
    const operands = decodeCall(call)!;
    const argumentList = operands.arguments?.elements ?? [];
    const resultList = operands.results?.elements ?? [];
    const epilogue: Statement[] = location ? [cloneNode(location)] : [];
    const frame: Frame = { template, names: new Map(), index: 0, returnLabel: undefined, epilogue };
    const skipLabel = call.guard && this.caller.locals.allocateLabel().name;
    if (call.guard) {
      const guard = build.guard(call.guard.predicate.name, !call.guard.negated);
      code.push(build.instruction('bra', [skipLabel!], { guard }));
    }

    const bindOperand = (slot: VariableSlot, operand: Operand | undefined, output: Statement[]) => {
      if (!operand || operand.type === 'Sink') return;
      const isResult = slot.binding.kind === 'return';
      const isActualParameter = isParameter(operand);
      const name = operand.type === 'Identifier' ? operand.name : '';
      const hasName = (other: Operand): boolean =>
        other.type === 'Identifier' && other.name === name;
      // The callee can use the caller's variable if it does not overwrite an argument with it.
      const canShare = isResult ? !argumentList.some(hasName) : !slot.isWritten;
      if (isActualParameter && slot.binding.space === 'param' && !slot.requiresMemory && canShare) {
        frame.names.set(slot, name);
      } else {
        const formal = {
          operand: build.identifier(this.getName(slot, frame)),
          space: getSpace(slot),
        };
        const actual = { operand, space: isActualParameter ? 'param' : 'reg' };
        const [destination, source] = isResult ? [actual, formal] : [formal, actual];
        appendAll(output, this.buildCopy(destination, source, slot.binding));
      }
    };
    template.parameters.forEach((slot, index) => bindOperand(slot, argumentList[index], code));
    template.results.forEach((slot, index) => bindOperand(slot, resultList[index], epilogue));
    if (skipLabel !== null) epilogue.push(build.label(skipLabel));
    return frame;
  }

  private buildReturn({ guard }: Instruction, frame: Frame): Statement[] {
    const { template, index } = frame;
    if (index > template.lastCodeIndex) return [];
    frame.returnLabel ??= this.caller.locals.allocateLabel().name;
    return [build.instruction('bra', [frame.returnLabel], { guard })];
  }

  private instantiateStatement(node: Statement, frame: Frame): Statement {
    const copy = mapIdentifiers(node, ({ name }) => {
      const slot = frame.template.slots.get(name);
      return build.identifier(slot ? this.getName(slot, frame) : name);
    });
    // Without a span, the printer does not look for this statement's neighbors in the source.
    return { ...copy, start: -1, end: -1 };
  }

  private getName(slot: Slot, frame: Frame): string {
    return frame.names.getOrInsertComputed(slot, () => {
      const { binding } = slot;
      const { locals, variables } = this.caller;
      if (!isVariable(binding)) return locals.allocateLabel().name;
      const { vector, dataType, dimensions, node } = binding;
      const space = getSpace(slot as VariableSlot);
      if (space === 'reg' && vector === null && dimensions.length === 0) {
        return locals.allocateRegister(dataType).name;
      }
      const name = this.names.allocateName(isValidName(binding.name) ? binding.name : 'unnamed');
      const declarators = [build.declarator(name, { dimensions })];
      variables.push(
        build.variableDeclaration({ space, align: node.align, vector, dataType, declarators }),
      );
      if (space === 'param') this.parameterNames.add(name);
      return name;
    });
  }

  /** Copies a value of the type of `binding` between registers, constants and variables. */
  private buildCopy(destination: CopyOperand, source: CopyOperand, binding: VariableBinding) {
    const { vector, dataType } = binding;
    const { bits, kind } = lookupType(dataType)!;
    const isTyped = kind === 'predicate' || (kind === 'float' && isConstant(source.operand));
    const type = `${vector === null ? '' : `v${vector}.`}${isTyped ? dataType : `b${bits}`}`;
    if (destination.space === 'reg' && source.space === 'reg') {
      if (bits === 8) return [buildMove(destination.operand, bits, source.operand, bits)];
      return [build.instruction(`mov.${type}`, [destination.operand, source.operand])];
    }
    if (destination.space === 'reg') return [buildLoad(destination.operand, source, type, 0)];
    if (source.space === 'reg') return [buildStore(destination, source.operand, type, 0)];

    const { size, align } = getStorageLayout(binding);
    const code: Instruction[] = [];
    for (let offset = 0, step = Math.min(align, MAX_COPY_SIZE); offset < size!; offset += step) {
      while (offset + step > size!) step /= 2;
      const register = this.caller.locals.allocateRegister(`b${Math.max(16, 8 * step)}`);
      code.push(
        buildLoad(register, source, `b${8 * step}`, offset),
        buildStore(destination, build.identifier(register.name), `b${8 * step}`, offset),
      );
    }
    return code;
  }
}

interface CopyOperand {
  readonly operand: Operand;
  readonly space: string;
}

function getSpace({ binding, requiresMemory }: VariableSlot): VariableBinding['space'] {
  return requiresMemory ? 'local' : binding.space;
}

function buildAddress({ operand }: CopyOperand, offset: number): Operand {
  return build.address((operand as Identifier).name, offset || null);
}

function buildLoad(register: Operand, source: CopyOperand, type: string, offset: number) {
  return build.instruction(`ld.${source.space}.${type}`, [register, buildAddress(source, offset)]);
}

function buildStore(destination: CopyOperand, value: Operand, type: string, offset: number) {
  return build.instruction(`st.${destination.space}.${type}`, [
    buildAddress(destination, offset),
    value,
  ]);
}
