import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root, withTemporaryDirectory } from '../testing/index.ts';
import { runAsUser } from './published.ts';

// npm clones the repository, so this tests the last commit and not the working tree.
test('npm i git+file://<checkout> installs a working ptxkit', () => {
  withTemporaryDirectory({ 'package.json': '{ "private": true }' }, (project) => {
    runAsUser(project, 'npm', 'install', '--no-audit', '--no-fund', `git+${pathToFileURL(root)}`);
    const ptxkit = join(project, 'node_modules', '.bin', 'ptxkit');
    const examples = join(root, 'examples', 'ptx');
    const reports = runAsUser(project, ptxkit, 'info', '--json', '--jobs', '2', examples);
    expect(JSON.parse(reports)).toContainEqual(
      expect.objectContaining({ kernels: [expect.objectContaining({ name: 'saxpy' })] }),
    );
  });
});
