import type {
  DataValue,
  FieldInitializer,
  FunctionDeclaration,
  HeaderDirective,
  Identifier,
  Initializer,
  ModuleItem,
  NameRange,
  Node,
  NodeOf,
  NodeType,
  Operand,
  SectionEntry,
  Statement,
} from '@ptx/ast';

/** The position of a node in the tree, with methods that control the traversal. */
export interface Path<N extends Node = Node> {
  /** The node, with the edits made so far. */
  readonly node: N;
  /** `null` at the root. */
  readonly parent: Node | null;
  readonly parentPath: Path | null;
  /** The field of `parent` that contains the node. */
  readonly key: string | null;
  /** The node's index in that field before any edit, or `null` if the field is not a list. */
  readonly index: number | null;
  /** The enclosing kernel or function. */
  readonly function: FunctionDeclaration | null;
  /** Returns the nearest ancestor whose `type` is the given `NodeType`. */
  findAncestor<T extends NodeType>(type: T): NodeOf<T> | undefined;
  /**
   * Skips the node's children for this visitor. Its `exit` handler is still called for the node.
   */
  skip(): void;
  /** Ends the traversal for this visitor. Earlier edits are kept. */
  stop(): void;
}

type IfMember<Family, N> = N extends Family ? Family : never;

/** The nodes that can replace an `N`. */
export type ReplacementNode<N extends Node> =
  | N
  | IfMember<Statement, N>
  | IfMember<ModuleItem, N>
  | IfMember<SectionEntry, N>
  | IfMember<HeaderDirective, N>
  | IfMember<Operand, N>
  | IfMember<Initializer | FieldInitializer, N>
  | IfMember<Exclude<DataValue, number>, N>
  | IfMember<Identifier | NameRange, N>;

/** A node or a list of them. */
export type Nodes<N extends Node> = N | readonly N[];

/** The `Path` of `transform`, with edit methods. Inserted nodes are not visited. */
export interface EditPath<N extends Node = Node> extends Path<N> {
  /** An ancestor can be edited too, as in `path.parentPath.insertBefore(...)` from an operand. */
  readonly parentPath: EditPath | null;
  /** Replaces this node. `nodes` inherit its comments, unless they set their own. */
  replaceWith(nodes: Nodes<ReplacementNode<N>>): void;
  /** Inserts `nodes` before this node in its list. */
  insertBefore(nodes: Nodes<ReplacementNode<N>>): void;
  /** Inserts `nodes` after this node, and after the nodes of earlier calls. */
  insertAfter(nodes: Nodes<ReplacementNode<N>>): void;
  /** Removes the node from its list, or sets an optional field such as `guard` to `null`. */
  remove(): void;
}

/** Functions to call before and after the children of a node. */
export interface Handlers<N extends Node, P> {
  /** Called before the children. */
  readonly enter?: (node: N, path: P) => void;
  /** Called after the children. */
  readonly exit?: (node: N, path: P) => void;
}

/** A function to call before the children of a node, or `{ enter, exit }`. */
export type Handler<N extends Node, P> = ((node: N, path: P) => void) | Handlers<N, P>;

/** The handlers for `walk`: one per node type, plus `enter` and `exit` for all nodes. */
export type Visitor = Handlers<Node, Path> & {
  readonly [T in NodeType]?: Handler<NodeOf<T>, Path<NodeOf<T>>>;
};

/** The handlers for `transform`: a `Visitor` whose paths have edit methods. */
export type Transformer = Handlers<Node, EditPath> & {
  readonly [T in NodeType]?: Handler<NodeOf<T>, EditPath<NodeOf<T>>>;
};
