import type { Span } from '@ptx/ast';
import { isArchitectureName, listTargetOptions, lookupTarget } from '@ptx/isa-table';
import { defineRule } from '../../rule.ts';
import { findWordSpan } from '../../spans.ts';
import { formatCode } from '../../message-format.ts';

const FIRST_WITH_DOUBLES = 13;
const DEFAULT_MODE = 'texmode_unified';

/** Checks the options of `.target` against each other, the architecture and the module. */
export const targetOptionRule = defineRule({
  codes: ['target-option', 'missing-debug-information'],
  create(context) {
    const { module, header } = context;
    let architecture = header.overrides.target;
    let mode: string | undefined;
    let debug: Span | undefined;

    function checkMode(span: Span, word: string): void {
      // A `.target` in a function body cannot select the texture mode.
      mode ??= context.names.scope.depth > 0 ? DEFAULT_MODE : word;
      if (word === mode) return;
      const message = `${formatCode(word)} conflicts with ${formatCode(mode)}: a module has one texture mode`;
      context.reportError('target-option', span, message);
    }

    function checkOption(span: Span, word: string): void {
      const option = listTargetOptions().find(({ name }) => name === word);
      if (option && word !== DEFAULT_MODE)
        context.checkRequirement(span, {
          feature: formatCode(word),
          version: option.version,
          targets: [],
        });
      if (word === 'debug') debug ??= span;
      if (option && word.startsWith('texmode_')) checkMode(span, word);
      const number = lookupTarget(architecture ?? '')?.number ?? 0;
      if (word === 'map_f64_to_f32' && number >= FIRST_WITH_DOUBLES) {
        const message = `\`map_f64_to_f32\` is only for targets before sm_13; the target is ${architecture}`;
        context.reportError('target-option', span, message);
      }
    }

    return {
      TargetDirective(node) {
        for (const word of node.names) {
          if (isArchitectureName(word)) architecture = header.overrides.target ?? word;
          else checkOption(findWordSpan(module, node, word), word);
        }
      },
      exitModule() {
        if (!debug || module.items.some(({ type }) => type === 'Section')) return;
        if (context.unparsedRegions.containsWord('section')) return;
        const message =
          'The target says `debug`, but the module has no `.section` of debug information';
        context.reportError('missing-debug-information', debug, message);
      },
    };
  },
});
