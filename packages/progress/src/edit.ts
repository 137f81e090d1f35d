import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { someOf, UserError, type Verdict, withLock, writeAtomic } from '@gatebench/base';
import { appendYamlItem, setYamlValue } from '@gatebench/config/edit';
import { commandFor, PROGRESS_FILE, type Project, SPARE_PROGRESS_FILE } from '@gatebench/project';
import { digestOfFiles, noteAdded } from './added.js';
import { checksumOf, parseItems } from './file.js';
import { EMPTY_PROGRESS, type ProgressPlace, readProgress } from './items.js';
import type { WorkItem } from './work-item.js';

export { earlierCriteria, isUntouched } from './added.js';

const LONGEST_TITLE = 500;
const WORDS_IN_ID = 5;

interface Opened {
  path: string;
  bytes: Buffer;
  items: WorkItem[];
}

function open(root: string): Opened {
  const found = readProgress(root);
  if (found) return { ...found, items: parseItems(found.bytes, found.path) };
  const path = [PROGRESS_FILE, SPARE_PROGRESS_FILE].find((name) => !existsSync(join(root, name)));
  if (path) return { path, bytes: Buffer.from(EMPTY_PROGRESS), items: [] };
  throw new UserError('has no `gatebench: 1` line, so it is not a list of our work items', {
    path: SPARE_PROGRESS_FILE,
    fix: 'add that line, or move the file away',
  });
}

function rewrite({ root, evidenceDir }: ProgressPlace, change: (file: Opened) => Buffer): Promise<void> {
  return withLock(join(evidenceDir, 'progress-lock'), {}, async () => {
    const file = open(root);
    const bytes = change(file);
    if (!bytes.equals(file.bytes)) writeAtomic(join(root, file.path), bytes);
  });
}

/** Made from the title and not counted up, so that two branches seldom pick the same one. */
function idFor(title: string, items: WorkItem[]): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,23}/gu) ?? ['item'];
  const stem = words.slice(0, WORDS_IN_ID).join('-');
  const taken = new Set(items.map(({ id }) => id));
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}

/** Adds an open item, and resolves to its id. */
export async function addItem(project: Project, given: string, criteria?: string): Promise<string> {
  const title = given.trim().replace(/\s+/g, ' ');
  if (title === '' || title.length > LONGEST_TITLE) {
    throw new UserError(`a title needs 1 to ${LONGEST_TITLE} characters`, {
      fix: 'say in a line what is to be done',
    });
  }
  const digest = await digestOfFiles(project);
  let id = '';
  await rewrite(project, ({ path, bytes, items }) => {
    id = idFor(title, items);
    return appendYamlItem(
      bytes,
      ['items'],
      { id, title, status: 'open', ...(criteria && { criteria }) },
      path,
    );
  });
  noteAdded(project, { id, criteria, digest });
  return id;
}

/** Resolves to the item as it was. */
async function updateItem(
  project: ProgressPlace,
  id: string,
  values: (item: WorkItem) => Record<string, string>,
) {
  let found: WorkItem | undefined;
  await rewrite(project, ({ path, bytes, items }) => {
    const index = items.findIndex((item) => item.id.normalize() === id.normalize());
    const item = items[index];
    if (!item) {
      const ids = items.filter(({ status }) => status !== 'passing').map((each) => each.id);
      const fix =
        ids.length > 0
          ? `use one of ${someOf(ids)}`
          : `add it with \`${commandFor(project.root)} progress add TITLE\``;
      throw new UserError(`has no item "${id}"`, { path, fix });
    }
    found = item;
    return Object.entries(values(item)).reduce(
      (edited, [key, value]) => setYamlValue(edited, ['items', index, key], value, path),
      bytes,
    );
  });
  return found as WorkItem;
}

/** Passes the item if `judge` is green for it. */
export async function passItem(
  project: Project,
  id: string,
  judge: (item: WorkItem) => Promise<Verdict>,
): Promise<Verdict> {
  // An item that was set by hand would itself keep the check red.
  const item = await updateItem(
    project,
    id,
    ({ status }): Record<string, string> => (status === 'unearned' ? { status: 'open' } : {}),
  );
  const verdict = await judge(item);
  if (!verdict.ok) return verdict;
  const digest = await digestOfFiles(project);
  await updateItem(project, id, () => ({ status: 'passing', digest, checksum: checksumOf(item, digest) }));
  return verdict;
}
