import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { pathWithin } from '@gatebench/base';
import { DEPENDENCY_FOLDERS } from '@gatebench/toolchains';

/** Where installers write the project's absolute path: launchers, and the hooks of an editable Python install. */
const HOLDS_A_PATH =
  /(^|\/)(\.?bin\/[^/]+|[^/]+\.(pth|egg-link)|_[^/]*editable[^/]*\.py|direct_url\.json|pyvenv\.cfg|\.modules\.yaml)$/;
const LARGEST_LAUNCHER = 2 ** 20;
const FILES_PER_BREATH = 500;

/** `text`, with every path into `root` leading into `copy` instead. */
export function relocate(text: string, root: string, copy: string): string {
  const literal = root.replace(/[^\w/]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w.-])${literal}(?![\\w.-])`, 'g'), () => copy);
}

/** The installed dependencies beside any of these files, and Python's metadata, all of which git ignores. */
function dependencyFolders(root: string, files: readonly string[]): string[] {
  const parents = new Set(['.']);
  for (const file of files)
    for (let folder = posix.dirname(file); !parents.has(folder); folder = posix.dirname(folder))
      parents.add(folder);
  const isInstalled = (path: string) =>
    DEPENDENCY_FOLDERS.includes(posix.basename(path)) ||
    path.endsWith('.egg-info') ||
    existsSync(join(root, path, 'pyvenv.cfg'));
  const found = [...parents].flatMap((parent) =>
    readdirSync(join(root, parent), { withFileTypes: true })
      .filter((entry) => !entry.isFile())
      .map(({ name }) => posix.join(parent, name))
      .filter(
        (path) => isInstalled(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory(),
      ),
  );
  return found.filter((path) => !found.some((outer) => path.startsWith(`${outer}/`)));
}

/**
 * Copies these files and the installed dependencies into `copy`. Every file is really copied: through a
 * link of any kind, the tests would import the original source, and an install would change the original.
 */
export async function copyProject(
  root: string,
  copy: string,
  files: readonly string[],
  signal?: AbortSignal,
): Promise<void> {
  let count = 0;

  function copyLink(source: string, path: string): void {
    const text = readlinkSync(source);
    const inner = isAbsolute(text) ? pathWithin(root, text) : pathWithin(root, join(dirname(path), text));
    const outward = inner === undefined ? resolve(dirname(source), text) : join(copy, inner);
    symlinkSync(inner !== undefined && !isAbsolute(text) ? text : outward, join(copy, path));
  }

  async function copyEntry(source: string, path: string, isDependency: boolean): Promise<void> {
    if (++count % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
    const stat = lstatSync(source, { throwIfNoEntry: false });
    const target = join(copy, path);
    if (stat?.isSymbolicLink()) copyLink(source, path);
    else if (stat?.isDirectory()) {
      mkdirSync(target, { recursive: true });
      // A `.git` file would lead git from the copy to the user's index.
      for (const name of readdirSync(source))
        if (name !== '.git') await copyEntry(join(source, name), `${path}/${name}`, isDependency);
    } else if (stat?.isFile()) {
      const mayHoldPath = isDependency && stat.size < LARGEST_LAUNCHER && HOLDS_A_PATH.test(path);
      const bytes = mayHoldPath ? readFileSync(source) : undefined;
      if (bytes?.includes(root) && !bytes.includes(0)) {
        writeFileSync(target, relocate(bytes.toString(), root, copy), { mode: stat.mode });
      } else {
        copyFileSync(source, target, constants.COPYFILE_FICLONE);
        // Python keeps its compiled files only while the source has the same time.
        if (isDependency) utimesSync(target, stat.atime, stat.mtime);
      }
    }
  }

  const folders = dependencyFolders(root, files);
  for (const folder of folders) await copyEntry(realpathSync(join(root, folder)), folder, true);
  const made = new Set<string>();
  for (const path of files) {
    if (folders.some((folder) => `${path}/`.startsWith(`${folder}/`))) continue;
    const parent = dirname(join(copy, path));
    if (!made.has(parent)) mkdirSync(parent, { recursive: true });
    made.add(parent);
    await copyEntry(join(root, path), path, false);
  }
}

/** Our environment, with nothing in it that leads back to the project or its repository. */
export function environmentIn(root: string, copy: string, folder: string): NodeJS.ProcessEnv {
  const leadsBack = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)|CARGO_TARGET_DIR)$/;
  const entries = Object.entries(process.env).filter(([name]) => !leadsBack.test(name));
  const env = Object.fromEntries(entries.map(([name, value = '']) => [name, relocate(value, root, copy)]));
  // An editable install in an environment outside the project points at the original, and this comes first.
  const cwd = join(copy, folder);
  if (['pyproject.toml', 'setup.py'].some((name) => existsSync(join(cwd, name)))) {
    env.PYTHONPATH = [env.PYTHONPATH, existsSync(join(cwd, 'src')) ? join(cwd, 'src') : cwd]
      .filter(Boolean)
      .join(':');
  }
  return env;
}
