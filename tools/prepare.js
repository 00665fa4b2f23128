// Bundles ptxkit when npm installs this repository from git. npm knows nothing of the workspace,
// so pnpm fetches what the bundle needs. Under pnpm there is nothing to do: its scripts build.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The outer npm's `--global`, `--omit` and the like must not reach the inner commands.
  const outer = /^npm_config_(global|prefix|local_prefix|location|omit|dry_run)$|^NODE_ENV$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  const pnpm = (args) =>
    execSync(`npx -y ${packageManager} ${args}`, {
      env: { ...env, CI: 'true' },
      stdio: ['ignore', 2, 2],
    });
  pnpm('install --frozen-lockfile');
  pnpm('--filter @ptx/cli run build');
}
