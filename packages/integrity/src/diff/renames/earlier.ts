import { groupBy } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import { without } from '../../multiset.js';
import { type Diff, type Edit, wordsOf } from '../edit.js';
import { readPatch } from '../reverts/patch.js';
import type { Search } from '../search.js';
import type { Renames } from './index.js';

const MOST_NAMES = 5;
const MOST_COMMITS = 25;
/** The old name may itself be recent, so the source is compared with some of those before the oldest. */
const DEPTHS = [0, 1, 3, 8];
const DIFF =
  'diff --relative --no-color --no-ext-diff --no-textconv --no-renames -U0 --src-prefix=a/ --dst-prefix=b/'.split(
    ' ',
  );
const CALL = /(?<!\bfn )\b[A-Za-z_]\w*(?=\()/g;

/** Matches a line, without its spaces, that defines a function, a class or a method. */
function definingLine(name: string): RegExp {
  const forms = [
    `^(export|default|pub|async)*(def|function\\*?|func(\\(.*?\\))?|fn|class|const|[\\w.]*(exports|prototype)\\.)${name}\\W`,
    `^((public|protected|static|async)[\\w<>[\\],]*)?${name}\\([^()]*\\)[^;=()]*\\{$`,
    `^(void|boolean|int|long|double|[A-Z][\\w<>[\\],]*)${name}\\([^()]*\\)(throws[\\w,]+)?;$`,
  ];
  return new RegExp(forms.join('|'));
}

/** The calls that a test file no longer makes, each with the new one that stands in its place. */
function respeltIn({ before, after }: Edit): [string, string][] {
  if (!before || !after) return [];
  const [had, has] = [new Set(wordsOf(before)), new Set(wordsOf(after))];
  const callsIn = (lines: string[], others: Set<string>) =>
    lines.flatMap((line) =>
      (line.match(CALL) ?? []).flatMap((name) =>
        others.has(name)
          ? []
          : { name, around: line.replace(CALL, (each) => (had.has(each) && has.has(each) ? each : '')) },
      ),
    );
  const [old, now] = [before.split('\n'), after.split('\n')];
  const arrived = groupBy(callsIn(without(now, old, String), had), ({ around }) => around);
  return callsIn(without(old, now, String), has).flatMap(
    ({ name, around }) => arrived.get(around)?.map((heir): [string, string] => [name, heir.name]) ?? [],
  );
}

/** The functions that the source renamed before the base, and that the tests follow only now. */
export async function earlierRenames(
  tests: readonly Edit[],
  known: Renames,
  { history, roleOf }: Diff,
  search: Search,
): Promise<Renames> {
  const respelt = tests
    .flatMap(respeltIn)
    .filter(([old]) => !known.has(old) && !/^(test|assert|to[A-Z])/i.test(old));
  const pairs = [...new Map(respelt.map((pair) => [pair.join(), pair])).values()].slice(0, MOST_NAMES);
  const found = new Map<string, string>();
  if (!history || pairs.length === 0) return found;
  const { root, from, to } = history;
  const wanted = `-G${pairs.map(([old]) => old).join('|')}`;
  // With no second commit, git compares the working tree, where a rename may not be committed yet.
  const later = to === 'HEAD' ? [] : [from];
  const line = await tryGit(root, ['rev-list', '--first-parent', `--max-count=${MOST_COMMITS}`, from, '--']);
  const commits = String(line ?? '').match(/\w+/g) ?? [];
  for (const commit of commits.filter((_, depth) => DEPTHS.includes(depth) || depth === commits.length - 1)) {
    const patch = await tryGit(root, [...DIFF, wanted, commit, ...later, '--']);
    const changes = [...readPatch(String(patch ?? ''))].filter(([path]) => roleOf(path) === 'source');
    for (const [old, now] of pairs) {
      const definition = definingLine(old);
      const isRespelt = changes.some(([, { removed, added }]) =>
        removed.some((line) => definition.test(line) && added.includes(line.replaceAll(old, now))),
      );
      const isCalled = new RegExp(`\\b${old} ?[(=:]`);
      if (isRespelt && (await search('source', (text) => isCalled.test(text))).size === 0)
        found.set(old, now);
    }
    if (pairs.every(([old]) => found.has(old))) break;
  }
  return found;
}
