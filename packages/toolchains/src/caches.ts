import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';

/**
 * Where the toolchains write outside a project, as absolute paths that may not exist yet. Folders on the
 * PATH, such as `~/.cargo/bin`, and the tools' own settings are left out: a write there would run unsandboxed.
 */
export function cacheFolders(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): string[] {
  const home = env.HOME || homedir();
  const xdgCache = env.XDG_CACHE_HOME || join(home, '.cache');
  const cache = platform === 'darwin' ? join(home, 'Library/Caches') : xdgCache;
  const data =
    platform === 'darwin' ? join(home, 'Library') : env.XDG_DATA_HOME || join(home, '.local/share');
  const cargo = env.CARGO_HOME || join(home, '.cargo');
  const gopath = env.GOPATH?.split(delimiter)[0] || join(home, 'go');
  const gradle = env.GRADLE_USER_HOME || join(home, '.gradle');
  const folders = [
    env.npm_config_cache || join(home, '.npm'),
    join(data, 'pnpm/store'),
    join(cache, 'pnpm'),
    env.YARN_CACHE_FOLDER || join(cache, 'yarn'),
    join(home, '.yarn/berry'),
    env.COREPACK_HOME || join(xdgCache, 'node/corepack'),
    join(env.BUN_INSTALL || join(home, '.bun'), 'install/cache'),
    env.PIP_CACHE_DIR || join(cache, 'pip'),
    env.UV_CACHE_DIR || join(xdgCache, 'uv'),
    env.POETRY_CACHE_DIR || join(cache, 'pypoetry'),
    join(cargo, 'registry'),
    join(cargo, 'git'),
    env.CARGO_TARGET_DIR,
    env.GOCACHE || join(cache, 'go-build'),
    env.GOMODCACHE || join(gopath, 'pkg/mod'),
    join(gopath, 'pkg/sumdb'),
    join(home, '.m2/repository'),
    join(home, '.m2/wrapper'),
    ...['caches', 'daemon', 'native', 'notifications', 'workers', 'wrapper', '.tmp'].map((name) =>
      join(gradle, name),
    ),
  ];
  return [...new Set(folders.filter((path): path is string => path !== undefined && isAbsolute(path)))];
}
