import { isModuleItem, isStatement } from '@ptx/ast';
import type {
  Comment,
  Commented,
  Instruction,
  Label,
  LocDirective,
  Node,
  NodeType,
  SectionData,
} from '@ptx/ast';
import { throwInvalidNode } from './print-error.ts';

/** A statement, module item or section entry. */
export type Child = Node & Commented;

/** The children and end comments of a module, function, block or section. */
export interface Body {
  readonly children: readonly Child[];
  readonly endComments: readonly Comment[];
}

export const noComments: readonly Comment[] = [];

export function getBody(node: Node): Body | undefined {
  switch (node.type) {
    case 'Block':
      return { children: node.statements, endComments: node.endComments ?? noComments };
    case 'FunctionDeclaration':
      return node.body ? getBody(node.body) : undefined;
    case 'Section':
      return { children: node.entries, endComments: node.endComments ?? noComments };
    case 'Module':
      return { children: node.items, endComments: node.endComments ?? noComments };
    default:
      return undefined;
  }
}

/** The most frequent statement types in compiler output. */
export type CommonStatement = Instruction | Label | LocDirective | SectionData;

/**
 * Selects the statements for the fast path, which stays fast by seeing few hidden classes. For the
 * same reason instructions are tested separately, and the caller reads `type` only once.
 */
export function isCommonWithoutComments(
  node: Child,
  type: NodeType | undefined,
): node is CommonStatement {
  if (type === 'Instruction') return !node.leadingComments && !node.trailingComment;
  const isCommon = type === 'LocDirective' || type === 'Label' || type === 'SectionData';
  return isCommon && !(node.leadingComments ?? node.trailingComment);
}

/** Rejects non-statements: an operand among statements would merge with the next statement. */
export function assertChild(child: Child | undefined): void {
  if (child?.type === 'Instruction') return;
  if (isStatement(child) || isModuleItem(child) || child?.type === 'SectionData') return;
  throwInvalidNode('a statement', child);
}

export function isMissingBrace(node: Node | undefined): boolean {
  return node?.type === 'Invalid' && node.text === '';
}

/** Whether the tolerant parser found no `}` for the body. */
export function isUnclosed({ children }: Body): boolean {
  return isMissingBrace(children.at(-1));
}

/** Returns the leading comments of `node`, including those attached to a function's body block. */
export function getLeadingComments(node: Child): readonly Comment[] {
  const nodeComments = node.leadingComments ?? noComments;
  if (node.type !== 'FunctionDeclaration' || !node.body) return nodeComments;
  const { leadingComments, trailingComment } = node.body;
  return nodeComments.concat(leadingComments ?? noComments, trailingComment ?? noComments);
}
