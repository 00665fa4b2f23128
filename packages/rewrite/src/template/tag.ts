import { build, cloneNode, is, isOperand } from '@ptx/ast';
import type { Block, Identifier, Module, Node, Statement } from '@ptx/ast';
import { parse, parseFragment } from '@ptx/parser';
import { describeValue } from '../describe-value.ts';
import { avoidCapture } from '../names/hygiene.ts';
import { forEachIdentifier } from '../tree.ts';
import { compileTemplate, type Fill } from './compile.ts';
import {
  classifyHole,
  findHolePositions,
  flattenSplice,
  type HolePosition,
  type Splice,
} from './holes.ts';
import { parseWithMarkers } from './markers.ts';

/**
 * Creates statements from a template. A substitution is a name, a number, a node or an array of
 * those, and is never parsed. Substituted operands and parsed statements keep their bindings: a
 * label or variable of the template that would capture one of their names is renamed.
 *
 * @throws TypeError if a substitution is not valid at its position.
 * @throws PtxSyntaxError if the literal text does not parse.
 *
 * @example
 * ```ts
 * import { print } from '@ptx/printer';
 * import { ptx } from '@ptx/rewrite';
 *
 * const [load] = ptx`ld.global.v${2}.f32 {${['%f1', '%f2']}}, [%rd1+${8}];`;
 * console.log(print(load!));
 * ```
 * ```text
 * ld.global.v2.f32 {%f1, %f2}, [%rd1+8];
 * ```
 */
export function ptx(strings: TemplateStringsArray, ...values: readonly Splice[]): Statement[] {
  const { statements } = getFill(strings, values, parseStatements)(values) as Block;
  if (statements.every(({ type }) => type === 'Instruction')) return statements as Statement[];
  let splicedNames: Set<Identifier> | undefined;
  const isExternal = (id: Identifier): boolean =>
    id.start >= 0 || (splicedNames ??= collectOperandNames(values)).has(id);
  return avoidCapture(statements, isExternal) as Statement[];
}

/** Creates a module from a template, with the same substitutions as {@link ptx}. */
export function ptxModule(strings: TemplateStringsArray, ...values: readonly Splice[]): Module {
  return getFill(strings, values, parseModule)(values) as Module;
}

/** Returns the identifiers in substituted operands and guards, except those also given as strings. */
function collectOperandNames(values: readonly Splice[]): Set<Identifier> {
  const elements = flattenSplice(values);
  const names = new Set<Identifier>();
  for (const value of elements) {
    if (!isOperand(value) && !is(value, 'Guard')) continue;
    forEachIdentifier(value, (id) => elements.includes(id.name) || names.add(id));
  }
  return names;
}

const parseStatements = (text: string): Node => build.block(parseFragment(text));
const parseModule = (text: string): Node => cloneNode(parse(text));

interface Template {
  readonly segments: readonly string[];
  readonly positions: readonly HolePosition[];
  /** One compiled variant for each combination of holes. */
  readonly variants: Map<string, Fill>;
}

/** Like a regular expression literal, each template literal in the program is compiled once. */
const templates = /* @__PURE__ */ new WeakMap<TemplateStringsArray, Template>();

function getFill(
  strings: TemplateStringsArray,
  values: readonly Splice[],
  parseText: (text: string) => Node,
): Fill {
  if (!Array.isArray(strings)) {
    throw new TypeError(
      `ptx and ptxModule are template tags, as in ptx\`ret;\`, received ${describeValue(strings)}; parse text with @ptx/parser`,
    );
  }
  const { segments, positions, variants } = templates.getOrInsertComputed(strings, createTemplate);
  const holes = values.map((value, index) => classifyHole(value, positions[index]!));
  return variants.getOrInsertComputed(holes.join(), () =>
    compileTemplate(parseWithMarkers(segments, holes, parseText), holes),
  );
}

function createTemplate(strings: TemplateStringsArray): Template {
  const segments = strings.map((segment, index) => segment ?? strings.raw[index] ?? '');
  return { segments, positions: findHolePositions(segments), variants: new Map() };
}
