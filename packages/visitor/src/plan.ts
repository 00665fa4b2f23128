import { childKeys, isModuleItem, isSectionEntry, isStatement } from '@ptx/ast';
import type { Node, NodeType } from '@ptx/ast';
import { assertVisitor } from './validate.ts';
import type { EditPath, Handler, Transformer } from './types.ts';

/** One visitor of a pass. Each visitor skips and stops independently. */
export interface Participant {
  readonly visitor: Transformer;
  /**
   * The path whose children are being skipped, or `'stopped'`; `null` while the visitor is active.
   */
  pause: object | 'stopped' | null;
}

export interface HandlerCall {
  readonly participant: Participant;
  readonly handle: (node: Node, path: EditPath) => void;
}

/** The handlers and child fields of a pass for one node type. */
export interface Step {
  readonly enter: readonly HandlerCall[];
  readonly exit: readonly HandlerCall[];
  /** The fields that can contain a node with a handler. */
  readonly keys: readonly string[];
}

const fieldsWithStatements: Partial<Record<NodeType, readonly string[]>> = {
  Module: ['items'],
  FunctionDeclaration: ['directives', 'body'],
  Block: ['statements'],
  Section: ['entries'],
};

/** Returns a function that creates and caches the step for each node type. */
export function planPass(participants: readonly Participant[]): (type: NodeType) => Step {
  for (const { visitor } of participants) assertVisitor(visitor);
  const visitsAllNodes = participants.some(({ visitor }) => visitor.enter ?? visitor.exit);
  const handledTypes = participants.flatMap(({ visitor }) => getHandledTypes(visitor));
  const visitsStatementParts = visitsAllNodes || !handledTypes.every(isContainerChildType);
  const visitsSections = handledTypes.some((type) => isSectionEntry({ type }));
  const steps = new Map<NodeType, Step>();

  function getKeysToVisit(type: NodeType): readonly string[] {
    if (visitsStatementParts) return childKeys[type];
    return type === 'Section' && !visitsSections ? [] : (fieldsWithStatements[type] ?? []);
  }

  return (type) => {
    let step = steps.get(type);
    if (step === undefined) {
      if (!Object.hasOwn(childKeys, type))
        throw new TypeError(`Cannot visit a node of type ${type}`);
      const enter = participants.flatMap((participant) =>
        getHandlerCalls(participant, type, 'enter'),
      );
      const exit = participants.flatMap((participant) =>
        getHandlerCalls(participant, type, 'exit'),
      );
      steps.set(type, (step = { enter, exit, keys: getKeysToVisit(type) }));
    }
    return step;
  };
}

function getHandledTypes(visitor: Transformer): NodeType[] {
  return (Object.keys(childKeys) as NodeType[]).filter((type) => visitor[type] !== undefined);
}

function isContainerChildType(type: NodeType): boolean {
  const sample = { type };
  return type === 'Module' || isStatement(sample) || isModuleItem(sample) || isSectionEntry(sample);
}

function getHandlerCalls(
  participant: Participant,
  type: NodeType,
  phase: 'enter' | 'exit',
): HandlerCall[] {
  const { visitor } = participant;
  const handler = visitor[type] as Handler<Node, EditPath> | undefined;
  const specific = typeof handler === 'function' ? { enter: handler, exit: undefined } : handler;
  const handlers = [visitor[phase], specific?.[phase]].filter((handle) => handle !== undefined);
  if (phase === 'exit') handlers.reverse();
  return handlers.map((handle) => ({ participant, handle }));
}
