import { iterateItemsTolerant, PtxSyntaxError } from '@ptx/parser';
import { formatItems } from '@ptx/printer';
import { defineRewriteCommand } from '../framework/index.ts';

export default defineRewriteCommand({
  getHeapUsage: () => ({ factor: 2, isStreaming: true, bytesPerFunction: 0 }),
  rewrite({ text }) {
    const items = iterateItemsTolerant(text);
    const formattedText = [...formatItems(text, items)].join('');
    if (items.diagnostics.length > 0) throw new PtxSyntaxError(text, items.diagnostics);
    return formattedText;
  },
});
