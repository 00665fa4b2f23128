import type { Identifier, Span, Statement } from '@ptx/ast';
import type { ScannedVariant } from '../hosts/host.ts';
import { mapSpan } from '../mapped-text.ts';
import type { HostLanguage } from '../types.ts';
import { createFragment, type Fragment } from './fragment.ts';
import { parseTemplate, type ParsedTemplate } from './template.ts';

/** A declaration or label that is visible outside its statement. */
export interface ExportedName {
  readonly id: Identifier;
  /** The `N` of `name<N>`. */
  readonly count: number | null;
  /** PTX that declares the name. */
  readonly declaration: string;
  readonly isLabel: boolean;
  /** The depth of its scope, relative to the start of the statement. */
  readonly depth: number;
}

/** A variant that is resolved and parsed. */
export interface Unit extends ParsedTemplate {
  readonly variant: ScannedVariant;
  readonly fragment: Fragment;
  readonly exports: readonly ExportedName[];
}

/** Returns `undefined` if the variant cannot be checked. */
export function createUnit(variant: ScannedVariant, language: HostLanguage): Unit | undefined {
  if (variant.uncheckedReason) return undefined;
  const { substitutions, errors } = parseTemplate(variant, language);
  const isResolved = substitutions.every(
    (part) =>
      part.kind !== 'operand' || !['text', 'unknown'].includes(variant.operands[part.index]!.kind),
  );
  if (!isResolved) return undefined;
  const fragment = createFragment(variant, substitutions, {
    isFileScope: !variant.context.function,
  });
  return { variant, substitutions, errors, fragment, exports: findExports(fragment) };
}

function findExports({
  module,
  body,
  closedScopeCount,
  function: wrapper,
}: Fragment): ExportedName[] {
  const exports: ExportedName[] = [];
  const visitStatement = (node: Statement, depth: number): void => {
    if (node.type !== 'Block' && (node.start < body.start || node.start >= body.end)) return;
    if (node.type === 'Block' && (node.start < body.start || node.end > body.end)) {
      for (const child of node.statements) visitStatement(child, depth + 1);
    } else if (node.type === 'VariableDeclaration') {
      const prefix = module.source.slice(node.start, node.declarators[0]?.start);
      for (const { id, count, start, end } of node.declarators) {
        const declaration = `${prefix}${module.source.slice(start, end)};`;
        exports.push({ id, count, declaration, isLabel: false, depth });
      }
    } else if (node.type === 'Label') {
      exports.push({
        id: node.id,
        count: null,
        declaration: `${node.id.name}:`,
        isLabel: true,
        depth,
      });
    } else if ('id' in node) {
      const declaration =
        node.type === 'CallPrototype' ? module.source.slice(node.start, node.end) : '';
      exports.push({ id: node.id, count: null, declaration, isLabel: false, depth });
    }
  };
  if (wrapper?.body) visitStatement(wrapper.body, -2 - closedScopeCount);
  else for (const item of module.items) visitStatement(item as Statement, 0);
  return exports;
}

/** Maps a span of a fragment to the host file. A span after the template maps to its end. */
export function mapToHost(
  { template }: ScannedVariant,
  { code, body }: Fragment,
  span: Span,
): Span | undefined {
  const end = Math.min(span.end, body.end);
  const start =
    span.start > body.end || (span.start === body.end && span.end > end) ? end - 1 : span.start;
  const templateSpan = start < body.start ? undefined : mapSpan(code, { start, end });
  return templateSpan && mapSpan(template, templateSpan);
}
