import assert from 'node:assert/strict';
import * as analysis from '@ptx/analysis';
import { cloneNode, type Module, type Span } from '@ptx/ast';
import { check, requirements } from '@ptx/checker';
import { decodeText, detectContainer, FatbinError, findModules } from '@ptx/fatbin';
import { lintInlineAsm } from '@ptx/inline-asm';
import * as isa from '@ptx/isa-table';
import * as service from '@ptx/language-service';
import { tokenize, tokensToText } from '@ptx/lexer';
import { lintModule } from '@ptx/lint';
import { parseFragment, parseOutline, parseTolerant, PtxSyntaxError } from '@ptx/parser';
import { print, printTree, toTokens } from '@ptx/printer';
import * as rewrite from '@ptx/rewrite';
import { decodeModule, disassemble, SpirvDecodeError } from '@ptx/spirv-printer';
import { transform, walk } from '@ptx/visitor';
import {
  describeDifference,
  checkFormatStability,
  checkRoundTrip,
} from '../conformance/invariants.ts';
import { readBinaryFixture } from '../testing/index.ts';
import type { InputKind } from './seeds.ts';

/** One input. Text is parsed once, for all the targets. */
export class MutatedInput {
  #parsed: (ReturnType<typeof parseTolerant> & { text: string }) | undefined;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get parsed() {
    if (this.#parsed) return this.#parsed;
    const text = Buffer.from(this.bytes).toString();
    return (this.#parsed = { text, ...parseTolerant(text) });
  }
}

/** Runs one package on an input, and throws if an invariant is violated. */
type Target = (input: MutatedInput) => void;

function assertNoViolation(violation: string | undefined): void {
  if (violation) assert.fail(violation);
}

/** Runs `action`, which may reject its input by throwing `errorClass`. */
function ignoreError<T>(
  errorClass: abstract new (...args: never[]) => Error,
  action: () => T,
): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof errorClass) return undefined;
    throw error;
  }
}

function assertSpansInText(text: string, spans: readonly Span[]): void {
  for (const { start, end } of spans) {
    assert.ok(start >= 0 && start <= end && end <= text.length, 'a span is outside the text');
  }
}

const testRoundTrip: Target = ({ parsed: { text, module } }) =>
  assertNoViolation(checkRoundTrip(module, text));

const testLexer: Target = ({ parsed: { text } }) =>
  assertNoViolation(describeDifference(text, tokensToText(tokenize(text))));

const testParser: Target = ({ parsed: { text, diagnostics } }) => {
  assertSpansInText(text, diagnostics);
  const outline = ignoreError(PtxSyntaxError, () => parseOutline(text));
  assert.ok(outline || diagnostics.length > 0, 'parseOutline rejects text that parse accepts');
  ignoreError(PtxSyntaxError, () =>
    parseFragment(text.slice(text.indexOf('{') + 1, text.lastIndexOf('}'))),
  );
};

const testPrinter: Target = ({ parsed: { text, module, diagnostics } }) => {
  printTree(module);
  if (diagnostics.length > 0) return;
  assertNoViolation(checkFormatStability(module, text));
  toTokens(module);
  assert.deepEqual(
    parseTolerant(print(cloneNode(module))).diagnostics,
    [],
    'the printed clone has syntax errors',
  );
};

const testVisitor: Target = ({ parsed: { text, module } }) => {
  const copied = transform(module, { Instruction: (node, path) => path.replaceWith({ ...node }) });
  assertNoViolation(checkRoundTrip(copied, text));
};

const testIsaTable: Target = ({ parsed: { module } }) =>
  walk(module, {
    Instruction(node) {
      isa.describe(node);
      isa.memoryAccesses(node);
      const decoded = isa.decode(node);
      if (decoded) assert.equal(isa.decode(isa.encode(decoded))?.mnemonic, decoded.mnemonic);
    },
  });

const testAnalysis: Target = ({ parsed: { module } }) => {
  analysis.resolveNames(module);
  analysis.summarize(module);
  analysis.statistics(module);
  analysis.query(module, 'ld');
  for (const graph of analysis.controlFlowGraphs(module)) {
    analysis.postDominators(graph);
    analysis.toDot(graph);
  }
};

const testChecker: Target = ({ parsed: { text, module } }) => {
  assertSpansInText(text, check(module));
  requirements(module);
};

const REWRITES: readonly ((module: Module) => Module)[] = [
  rewrite.stripDebug,
  rewrite.normalize,
  (module) => rewrite.dropUnused(module),
  (module) => rewrite.retarget(module, { target: 'sm_90' }),
  (module) =>
    rewrite.rewrite(module, ({ functions }) => {
      for (const fn of functions)
        fn.insertAtExits(rewrite.ptx`mov.u32 ${fn.addRegister('u32')}, 0;`);
    }),
];

const testRewrite: Target = ({ parsed: { text, module, diagnostics } }) => {
  if (diagnostics.length > 0) return;
  const result = ignoreError(rewrite.RewriteError, () =>
    REWRITES[text.length % REWRITES.length]!(module),
  );
  if (!result) return;
  assert.deepEqual(
    parseTolerant(print(result)).diagnostics,
    [],
    'the rewritten module has syntax errors',
  );
  if (text.length % 4 === 0) ignoreError(rewrite.RewriteError, () => rewrite.diff(module, result));
};

const POSITION_FEATURES = [
  service.hover,
  service.complete,
  service.signatureHelp,
  service.definition,
  service.references,
];
const DOCUMENT_FEATURES = [
  service.diagnose,
  service.highlight,
  service.symbols,
  service.foldingRanges,
  service.formatEdits,
  service.sourceLinks,
];

const testLanguageService: Target = ({ parsed: { text, diagnostics } }) => {
  const document = service.createDocument(text);
  const offset = diagnostics[0]?.start ?? ((text.length * 7919) % 1009) % (text.length + 1);
  POSITION_FEATURES[text.length % POSITION_FEATURES.length]!(document, offset);
  DOCUMENT_FEATURES[text.length % DOCUMENT_FEATURES.length]!(document);
};

const testLint: Target = ({ parsed: { text, module } }) =>
  assertSpansInText(text, lintModule(module));

const testInlineAsm: Target = ({ bytes }) => {
  const text = Buffer.from(bytes).toString();
  const language = (['cuda', 'cuda', 'rust', 'python'] as const)[text.length % 4]!;
  assertSpansInText(text, lintInlineAsm(text, { language }));
};

const testFatbin: Target = ({ bytes }) => {
  const readFile = () => readBinaryFixture('libkernels.a').bytes;
  const kind = detectContainer(bytes);
  ignoreError(FatbinError, () => {
    if (kind === undefined) return decodeText(bytes);
    for (const module of findModules(bytes, { readFile })) ignoreError(FatbinError, module.text);
  });
};

const testSpirvPrinter: Target = ({ bytes }) =>
  void ignoreError(SpirvDecodeError, () =>
    bytes.length % 3 === 0 ? decodeModule(bytes) : disassemble(bytes),
  );

/** The targets for each kind of input, by the name of their package. */
export const targets: Record<InputKind, Record<string, Target>> = {
  text: {
    'round trip': testRoundTrip,
    lexer: testLexer,
    parser: testParser,
    printer: testPrinter,
    visitor: testVisitor,
    'isa-table': testIsaTable,
    analysis: testAnalysis,
    checker: testChecker,
    lint: testLint,
    rewrite: testRewrite,
    'language-service': testLanguageService,
  },
  container: { fatbin: testFatbin },
  source: { 'inline-asm': testInlineAsm },
  spirv: { 'spirv-printer': testSpirvPrinter },
};
