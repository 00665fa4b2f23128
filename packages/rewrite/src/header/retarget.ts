import { assertModule, type Diagnostic, type Module } from '@ptx/ast';
import { requirements } from '@ptx/checker';
import { getLaterVersion, isFutureVersion, latestVersion, lookupTarget } from '@ptx/isa-table';
import { lookupVersion, readHeader, type Platform } from '@ptx/isa-table';
import { RewriteError } from '../error.ts';
import {
  collectErrors,
  createRewriteError,
  filterNewErrors,
  isUnmetRequirement,
} from './errors.ts';
import { setPlatform } from './platform.ts';
import { findSemanticChanges } from './semantic-changes.ts';

const RESOURCE_LIMIT_CODES = ['shared-memory-limit', 'constant-memory-limit', 'register-limit'];

/**
 * Changes `.target`, `.version` or both. No instruction is emulated.
 *
 * @param to Without a `version`, the module's version is raised as far as the target requires.
 * @throws {@link RewriteError} if the result would not assemble, would behave differently or cannot
 * be checked. Its `diagnostics` has one entry for each cause.
 * @throws RangeError if the target or version does not exist.
 */
export function retarget(module: Module, to: Pick<Platform, 'target' | 'version'>): Module {
  assertModule(module);
  validatePlatform(to);
  const header = readHeader(module);
  if (header.version === undefined || header.target === undefined) {
    throw new RewriteError('The module has no `.version` and `.target` to change');
  }
  const { target = header.target } = to;
  const version =
    to.version ?? getLaterVersion(header.version, requirements(module, { target }).version);
  if (isFutureVersion(version)) {
    throw new RewriteError(
      `Cannot check PTX ${version} for ${target}: the latest supported version is ${latestVersion}; ` +
        'specify that version or an earlier one',
    );
  }
  const result = setPlatform(module, { target, version });
  const errors = [...findBlockingErrors(module, result), ...findSemanticChanges(module, target)];
  if (errors.length === 0) return result;
  errors.sort((a, b) => a.start - b.start);
  throw createRewriteError(`Cannot retarget to ${target} and PTX ${version}`, result, errors);
}

function validatePlatform({ target, version }: Platform): void {
  if (target === undefined && version === undefined) {
    throw new TypeError('retarget requires to.target or to.version, received neither');
  }
  if (target !== undefined && !lookupTarget(target)) {
    throw new RangeError(`to.target must be a known target, received ${JSON.stringify(target)}`);
  }
  if (version !== undefined && !lookupVersion(version)) {
    throw new RangeError(`to.version must be a PTX version, received ${JSON.stringify(version)}`);
  }
}

function findBlockingErrors(original: Module, result: Module): Diagnostic[] {
  const errors = collectErrors(result);
  if (errors.length === 0) return errors;
  const unrelated = collectErrors(original).filter(
    (error) => !isUnmetRequirement(error) && !RESOURCE_LIMIT_CODES.includes(error.code),
  );
  return filterNewErrors(errors, unrelated);
}
