import { getLaunchBounds, getTargetLimits, type TargetLimits } from '@ptx/isa-table';
import type { Rule } from '../rule.ts';
import { findBlockSizeDirective } from '../values/block-shape.ts';

const LIMIT_UNITS: Partial<Record<keyof TargetLimits, string>> = {
  maxThreadsPerSm: 'threads per multiprocessor',
  maxBlocksPerSm: 'blocks per multiprocessor',
  maxRegistersPerThread: 'registers per thread',
};

export const ignoredLaunchBounds: Rule<'ignored-launch-bounds'> = {
  code: 'ignored-launch-bounds',
  description: "A kernel's launch bounds exceed a limit of the target.",
  messages: {
    ignored:
      'ptxas ignores `.{{directive}}`, because the launch bounds exceed the {{limit}} {{unit}} of {{target}}',
    unlaunchable:
      '`.{{directive}}` specifies {{threadCount}} threads, but a block of {{target}} has at most {{limit}}',
  },
  create: (context) => ({
    analyzeFunction({ node: kernel }) {
      const { target = '' } = context.platform;
      const limits = getTargetLimits(target);
      if (kernel.kind !== 'entry' || !limits) return;
      const { ignoredDirectives, threadCount = 0 } = getLaunchBounds(kernel, target);
      for (const { directive, limitName, limit } of ignoredDirectives) {
        const data = { directive: directive.name, limit, unit: LIMIT_UNITS[limitName], target };
        context.report({ node: directive, messageId: 'ignored', data });
      }
      const bound = findBlockSizeDirective(kernel);
      const limit = limits.maxThreadsPerBlock;
      const isIgnored = ignoredDirectives.some(({ directive }) => directive === bound);
      if (!bound || threadCount <= limit || isIgnored) return;
      context.report({
        node: bound,
        messageId: 'unlaunchable',
        data: { directive: bound.name, threadCount, limit, target },
      });
    },
  }),
};
