// Lets a machine with only Node and npm work here: installs with the pinned pnpm, then passes it our arguments.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

function pnpm(...args) {
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    // A global install from a git URL would otherwise make this inner install global too.
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_global: 'false' },
    // Standard output is left to whatever the npm script runs next.
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const calledByPnpmInstall =
  process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!calledByPnpmInstall) {
  pnpm('install', '--frozen-lockfile');
  pnpm(...process.argv.slice(2));
}
