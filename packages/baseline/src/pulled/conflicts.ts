/** Longer than git's own marks, which a file may hold too. */
export const MARK_SIZE = 23;
const CONFLICT = /^<{23} .*\r?\n([\s\S]*?)^\|{23} .*\r?\n([\s\S]*?)^={23}\r?\n([\s\S]*?)^>{23} .*\r?\n/gm;
/** The start of a test, a function or an entry of a list such as the gates, as far as its name. */
const ITEM = /^[ \t]*(- |(test|it|describe)(\.\w+)*\(\s*)[^,\r\n]+|\b(def|func|fn|void) \w+\W/gm;
const DECLARATION = /^\w+ \w+/gm;

interface Conflict {
  ours: string;
  fork: string;
  theirs: string;
  /** The text between it and its neighbours, or the file's ends. */
  above: string;
  below: string;
}

/** A formatter may have run since the merge. */
const bare = (text: string) => text.replace(/[\s'"]/g, '');
const itemsOf = (text: string): string[] => text.match(ITEM) ?? [];

/** Read once, since a lock file can have hundreds of conflicts. */
const contentsOf = (text: string) => ({ text: bare(text), items: new Set(itemsOf(text).map(bare)) });
type Contents = ReturnType<typeof contentsOf>;

/** Whether a side added an item that is not among these contents. To rename one adds none. */
function addsMissing(side: string, fork: string, contents: Contents): boolean {
  const old = itemsOf(fork).map(bare);
  const items = itemsOf(side).map(bare);
  return items.length > old.length && items.some((item) => !old.includes(item) && !contents.items.has(item));
}

/** Two additions can follow each other, unless something would then be declared twice, as in two new files. */
const canJoin = ({ ours, fork, theirs, above }: Conflict) =>
  above !== '' &&
  !fork.trim() &&
  ![...itemsOf(ours), ...(ours.match(DECLARATION) ?? [])].some((name) => theirs.includes(name));

/** Our side stands in place of theirs, and not beside a bent copy of it. */
function isOursPicked({ ours, fork, theirs, above, below }: Conflict, now: Contents): boolean {
  const has = (text: string) => now.text.includes(bare(text));
  const inPlace = above.trimEnd().split('\n').pop() + ours + below.trimStart().split('\n', 1)[0];
  return has(fork.trim() ? ours : inPlace) && !has(theirs) && !addsMissing(theirs, fork, contentsOf(ours));
}

function sideOf(conflict: Conflict, now: Contents): string {
  const { ours, fork, theirs } = conflict;
  const lost = [theirs, ours].find((side) => addsMissing(side, fork, now));
  if (lost) return canJoin(conflict) ? ours + theirs : lost;
  return isOursPicked(conflict, now) ? ours : theirs;
}

/**
 * Settles a merge's conflicts for the baseline, which has to load and so can hold no marks. Either side may be picked
 * in the file as it is `now`, but what one side added stays, so that the gates can miss it.
 */
export function settled(marked: string, now: string): string {
  const parts = marked.split(CONFLICT);
  const contents = contentsOf(now);
  let text = parts[0] ?? '';
  for (let index = 1; index < parts.length; index += 4) {
    const [above = '', ours = '', fork = '', theirs = '', below = ''] = parts.slice(index - 1, index + 4);
    text += sideOf({ ours, fork, theirs, above, below }, contents) + below;
  }
  // Git ends a side with a line break, whether it had one or not.
  return parts.length > 1 && !parts.at(-1) && !now.endsWith('\n') ? text.replace(/\r?\n$/, '') : text;
}
