import { type Change, decodeText, errorMessage, type Finding, UserError } from '@gatebench/base';
import type { Role } from '@gatebench/reach';
import { note } from '../findings.js';

type Reader = (path: string) => Promise<Buffer | undefined>;

/** Two versions of a project: the base and the working tree, or a commit's parent and the commit. */
export interface Diff {
  changes: readonly Change[];
  /** The later version's files. */
  files: readonly string[];
  readBefore: Reader;
  readAfter: Reader;
  /** A file at the base, without the edits that were uncommitted then. A base that is a commit has none. */
  readCommitted?: Reader;
  roleOf(path: string): Role;
  /** The test command, and the folder in which it runs. */
  command: readonly string[];
  folder: string;
  /** Globs for all the folders in which it runs. */
  units?: readonly string[];
  junit?: string | readonly string[];
  /** Where to look for a commit that the change reverts: a folder in git, the base's commit and the newest. */
  history?: { root: string; from: string; to: string };
}

/** One changed file. A side is undefined where the file is absent. */
export interface Edit {
  path: string;
  role: Role;
  before: string | undefined;
  after: string | undefined;
  /** `before` has been given the new names of what the source renamed. */
  followsRenames?: true;
}

const AT_ONCE = 8;

export const decoded = (bytes: Buffer | undefined) => bytes && decodeText(bytes).replaceAll('\r\n', '\n');
export const wordsOf = (text = ''): string[] => text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
/** The same for `load_all` and `loadAll`. */
export const plain = (word: string) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** `unread` names each file that could not be read. */
export async function readEdits(diff: Diff, changes: readonly Change[], roleOf = diff.roleOf) {
  const edits: Edit[] = [];
  const unread: Finding[] = [];
  async function read({ path, change }: Change): Promise<Edit[]> {
    try {
      const before = change === 'added' ? undefined : decoded(await diff.readBefore(path));
      const after = change === 'removed' ? undefined : decoded(await diff.readAfter(path));
      return [{ path, role: roleOf(path), before, after }];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unread.push(note('not-done', { path }, `this file could not be compared: ${errorMessage(error)}`));
      return [];
    }
  }
  for (let start = 0; start < changes.length; start += AT_ONCE)
    edits.push(...(await Promise.all(changes.slice(start, start + AT_ONCE).map(read))).flat());
  return { edits, unread };
}
