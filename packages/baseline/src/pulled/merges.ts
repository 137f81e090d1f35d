import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advance, amend } from '../moves.js';
import { forgetMerged, type State } from '../state.js';
import type { Worktree } from '../worktree.js';
import type { Arrival } from './arrivals.js';
import { settled } from './conflicts.js';
import { type Merged, mergedInto } from './three-way.js';

/** For each of `State.merged`. The texts are too large for the state, which every hook reads. */
type Records = [path: string, merged: Merged & { head: string }][];
const RECORDS = 'merged';

const bytesOf = (text: string) => Buffer.from(text, 'latin1');

const recordsOf = ({ store }: Worktree, { merged }: State) =>
  ((merged?.length && store.read<Records>(RECORDS)) || []).filter(([path]) => merged?.includes(path));

function textNow({ root }: Worktree, path: string): string {
  try {
    return readFileSync(join(root, path), 'latin1');
  } catch {
    return '';
  }
}

/** Merges an arrival into the baseline. Resolves to the files that an agent's merge has to answer for. */
export async function takeInArrival(worktree: Worktree, state: State, arrival: Arrival): Promise<string[]> {
  const { mergedOnto: head } = arrival;
  const added: Records = [];
  const [baseline] = state.captures;
  await amend(worktree, state, async (base) => {
    const files = new Map<string, Buffer>();
    for (const [path, merged] of await mergedInto(base, worktree, arrival)) {
      const now = textNow(worktree, path);
      if (head && merged.wasRemoved && !now) continue;
      files.set(path, bytesOf(settled(merged.after, now)));
      if (head && base.id === baseline && merged.after !== merged.before)
        added.push([path, { ...merged, head }]);
    }
    return files;
  });
  const paths = added.map(([path]) => path);
  forgetMerged(state, head ? paths : arrival.paths);
  if (added.length > 0 && worktree.store.write(RECORDS, [...recordsOf(worktree, state), ...added]))
    state.merged = [...(state.merged ?? []), ...paths];
  return paths;
}

/** No text stands for a file that is rightly gone. A later start holds drafts that the records lack, and keeps them. */
async function replace(worktree: Worktree, state: State, texts: Map<string, string | undefined>) {
  const files = new Map<string, Buffer>();
  const gone: string[] = [];
  for (const [path, text] of texts) {
    if (text !== undefined) files.set(path, bytesOf(text));
    else if (!textNow(worktree, path)) gone.push(path);
  }
  const [baseline] = state.captures;
  if (files.size > 0) await amend(worktree, state, async ({ id }) => (id === baseline ? files : new Map()));
  await advance(worktree, state, gone);
}

/** A conflict may be resolved many calls after its merge, and the baseline depends on how. */
export function followResolutions(
  worktree: Worktree,
  state: State,
  changed: readonly string[],
  isAgents: boolean,
) {
  const texts = new Map<string, string | undefined>();
  for (const [path, { after, wasRemoved }] of recordsOf(worktree, state)) {
    if (!changed.includes(path)) continue;
    const now = textNow(worktree, path);
    texts.set(path, wasRemoved && !now ? undefined : settled(after, now, isAgents));
  }
  return replace(worktree, state, texts);
}

/** Gives the baseline back what it had before the merges onto this commit. Resolves to those files. */
export async function takeBack(worktree: Worktree, state: State, head: string): Promise<string[]> {
  const records = recordsOf(worktree, state).filter(([, record]) => record.head === head);
  await replace(worktree, state, new Map(records.map(([path, { before }]) => [path, before])));
  const paths = records.map(([path]) => path);
  forgetMerged(state, paths);
  return paths;
}
