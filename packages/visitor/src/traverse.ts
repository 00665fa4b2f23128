import { assertNode, getChildField, forEachChild, type Node, type NodeType } from '@ptx/ast';
import { NodePath, type Pass } from './path.ts';
import { planPass, type HandlerCall, type Participant, type Step } from './plan.ts';
import type { Transformer } from './types.ts';

/** The replacement for a node, or the node itself if it is unchanged. */
type VisitResult = Node | Node[];

/** Inside a replacement, the nodes from the original tree. Only these are visited. */
type Originals = ReadonlySet<Node> | null;

/** One pass over a tree. It copies only the ancestors of edited nodes. */
export class Traversal implements Pass {
  caller: Participant;
  current: NodePath | null = null;
  activeCount: number;
  private readonly participants: readonly Participant[];
  private readonly getStep: (type: NodeType) => Step;
  readonly canEdit: boolean;

  constructor(visitors: readonly Transformer[], canEdit: boolean) {
    this.canEdit = canEdit;
    this.participants = visitors.map((visitor) => ({ visitor, pause: null }));
    this.caller = this.participants[0]!;
    this.activeCount = visitors.length;
    this.getStep = planPass(this.participants);
  }

  visitRoot(root: Node): Node {
    assertNode(root);
    const result = this.visitNode(root, null, null, null, null);
    return Array.isArray(result) ? result[0]! : result;
  }

  private visitNode(
    node: Node,
    parent: NodePath | null,
    key: string | null,
    index: number | null,
    originals: Originals,
  ): VisitResult {
    const { enter, exit, keys } = this.getStep(node.type);
    if (enter.length + exit.length + keys.length === 0) return node;
    const path = new NodePath(this, node, parent, key, index);
    const isOriginal = originals === null || originals.has(node);
    this.current = path;
    if (isOriginal) this.callHandlers(enter, path);
    if (keys.length > 0 && this.activeCount > 0)
      this.visitDescendants(path, node, isOriginal ? null : originals);
    this.resumeVisitors(path);
    if (isOriginal && exit.length > 0) {
      this.callHandlers(exit, path);
      this.resumeVisitors(path);
    }
    this.current = parent;
    const { edits } = path;
    if (edits === null) return path.node;
    const { before, replacements, after } = edits;
    if (replacements === null && before.length + after.length === 0) return path.node;
    return [...before, ...(replacements ?? [path.node]), ...after];
  }

  private callHandlers(calls: readonly HandlerCall[], path: NodePath): void {
    for (let index = 0; index < calls.length && !path.edits?.replacements; index++) {
      const { participant, handle } = calls[index]!;
      if (participant.pause !== null && participant.pause !== path) continue;
      this.caller = participant;
      handle.call(participant.visitor, path.node, path);
    }
  }

  private resumeVisitors(path: NodePath): void {
    if (this.activeCount === this.participants.length) return;
    for (const participant of this.participants) {
      if (participant.pause !== path) continue;
      participant.pause = null;
      this.activeCount++;
    }
  }

  /** Visits the children of `node`, or those that its replacement retained. */
  private visitDescendants(path: NodePath, node: Node, originals: Originals): void {
    const { edits } = path;
    if (!edits?.replacements) {
      this.visitChildren(path, path.node === node ? originals : collectDescendants(node));
    } else if (edits.replacements.length > 0) {
      const originalNodes = collectDescendants(node);
      const { parentPath, key, index } = path;
      edits.replacements = edits.replacements.flatMap((replacement) =>
        this.visitNode(replacement, parentPath, key, index, originalNodes),
      );
      this.current = path;
    }
  }

  private visitChildren(path: NodePath, originals: Originals): void {
    const { node } = path;
    for (const key of this.getStep(node.type).keys) {
      const value = getChildField(node, key);
      if (value === null || typeof value === 'string' || this.activeCount === 0) continue;
      const result = Array.isArray(value)
        ? this.visitList(value, path, key, originals)
        : toSingleNode(this.visitNode(value as Node, path, key, null, originals));
      // A child's handler may have replaced this node, so copy `path.node` instead of `node`.
      if (result !== value) path.node = { ...path.node, [key]: result };
    }
  }

  private visitList(
    list: readonly (Node | number)[],
    parent: NodePath,
    key: string,
    originals: Originals,
  ): readonly (Node | number)[] {
    let edited: (Node | number)[] | undefined;
    for (let index = 0; index < list.length; index++) {
      const child = list[index]!;
      const isSkipped = typeof child === 'number' || this.activeCount === 0;
      const result = isSkipped ? child : this.visitNode(child, parent, key, index, originals);
      if (edited === undefined) {
        if (result === child) continue;
        edited = list.slice(0, index);
      }
      if (Array.isArray(result)) for (const node of result) edited.push(node);
      else edited.push(result);
    }
    return edited ?? list;
  }
}

function toSingleNode(result: VisitResult): Node | null {
  return Array.isArray(result) ? (result[0] ?? null) : result;
}

function collectDescendants(root: Node): Set<Node> {
  const descendants = new Set<Node>();
  const addDescendant = (node: Node) => descendants.add(node);
  forEachChild(root, addDescendant);
  for (const node of descendants) forEachChild(node, addDescendant);
  return descendants;
}
