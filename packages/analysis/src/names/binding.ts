import type {
  Block,
  BranchTargets,
  CallPrototype,
  CallTargets,
  Declarator,
  FunctionDeclaration,
  Identifier,
  Label,
  Module,
  Parameter,
  StateSpace,
  VariableDeclaration,
} from '@ptx/ast';

/** The module, a function (its parameters and body are one scope) or a nested block. */
export interface Scope {
  readonly node: Module | FunctionDeclaration | Block;
  readonly parent: Scope | null;
  /** The enclosing function; `null` for the module. */
  readonly function: FunctionDeclaration | null;
  /** 0 for the module, 1 for a function. */
  readonly depth: number;
}

/** The fields common to all bindings. */
export interface BindingBase {
  /** For a range, the part before `<`. */
  readonly name: string;
  readonly id: Identifier;
  readonly scope: Scope;
  /**
   * An earlier declaration of the name in the same scope: a prototype, an `.extern` or a conflict.
   */
  readonly previous: Binding | null;
}

/** A register, variable or parameter. One binding represents an entire range. */
export interface VariableBinding extends BindingBase {
  readonly kind: 'variable' | 'parameter' | 'return';
  readonly node: VariableDeclaration | Parameter;
  /** `null` for a parameter. */
  readonly declarator: Declarator | null;
  readonly space: StateSpace;
  readonly dataType: string;
  readonly vector: number | null;
  readonly dimensions: readonly (number | null)[];
  /** The `8` of `%r<8>`. */
  readonly count: number | null;
}

/** A function, label, target list or prototype, declared by a node of type `N`. */
export interface CodeBinding<K extends string, N> extends BindingBase {
  readonly kind: K;
  readonly node: N;
}

/** One declaration of a name. */
export type Binding =
  | VariableBinding
  | CodeBinding<'function', FunctionDeclaration>
  | CodeBinding<'label', Label>
  | CodeBinding<'section-label', Label>
  | CodeBinding<'branch-targets', BranchTargets>
  | CodeBinding<'call-targets', CallTargets>
  | CodeBinding<'prototype', CallPrototype>;

/** Whether the binding is a register, a variable in memory or a parameter. */
export function isVariable(binding: Binding | undefined | null): binding is VariableBinding {
  const kind = binding?.kind;
  return kind === 'variable' || kind === 'parameter' || kind === 'return';
}

/** Returns the `8` of `%r<8>`, or `null` if the binding is not a range. */
export function getRangeSize(binding: Binding): number | null {
  return binding.kind === 'variable' ? binding.count : null;
}

export function createVariableBinding(
  kind: VariableBinding['kind'],
  node: VariableDeclaration | Parameter,
  named: Declarator | Parameter,
  scope: Scope,
): VariableBinding {
  const declarator = named.type === 'Declarator' ? named : null;
  return {
    kind,
    name: named.id.name,
    id: named.id,
    scope,
    previous: null,
    node,
    declarator,
    space: node.space,
    dataType: node.dataType,
    vector: node.vector,
    dimensions: named.dimensions,
    count: declarator === null ? null : declarator.count,
  };
}

export function createCodeBinding<K extends string, N extends { readonly id: Identifier }>(
  kind: K,
  node: N,
  scope: Scope,
): CodeBinding<K, N> {
  const { id } = node;
  return { kind, name: id.name, id, scope, previous: null, node };
}
