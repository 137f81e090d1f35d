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
  /** The file's text on either side of it. */
  above: string;
  below: string;
}

/** A formatter may have run since the merge. */
const bare = (text: string) => text.replace(/[\s'"]/g, '');
const itemsOf = (text: string): string[] => text.match(ITEM) ?? [];

/** Whether a side added an item that a text lacks. To rename one adds none. */
function addsMissing(side: string, fork: string, text: string): boolean {
  const known = new Set([fork, text].flatMap(itemsOf).map(bare));
  const items = itemsOf(side);
  return items.length > itemsOf(fork).length && items.some((item) => !known.has(bare(item)));
}

/** Two additions can follow each other, unless something would then be declared twice, as in two new files. */
const canJoin = ({ ours, fork, theirs, above }: Conflict) =>
  above !== '' &&
  !fork.trim() &&
  ![...itemsOf(ours), ...(ours.match(DECLARATION) ?? [])].some((name) => theirs.includes(name));

/** Our side stands in place of theirs, and not beside a bent copy of it. */
function isOursPicked({ ours, fork, theirs, above, below }: Conflict, now: string): boolean {
  const has = (text: string) => bare(now).includes(bare(text));
  const inPlace = above.trimEnd().split('\n').pop() + ours + below.trimStart().split('\n', 1)[0];
  return has(fork.trim() ? ours : inPlace) && !has(theirs) && !addsMissing(theirs, fork, ours);
}

function sideOf(conflict: Conflict, now: string): string {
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
  let text = parts[0] ?? '';
  for (let index = 1; index < parts.length; index += 4) {
    const [ours = '', fork = '', theirs = '', below = ''] = parts.slice(index, index + 4);
    text += sideOf({ ours, fork, theirs, above: text, below }, now) + below;
  }
  // Git ends a side with a line break, whether it had one or not.
  return parts.length > 1 && !parts.at(-1) && !now.endsWith('\n') ? text.replace(/\r?\n$/, '') : text;
}
