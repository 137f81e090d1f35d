import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { poetryCache } from '../caches.js';
import { diskTree, type ListedTree, pathFrom } from '../tree.js';
import { normalName } from './project.js';

export const sitePackagesIn = (environment: ListedTree) =>
  environment.folders('lib').map((python) => `lib/${python}/site-packages`);

/** The versions in a virtual environment, by name. Undefined if it is none, or also sees the system's packages. */
export function distributionsIn(environment: string): Map<string, string> | undefined {
  const tree = diskTree(environment);
  const settings = tree.read('pyvenv.cfg');
  if (settings === undefined || /include-system-site-packages\s*=\s*true/.test(settings)) return undefined;
  const names = sitePackagesIn(tree).flatMap((site) => tree.folders(site));
  return new Map(
    names.flatMap((each) => {
      const [, name, version] = /^([^-]+)-([^-]+)(?:-py[\d.]+)?\.(?:dist|egg)-info$/.exec(each) ?? [];
      return name && version ? [[normalName(name), version]] : [];
    }),
  );
}

/** The environment that `poetry run` would use, where that is plain without asking it. */
export function poetryEnvironment(root: string, tree: ListedTree, folder: string, env: NodeJS.ProcessEnv) {
  if (env.VIRTUAL_ENV) return env.VIRTUAL_ENV;
  if (tree.read(pathFrom(folder, '.venv/pyvenv.cfg')) !== undefined) return join(root, folder, '.venv');
  const home = env.POETRY_VIRTUALENVS_PATH || join(poetryCache(env), 'virtualenvs');
  const mark = createHash('sha256')
    .update(realpathSync(join(root, folder)))
    .digest('base64url')
    .slice(0, 8);
  const [name, other] = diskTree(home)
    .folders('')
    .filter((each) => each.includes(`-${mark}-py`));
  return name && !other ? join(home, name) : undefined;
}
