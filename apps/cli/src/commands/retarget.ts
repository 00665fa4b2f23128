import { parse } from '@ptx/parser';
import { print } from '@ptx/printer';
import { retarget } from '@ptx/rewrite';
import { defineRewriteCommand, UsageError } from '../framework/index.ts';
import { validatePlatformOptions, type PlatformOptions } from '../views/platform.ts';

export default defineRewriteCommand<PlatformOptions>({
  configure: (command) =>
    command
      .option('-t, --target <sm>', 'the new .target, such as sm_80')
      .option(
        '--ptx-version <version>',
        'the new .version; by default, the minimum that the target requires or the current one',
      ),

  validateOptions(options) {
    if (options.target === undefined && options.ptxVersion === undefined) {
      throw new UsageError('specify --target, --ptx-version or both');
    }
    validatePlatformOptions(options);
  },

  rewrite: ({ text }, { target, ptxVersion }) =>
    print(retarget(parse(text), { target, version: ptxVersion })),
});
