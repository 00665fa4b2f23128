import type { FunctionDeclaration, Node, NodeOf, NodeType } from '@ptx/ast';
import { validateNodeList, inheritComments, isOptionalField } from './edits.ts';
import type { Participant } from './plan.ts';
import type { EditPath, Nodes } from './types.ts';

/** The state that all paths of one pass share. */
export interface Pass {
  readonly canEdit: boolean;
  /** The visitor whose handler is running. */
  caller: Participant;
  current: NodePath | null;
  /** The number of visitors that are neither skipping nor stopped. */
  activeCount: number;
}

/** The edits requested at one path. */
export interface Edits {
  readonly before: Node[];
  readonly after: Node[];
  /** The nodes that replace this one, unless the replacement is a single node of the same type. */
  replacements: readonly Node[] | null;
}

export class NodePath implements EditPath {
  edits: Edits | null = null;
  private readonly pass: Pass;
  public node: Node;
  readonly parentPath: NodePath | null;
  readonly key: string | null;
  readonly index: number | null;

  constructor(
    pass: Pass,
    node: Node,
    parentPath: NodePath | null,
    key: string | null,
    index: number | null,
  ) {
    this.pass = pass;
    this.node = node;
    this.parentPath = parentPath;
    this.key = key;
    this.index = index;
  }

  get parent(): Node | null {
    return this.parentPath?.node ?? null;
  }

  get function(): FunctionDeclaration | null {
    return this.findAncestor('FunctionDeclaration') ?? null;
  }

  findAncestor<T extends NodeType>(type: T): NodeOf<T> | undefined {
    let path = this.parentPath;
    while (path !== null && path.node.type !== type) path = path.parentPath;
    return path?.node as NodeOf<T> | undefined;
  }

  skip(): void {
    this.pause(this);
  }

  stop(): void {
    this.pause('stopped');
  }

  replaceWith(nodes: Nodes<Node>): void {
    const list = inheritComments(this.node, validateNodeList(nodes, this.key));
    const edits = this.startEdit('replaceWith');
    if (list.length !== 1) this.requireList('replaceWith', list.length === 0);
    const retainedIndex =
      list.length === 1 && list[0]!.type === this.node.type ? 0 : list.indexOf(this.node);
    edits.replacements = retainedIndex < 0 ? list : null;
    if (retainedIndex < 0) return;
    this.node = list[retainedIndex]!;
    if (list.length === 1) return;
    for (let index = 0; index < retainedIndex; index++) edits.before.push(list[index]!);
    edits.after.reverse();
    for (let index = list.length - 1; index > retainedIndex; index--)
      edits.after.push(list[index]!);
    edits.after.reverse();
  }

  insertBefore(nodes: Nodes<Node>): void {
    this.insertNodes(nodes, this.startEdit('insertBefore').before, 'insertBefore');
  }

  insertAfter(nodes: Nodes<Node>): void {
    this.insertNodes(nodes, this.startEdit('insertAfter').after, 'insertAfter');
  }

  remove(): void {
    const edits = this.startEdit('remove');
    this.requireList('remove', true);
    edits.replacements = [];
  }

  private insertNodes(nodes: Nodes<Node>, into: Node[], method: string): void {
    this.requireList(method, false);
    for (const node of validateNodeList(nodes, this.key)) into.push(node);
  }

  private pause(until: object | 'stopped'): void {
    const { caller } = this.pass;
    if (caller.pause === null) this.pass.activeCount--;
    if (caller.pause !== 'stopped') caller.pause = until;
  }

  private startEdit(method: string): Edits {
    if (!this.pass.canEdit)
      throw new TypeError(`path.${method}() requires transform(); walk() is read-only`);
    let activePath = this.pass.current;
    while (activePath !== null && activePath !== this) activePath = activePath.parentPath;
    if (activePath === null)
      throw new TypeError(`path.${method}() was called after traversal exited the node`);
    return (this.edits ??= { before: [], after: [], replacements: null });
  }

  private requireList(method: string, allowsOptionalField: boolean): void {
    const { parent, key } = this;
    if (this.index !== null || (allowsOptionalField && isOptionalField(parent, key))) return;
    const location = parent ? `\`${key}\` of a ${parent.type}` : 'root';
    throw new TypeError(
      `path.${method}() cannot be used here: the ${location} must be exactly one node`,
    );
  }
}
