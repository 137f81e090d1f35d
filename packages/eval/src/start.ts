import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '@gatebench/base';
import { placeInConfig } from '@gatebench/config';
import * as z from 'zod';
import { innerPath, text } from './fields.js';
import { isFolder, type Start } from './scratch.js';

/** The keys with which a case or a plan says what its scratch project starts with. */
export const startFields = { tree: text.optional(), copy: z.array(innerPath).default([]) };

/** Resolves those keys of `file`, and refuses any that names nothing. */
export function resolveStart(start: Start, root: string, file: { path: string; shownAs: string }): Start {
  const refuse = (keys: (string | number)[], problem: string, fix: string) =>
    new UserError(problem, { ...placeInConfig(readFileSync(file.path), keys, file.shownAs), fix });
  const tree = start.tree === undefined ? undefined : resolve(dirname(file.path), start.tree);
  if (tree !== undefined && !isFolder(tree)) {
    throw refuse(
      ['tree'],
      `"${start.tree}" is not a folder`,
      'give its path from the folder that this file is in',
    );
  }
  const absent = start.copy.findIndex((path) => !existsSync(join(root, path)));
  if (absent >= 0) {
    throw refuse(
      ['copy', absent],
      `"${start.copy[absent]}" does not exist`,
      'give its path from the project’s root',
    );
  }
  return { copy: start.copy, tree };
}
