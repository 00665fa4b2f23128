import { assertNode, is, isModuleItem, isOperand, isSectionEntry, isStatement } from '@ptx/ast';
import type { Comment, Commented, Node, NodeType } from '@ptx/ast';

/** Type guards for the fields that accept many node types. */
const fieldFamilies: Readonly<Record<string, (node: Node) => boolean>> = {
  items: isModuleItem,
  statements: isStatement,
  entries: isSectionEntry,
  operands: isOperand,
};

/** The accepted node types of the other fields, by field name. */
const fieldTypes: Readonly<Record<string, readonly NodeType[]>> = {
  alias: ['Identifier'],
  aliasee: ['Identifier'],
  array: ['Identifier'],
  attributes: ['Attribute'],
  base: ['Identifier', 'GenericAddress', 'SectionReference'],
  blocks: ['CodeBlock'],
  body: ['Block'],
  declarators: ['Declarator'],
  directives: ['FunctionDirective', 'LanguageDirective', 'PragmaDirective'],
  guard: ['Guard'],
  id: ['Identifier'],
  inlinedAt: ['InlinedAt'],
  object: ['Identifier'],
  parameters: ['Parameter'],
  pointer: ['PointerAttribute'],
  predicate: ['Identifier'],
  returns: ['Parameter'],
  second: ['Identifier', 'Sink'],
  symbol: ['Identifier'],
  targets: ['Identifier', 'NameRange'],
};

/** Any field not listed above contains part of an operand, initializer or data directive. */
function isAllowedInField(key: string, node: Node): boolean {
  const types = fieldTypes[key];
  if (types) return is(node, ...types);
  return fieldFamilies[key]?.(node) ?? !(isStatement(node) || isModuleItem(node));
}

/** The fields that may be `null`, as `Parent.key`. */
const optionalFields = [
  'Instruction.guard',
  'Address.base',
  'Address.offset',
  'Declarator.initializer',
  'FileDirective.size',
  'FileDirective.timestamp',
  'FunctionDeclaration.body',
  'LocDirective.inlinedAt',
  'Parameter.pointer',
];

export function isOptionalField(parent: Node | null, key: string | null): boolean {
  return optionalFields.includes(`${parent?.type}.${key}`);
}

/** Returns `nodes` as a list. Throws if a node is not allowed in the field `key`. */
export function validateNodeList(
  nodes: Node | readonly Node[],
  key: string | null,
): readonly Node[] {
  const list: readonly unknown[] = Array.isArray(nodes) ? nodes : [nodes];
  for (const node of list) {
    assertNode(node);
    if (key !== null && !isAllowedInField(key, node)) {
      throw new TypeError(`A node of type ${node.type} is not allowed in \`${key}\``);
    }
  }
  return list as readonly Node[];
}

/** Returns `replacements` with the comments of `original`, unless they contain or override them. */
export function inheritComments(
  original: Node & Commented,
  replacements: readonly Node[],
): readonly Node[] {
  const { leadingComments, trailingComment, start } = original;
  if (!leadingComments && !trailingComment) return replacements;
  const isCopied = start >= 0 && replacements.some((node) => node.start === start);
  if (isCopied || replacements.length === 0) return replacements;
  const result = replacements.slice();
  const transferComment = (index: number, comment: Comment | undefined, field: keyof Commented) => {
    const recipient = result[index]!;
    if (
      !comment ||
      field in recipient ||
      replacements.some((node) => containsComment(node, comment))
    )
      return;
    result[index] = { ...recipient, [field]: original[field] };
  };
  transferComment(0, leadingComments?.[0], 'leadingComments');
  transferComment(result.length - 1, trailingComment, 'trailingComment');
  return result;
}

function containsComment(node: Node & Commented, comment: Comment): boolean {
  if (node.trailingComment === comment || node.leadingComments?.includes(comment)) return true;
  return node.type === 'Block' && node.statements.some((inner) => containsComment(inner, comment));
}
