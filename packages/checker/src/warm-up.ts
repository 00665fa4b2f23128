import { build } from '@ptx/ast';
import { runRules } from './rule-runner.ts';
import { rules } from './rules/index.ts';

let idleRun: unknown;

/**
 * Keeps one object of each class of a run alive. When a garbage collection frees the last object of
 * a class, V8 discards the optimized code that depends on it, and the next check is twice as slow.
 */
export function retainIdleRun(): void {
  if (idleRun) return;
  const body = build.block([
    build.variableDeclaration({ space: 'reg', dataType: 'b32', declarators: ['r'] }),
    build.variableDeclaration({ space: 'shared', dataType: 'b32', declarators: ['s'] }),
    build.label('L'),
    build.instruction('mov.b32', ['r', 's']),
  ]);
  const kernel = build.functionDeclaration('k', { kind: 'entry', body });
  idleRun = runRules(rules, [kernel], '', { version: '7.0', target: 'sm_80' });
}
