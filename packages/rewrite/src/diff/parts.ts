import { variableLayout } from '@ptx/analysis';
import type { FunctionDeclaration, Module, ModuleItem, Node, VariableDeclaration } from '@ptx/ast';
import { print } from '@ptx/printer';
import { isDebugInformation } from '../strip-debug.ts';
import type { Difference } from './types.ts';

/** The unit of comparison: the header, or the declarations of one variable or function. */
export interface Part {
  readonly kind: Difference['kind'];
  readonly items: readonly ModuleItem[];
}

type Declaration = FunctionDeclaration | VariableDeclaration;

/** Returns the parts of a module by name. The header is first, and its name is `null`. */
export function splitIntoParts(module: Module): Map<string | null, Part> {
  const headerItems: ModuleItem[] = [];
  const symbols = new Map<string, Declaration[]>();
  for (const item of module.items) {
    if (item.type === 'FunctionDeclaration') symbols.getOrInsert(item.id.name, []).push(item);
    else if (item.type === 'VariableDeclaration') {
      for (const declarator of item.declarators) {
        symbols.getOrInsert(declarator.id.name, []).push({ ...item, declarators: [declarator] });
      }
    } else if (!isDebugInformation(item) && item.type !== 'LineMarker') headerItems.push(item);
  }
  const parts = new Map<string | null, Part>([[null, { kind: 'header', items: headerItems }]]);
  for (const [name, declarations] of symbols) parts.set(name, createSymbolPart(declarations));
  return parts;
}

/** Omits each redeclaration that specifies nothing beyond the primary declaration. */
function createSymbolPart(declarations: readonly Declaration[]): Part {
  const primary =
    declarations.find(isDefining) ??
    declarations.reduce((a, b) => (getAlignment(b) > getAlignment(a) ? b : a));
  const kind = 'kind' in primary ? (primary.kind === 'entry' ? 'kernel' : 'function') : 'variable';
  if (declarations.length === 1) return { kind, items: declarations };
  const primaryFacts = listFacts(primary);
  const addsInformation = (node: Declaration): boolean =>
    isDefining(node) ||
    getAlignment(node) > getAlignment(primary) ||
    !listFacts(node).isSubsetOf(primaryFacts);
  return { kind, items: declarations.filter((node) => node === primary || addsInformation(node)) };
}

function isDefining(node: Declaration): boolean {
  return node.type === 'FunctionDeclaration' ? node.body !== null : node.linkage !== 'extern';
}

function getAlignment(node: Declaration): number {
  return node.type === 'VariableDeclaration' ? variableLayout(node, node.declarators[0]!).align : 0;
}

/** Returns one string for each property that a declaration specifies, except for its alignment. */
function listFacts(node: Declaration): Set<string> {
  const formatNode = (child: Node): string => print(child, { name: () => '_' });
  const facts = new Set(node.attributes.map(formatNode));
  if (node.type === 'FunctionDeclaration') {
    const { linkage, kind, returns, parameters, directives } = node;
    if (linkage !== null) facts.add(linkage);
    facts.add(`${kind} (${returns.map(formatNode)}) (${parameters.map(formatNode)})`);
    return facts.union(new Set(directives.map(formatNode)));
  }
  const { dimensions, count } = node.declarators[0]!;
  facts.add(
    `${node.space} ${node.bank} ${node.vector} ${node.dataType} ${count} ${dimensions.length}`,
  );
  dimensions.forEach((size, index) => size === null || facts.add(`${index}: ${size}`));
  // `.extern` agrees with any definition that has linkage.
  return node.linkage === null ? facts : facts.add('linkage');
}
