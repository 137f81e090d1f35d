import { mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { sealedCache } from '@gatebench/base';
import { entryAt } from '../layer.js';
import { remove } from '../place.js';
import type { Layer, Project, Stage } from '../stage.js';
import { environmentIn } from './environment.js';
import { mirror } from './mirror.js';
import { lendRepository, repositoryOf } from './repository.js';

/** A link above the file would lead the write out of the copy. */
export function makeFolders(copy: string, folder: string): void {
  if (folder === '.') return;
  makeFolders(copy, dirname(folder));
  if (entryAt(join(copy, folder))?.isDirectory()) return;
  remove(join(copy, folder));
  mkdirSync(join(copy, folder));
}

function apply({ files, written, removed }: Layer, copy: string): void {
  for (const path of removed) remove(join(copy, path));
  for (const path of written) {
    makeFolders(copy, dirname(path));
    remove(join(copy, path));
    renameSync(join(files, path), join(copy, path));
  }
}

/** Makes this worktree's one kept copy like the project, and says where it is. */
export async function updateCopy(project: Project, place: string): Promise<string> {
  const repository = await repositoryOf(project.root);
  const top = join(place, 'copy', basename(repository?.top ?? project.root));
  const copy = resolve(top, repository?.prefix ?? '');
  const kept = sealedCache<[string, string][]>(place, 'stamps');
  const known = new Map(kept.get(copy));
  const stamps = await mirror(project, copy, known);
  if (stamps.size !== known.size || [...stamps].some(([path, stamp]) => known.get(path) !== stamp))
    kept.set(copy, [...stamps]);
  if (repository) await lendRepository(repository, top);
  return copy;
}

export async function copyStage(project: Project, layer: Layer, place: string): Promise<Stage> {
  const copy = await updateCopy(project, place);
  apply(layer, copy);
  return { root: copy, env: await environmentIn(copy, project), files: copy };
}
