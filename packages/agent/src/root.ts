import { realpathSync } from 'node:fs';
import { findUp, UserError } from '@gatebench/base';
import { ADAPTER_FILE, CORE_ENTRY, findRoot, openProject, type Project } from '@gatebench/project';

/** The project above the first of these folders that has one. It stays a project if its adapter is broken or deleted. */
export function rootFrom(...folders: [string, ...string[]]): string {
  for (const folder of folders) {
    const found = findRoot(folder) ?? findUp(folder, CORE_ENTRY);
    if (found !== undefined) return realpathSync(found);
  }
  throw new UserError(`there is no ${ADAPTER_FILE} in ${folders[0]} or any folder above`, {
    fix: 'run `gatebench init` at the root of the project',
  });
}

export async function projectAt(root: string): Promise<Project> {
  if (findRoot(root) === root) return openProject(root);
  throw new UserError('does not exist', { path: ADAPTER_FILE, fix: 'restore it' });
}
