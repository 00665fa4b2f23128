import { isVariable, type NameCursor } from '@ptx/analysis';
import type { Instruction, Operand } from '@ptx/ast';
import { lookupSpecialRegister, type Signature } from '@ptx/isa-table';
import { cannotOverflow } from '../../constants.ts';

/** Above this size, the module has too little repetition for the cache to help. */
const MAX_PATTERNS = 100_000;

/** A trie node: the instructions that share a prefix of opcode, modifiers and operand kinds. */
export class Pattern {
  /** Whether the pattern is valid regardless of the values of its constants. */
  isAlwaysValid = false;
  /** The combinations of constants that the pattern is valid with. */
  validConstants: Set<string> | undefined = undefined;
  /** The `nameLength` of the matched signature. */
  nameLength = 0;
  /** The most recently used child, which avoids most map lookups. */
  lastKey = '';
  last: Pattern | undefined = undefined;
  next: Map<string, Pattern> | undefined = undefined;
}

/**
 * Caches validation results by opcode, modifiers and operand types. Compiler output repeats a few
 * hundred such patterns, so most instructions need no table lookup.
 */
export class ValidationCache {
  private readonly root = new Pattern();
  private size = 0;
  /** The constants of the instruction last passed to `getPattern`. */
  private readonly constants: string[] = [];
  private constantCount = 0;
  /** Whether the instruction last passed to `getPattern` names a function, a list or memory. */
  referencesSymbol = false;

  /** Returns `undefined` if the instruction has an operand kind that is not cached. */
  getPattern(node: Instruction, names: NameCursor): Pattern | undefined {
    if (this.size > MAX_PATTERNS) return undefined;
    const { modifiers, operands, guard } = node;
    this.constantCount = 0;
    this.referencesSymbol = false;
    let pattern: Pattern | undefined = this.appendKey(this.root, node.opcode);
    for (let index = 0; index < modifiers.length; index++) {
      pattern = this.appendKey(pattern, modifiers[index] as string);
    }
    pattern = this.appendKey(pattern, guard === null ? ' ' : '@');
    if (guard !== null) pattern = this.appendName(pattern, guard.predicate.name, names);
    return pattern && this.appendOperands(pattern, operands, names);
  }

  /** Whether the instruction last passed to `getPattern` is cached as valid. */
  isCachedAsValid({ isAlwaysValid, validConstants }: Pattern): boolean {
    return (
      isAlwaysValid || (validConstants !== undefined && validConstants.has(this.getConstantsKey()))
    );
  }

  /** Caches the instruction last passed to `getPattern` as valid. */
  markValid(pattern: Pattern, signature: Signature): void {
    pattern.nameLength = signature.nameLength;
    if (signature.readsConstants)
      (pattern.validConstants ??= new Set()).add(this.getConstantsKey());
    else pattern.isAlwaysValid = true;
    this.size++;
  }

  private getConstantsKey(): string {
    const { constants, constantCount } = this;
    return constantCount === 1
      ? (constants[0] as string)
      : constants.slice(0, constantCount).join();
  }

  private appendOperands(
    start: Pattern,
    nodes: readonly Operand[],
    names: NameCursor,
  ): Pattern | undefined {
    let pattern: Pattern | undefined = start;
    for (let index = 0; pattern !== undefined && index < nodes.length; index++) {
      pattern = this.appendOperand(pattern, nodes[index] as Operand, names);
    }
    return pattern;
  }

  private appendOperand(pattern: Pattern, node: Operand, names: NameCursor): Pattern | undefined {
    switch (node.type) {
      case 'Identifier':
        return this.appendName(pattern, node.name, names);
      case 'IntegerLiteral':
        this.constants[this.constantCount++] = node.raw;
        return cannotOverflow(node.raw) ? this.appendKey(pattern, '1') : undefined;
      case 'UnaryExpression':
        return this.appendOperand(this.appendKey(pattern, node.operator), node.argument, names);
      case 'FloatLiteral':
        this.constants[this.constantCount++] = node.raw;
        if (node.raw.startsWith('0f')) return this.appendKey(pattern, '0f');
        return node.raw.startsWith('0d') ? this.appendKey(pattern, '0d') : undefined;
      case 'MemberExpression':
        return this.appendName(
          this.appendKey(this.appendKey(pattern, '.'), node.property),
          node.object.name,
          names,
        );
      case 'OperandPair':
        return this.appendOperands(this.appendKey(pattern, '|'), [node.first, node.second], names);
      case 'Address': {
        if (node.base === null || node.unified) return undefined;
        const base = this.appendName(
          this.appendKey(pattern, node.offset ? '[+' : '['),
          node.base.name,
          names,
        );
        return base && node.offset ? this.appendOperand(base, node.offset, names) : base;
      }
      case 'Vector':
      case 'CompoundAddress':
      case 'CallList': {
        const elements = this.appendOperands(
          this.appendKey(pattern, node.type),
          node.elements,
          names,
        );
        return elements && this.appendKey(elements, '}');
      }
      default:
        return undefined;
    }
  }

  private appendName(pattern: Pattern, name: string, names: NameCursor): Pattern | undefined {
    const binding = names.lookup(name);
    if (binding === undefined) {
      // A register that requires a directive may be valid in one kernel and invalid in the next.
      const register = lookupSpecialRegister(name);
      return register?.directive === null ? this.appendKey(pattern, register.name) : undefined;
    }
    const { kind } = binding;
    if (!isVariable(binding)) {
      this.referencesSymbol ||= kind !== 'label';
      return this.appendKey(pattern, binding.kind === 'function' ? binding.node.kind : kind);
    }
    if (binding.vector !== null) return undefined;
    if (binding.space === 'reg') return this.appendKey(pattern, binding.dataType);
    this.referencesSymbol ||= binding.space !== 'param';
    const prefix = this.appendKey(this.appendKey(pattern, binding.space), kind);
    return this.appendKey(
      binding.dimensions.length > 0 ? this.appendKey(prefix, '[]') : prefix,
      binding.dataType,
    );
  }

  private appendKey(from: Pattern, key: string): Pattern {
    return from.lastKey === key && from.last !== undefined
      ? from.last
      : this.getOrCreateChild(from, key);
  }

  private getOrCreateChild(from: Pattern, key: string): Pattern {
    let to = from.next?.get(key);
    if (to === undefined) {
      (from.next ??= new Map()).set(key, (to = new Pattern()));
      this.size++;
    }
    from.lastKey = key;
    return (from.last = to);
  }
}
