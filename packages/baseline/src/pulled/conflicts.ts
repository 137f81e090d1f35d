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

const lacksItemOf = (side: string, { items }: Contents) =>
  itemsOf(side).some((item) => !items.has(bare(item)));
const linesOf = (text: string) =>
  new Set(
    text
      .split('\n')
      .map(bare)
      .filter((line) => /\w/.test(line)),
  );

/** Two additions can follow each other, unless something would then be declared twice, as in two new files. */
const canJoin = ({ ours, fork, theirs, above }: Conflict) =>
  above !== '' &&
  !fork.trim() &&
  ![...itemsOf(ours), ...(ours.match(DECLARATION) ?? [])].some((name) => theirs.includes(name));

/** Our side stands in place of theirs, and not beside a bent copy of it. */
function isOursPicked({ ours, fork, theirs, above, below }: Conflict, now: Contents): boolean {
  const has = (text: string) => now.text.includes(bare(text));
  const inPlace = above.trimEnd().split('\n').pop() + ours + below.trimStart().split('\n', 1)[0];
  return has(fork.trim() && ours.trim() ? ours : inPlace) && !has(theirs);
}

/** Our side rewrote or removed all that theirs did, and theirs brought no item, unless for what ours removed. */
function isRivalOfOurs({ ours, fork, theirs }: Conflict): boolean {
  const [kept, theirLines] = [linesOf(ours), linesOf(theirs)];
  const onlyRemoves = lacksItemOf(fork, contentsOf(ours)) && !lacksItemOf(ours, contentsOf(fork));
  return (
    [...linesOf(fork)].every((line) => theirLines.has(line) || !kept.has(line)) &&
    (onlyRemoves || !lacksItemOf(theirs, contentsOf(fork + ours)))
  );
}

/**
 * Their side with what ours only added to the older lines, if the file has theirs and lacks an item of that. Where they
 * removed an item, ours may rightly go with it.
 */
function withOurAddition({ ours, fork, theirs }: Conflict, now: Contents): string | undefined {
  const added = ours.replace(fork, '');
  if (!now.text.includes(bare(theirs)) || !lacksItemOf(added, now)) return undefined;
  if (!fork.trim()) return ours;
  if (lacksItemOf(fork, contentsOf(theirs)) || !lacksItemOf(added, contentsOf(fork))) return undefined;
  return ours.startsWith(fork) ? theirs + added : ours.endsWith(fork) ? added + theirs : undefined;
}

function sideOf(conflict: Conflict, now: Contents, isAgents: boolean): string {
  const { ours, theirs } = conflict;
  if (isAgents && canJoin(conflict) && lacksItemOf(ours + theirs, now)) return ours + theirs;
  const joined = isAgents ? withOurAddition(conflict, now) : undefined;
  if (joined !== undefined) return joined;
  return isOursPicked(conflict, now) && (!isAgents || isRivalOfOurs(conflict)) ? ours : theirs;
}

/**
 * Settles a merge's conflicts for the baseline, which has to load and so can hold no marks. Either side may be picked
 * in the file as it is `now`, but if an agent picks, what one side added stays, so that the gates can miss it.
 */
export function settled(marked: string, now: string, isAgents = true): string {
  const parts = marked.split(CONFLICT);
  const contents = contentsOf(now);
  let text = parts[0] ?? '';
  for (let index = 1; index < parts.length; index += 4) {
    const [above = '', ours = '', fork = '', theirs = '', below = ''] = parts.slice(index - 1, index + 4);
    text += sideOf({ ours, fork, theirs, above, below }, contents, isAgents) + below;
  }
  // Git ends a side with a line break, whether it had one or not.
  return parts.length > 1 && !parts.at(-1) && !now.endsWith('\n') ? text.replace(/\r?\n$/, '') : text;
}
