import { variableLayout } from '@ptx/analysis';
import type { FunctionDeclaration, Module, ModuleItem, VariableDeclaration } from '@ptx/ast';
import { getStorageLayout } from '../parameters/variables.ts';

/** A module symbol, with all its declarations merged. */
export interface LinkSymbol {
  readonly name: string;
  /** The definition, or else the first declaration. A variable has only its own declarator. */
  readonly declaration: FunctionDeclaration | VariableDeclaration;
  readonly strength: 'private' | 'extern' | 'weak' | 'common' | 'strong';
}

export function collectLinkSymbols({ items }: Module): Map<string, LinkSymbol> {
  const symbols = new Map<string, LinkSymbol>();
  const addSymbol = (name: string, declaration: LinkSymbol['declaration']): void => {
    const previous = symbols.get(name);
    const strength = getStrength(declaration);
    if (previous && (strength === 'extern' || isFunctionWithBody(previous.declaration))) return;
    const inheritsLinkage = previous && strength === 'private' && previous.strength !== 'extern';
    symbols.set(name, {
      name,
      declaration,
      strength: inheritsLinkage ? previous.strength : strength,
    });
  };
  for (const item of items) {
    if (item.type === 'FunctionDeclaration') addSymbol(item.id.name, item);
    if (item.type !== 'VariableDeclaration') continue;
    for (const declarator of item.declarators) {
      addSymbol(declarator.id.name, { ...item, declarators: [declarator] });
    }
  }
  return symbols;
}

function isFunctionWithBody(declaration: LinkSymbol['declaration']): boolean {
  return declaration.type === 'FunctionDeclaration' && declaration.body !== null;
}

function getStrength(declaration: LinkSymbol['declaration']): LinkSymbol['strength'] {
  const { linkage } = declaration;
  if (linkage !== null) return linkage === 'visible' ? 'strong' : linkage;
  // The host launches a kernel by name, so it is never private.
  return declaration.type === 'FunctionDeclaration' && declaration.kind === 'entry'
    ? 'strong'
    : 'private';
}

/** Returns the size of a variable in bytes; `null` for a function or an unsized array. */
export function getSymbolSize({ declaration }: LinkSymbol): number | null {
  if (declaration.type === 'FunctionDeclaration') return null;
  return variableLayout(declaration, declaration.declarators[0]!).size;
}

/** Describes how two declarations of one symbol are incompatible, or returns `undefined`. */
export function describeMismatch(first: LinkSymbol, second: LinkSymbol): string | undefined {
  const sizes = [first, second].map(getSymbolSize);
  const comparesSizes =
    !sizes.includes(null) && first.strength !== 'common' && second.strength !== 'common';
  const [a, b] = [first, second].map(({ declaration }, index) => {
    if (declaration.type === 'FunctionDeclaration') return describeSignature(declaration);
    return `a .${declaration.space} variable${comparesSizes ? ` of ${sizes[index]} bytes` : ''}`;
  });
  return a === b ? undefined : `${a} and ${b}`;
}

function describeSignature({ kind, returns, parameters }: FunctionDeclaration): string {
  const [resultSizes, parameterSizes] = [returns, parameters].map((list) =>
    list
      .map((node) => getStorageLayout({ node, dimensions: node.dimensions }).size ?? '[]')
      .join(', '),
  );
  return `a .${kind} with parameter sizes (${parameterSizes}) and result sizes (${resultSizes})`;
}

/** Removes the declarations, definitions and aliases for which `shouldRemove` returns true. */
export function removeSymbols(
  items: readonly ModuleItem[],
  shouldRemove: (name: string, isExtern: boolean) => boolean,
): ModuleItem[] {
  return items.flatMap((item): ModuleItem | [] => {
    if (item.type === 'AliasDirective') return shouldRemove(item.alias.name, false) ? [] : item;
    if (item.type !== 'FunctionDeclaration' && item.type !== 'VariableDeclaration') return item;
    const isExtern = item.linkage === 'extern';
    if (item.type === 'FunctionDeclaration')
      return shouldRemove(item.id.name, isExtern) ? [] : item;
    const declarators = item.declarators.filter(({ id }) => !shouldRemove(id.name, isExtern));
    if (declarators.length === item.declarators.length) return item;
    return declarators.length > 0 ? { ...item, declarators } : [];
  });
}

export function removeExterns(items: readonly ModuleItem[], names: ReadonlySet<string>) {
  return removeSymbols(items, (name, isExtern) => isExtern && names.has(name));
}
