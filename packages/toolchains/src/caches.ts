import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';

const GRADLE_FOLDERS = ['caches', 'daemon', 'native', 'notifications', 'workers', 'wrapper', '.tmp'];

function cachesByProgram(env: NodeJS.ProcessEnv, platform: NodeJS.Platform) {
  const home = env.HOME || homedir();
  const xdgCache = env.XDG_CACHE_HOME || join(home, '.cache');
  const cache = platform === 'darwin' ? join(home, 'Library/Caches') : xdgCache;
  const data =
    platform === 'darwin' ? join(home, 'Library') : env.XDG_DATA_HOME || join(home, '.local/share');
  const cargo = env.CARGO_HOME || join(home, '.cargo');
  const gopath = env.GOPATH?.split(delimiter)[0] || join(home, 'go');
  const gradle = env.GRADLE_USER_HOME || join(home, '.gradle');
  return {
    npm: [env.npm_config_cache || join(home, '.npm')],
    corepack: [env.COREPACK_HOME || join(xdgCache, 'node/corepack')],
    pnpm: [join(data, 'pnpm/store'), join(cache, 'pnpm')],
    yarn: [env.YARN_CACHE_FOLDER || join(cache, 'yarn'), join(home, '.yarn/berry')],
    bun: [join(env.BUN_INSTALL || join(home, '.bun'), 'install/cache')],
    python3: [env.PIP_CACHE_DIR || join(cache, 'pip')],
    uv: [env.UV_CACHE_DIR || join(xdgCache, 'uv')],
    poetry: [env.POETRY_CACHE_DIR || join(cache, 'pypoetry')],
    hatch: [
      env.HATCH_CACHE_DIR || join(cache, 'hatch'),
      join(env.HATCH_DATA_DIR || join(data, 'hatch'), 'env'),
    ],
    ccache: [env.CCACHE_DIR || join(cache, 'ccache')],
    pyright: [join(xdgCache, 'pyright-python')],
    'golangci-lint': [env.GOLANGCI_LINT_CACHE || join(cache, 'golangci-lint')],
    staticcheck: [join(cache, 'staticcheck')],
    cargo: [join(cargo, 'registry'), join(cargo, 'git'), env.CARGO_TARGET_DIR ?? ''],
    go: [
      env.GOCACHE || join(cache, 'go-build'),
      env.GOMODCACHE || join(gopath, 'pkg/mod'),
      join(gopath, 'pkg/sumdb'),
    ],
    // Both build tools usually come through a wrapper script in the project.
    java: [
      join(home, '.m2/repository'),
      join(home, '.m2/wrapper'),
      ...GRADLE_FOLDERS.map((name) => join(gradle, name)),
    ],
  };
}

export const poetryCache = (env: NodeJS.ProcessEnv) => cachesByProgram(env, process.platform).poetry[0] ?? '';

/**
 * Where the installed toolchains write outside a project, as absolute paths that may not exist yet. Folders on
 * the PATH, such as `~/.cargo/bin`, and the tools' own settings are left out: a write there would run unsandboxed.
 */
export function cacheFolders(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): string[] {
  const searched = (env.PATH ?? '').split(delimiter);
  const folders = Object.entries(cachesByProgram(env, platform)).flatMap(([program, caches]) =>
    searched.some((folder) => existsSync(join(folder, program))) ? caches : caches.filter(existsSync),
  );
  return [...new Set(folders.filter(isAbsolute))];
}
