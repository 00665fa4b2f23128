import type { Span } from '@ptx/ast';
import { createSyntaxError } from './messages.ts';
import type { Reader } from './reader.ts';

const messagesByType: Readonly<Record<string, string>> = {
  VersionDirective: '`.version` must appear once, at the start of a module',
  TargetDirective: '`.target` must appear directly after `.version`',
  AddressSizeDirective: '`.address_size` must appear once, directly after `.target`',
};

/**
 * Returns a function that receives each item in order and reports misplaced header directives.
 * An incomplete header is left to the checker, because ptxas reports a semantic error for it first.
 */
export function createHeaderOrderCheck(reader: Reader): (item: Span & { type: string }) => void {
  let itemCount = 0;
  let previousType = '';
  let hasHeader = false;
  return ({ type, start, end }) => {
    if (type === 'LineMarker') return;
    const message = messagesByType[type];
    if (hasHeader && message !== undefined && !canFollow(type, previousType)) {
      reader.reportError(createSyntaxError('misplaced-directive', message, start, end));
    }
    if (++itemCount === 2) {
      hasHeader = previousType === 'VersionDirective' && type === 'TargetDirective';
    }
    previousType = type;
  };
}

function canFollow(type: string, previousType: string): boolean {
  if (previousType === 'Invalid') return true;
  const followsHeader = previousType === 'VersionDirective' || previousType === 'TargetDirective';
  return followsHeader && type !== 'VersionDirective';
}
