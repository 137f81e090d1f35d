import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { remembered } from '@gatebench/base';
import ignore from 'ignore';
import { diskTree, pathFrom, type Tree, upFrom } from '../tree.js';
import { readHints } from './ci.js';
import type { Survey } from './types.js';

const MOST_FILES = 20_000;
const NOT_THE_PROJECT = /^(\.git|node_modules|\.venv|__pycache__)$/;

export const has = (tree: Tree, folder: string, ...anyOf: string[]) =>
  anyOf.some((name) => tree.read(pathFrom(folder, name)) !== undefined);

export function openSurvey(root: string, env: NodeJS.ProcessEnv): Survey {
  const tree = diskTree(root);
  const rulesIn = remembered((folder: string) => {
    const text = tree.read(pathFrom(folder, '.gitignore'));
    return text ? ignore({ ignorecase: false }).add(text) : undefined;
  });

  function isIgnored(path: string): boolean {
    for (const folder of upFrom(pathFrom(path, '..'))) {
      const result = rulesIn(folder)?.test(folder ? path.slice(folder.length + 1) : path);
      if (result?.ignored || result?.unignored) return result.ignored;
    }
    return false;
  }

  const filesBelow = remembered((top: string) => {
    const files: string[] = [];
    const folders = [top];
    for (const folder of folders) {
      if (files.length > MOST_FILES) break;
      const inner = tree.folders(folder).filter((name) => !NOT_THE_PROJECT.test(name));
      files.push(
        ...tree
          .files(folder)
          .map((name) => pathFrom(folder, name))
          .filter((path) => !isIgnored(path)),
      );
      folders.push(...inner.map((name) => pathFrom(folder, name)).filter((path) => !isIgnored(`${path}/`)));
    }
    return files;
  });

  const searched = (env.PATH ?? '').split(delimiter);
  const isOnPath = (program: string) => searched.some((folder) => existsSync(join(folder, program)));
  return { tree, ci: readHints(tree), isIgnored, filesBelow, isOnPath };
}
