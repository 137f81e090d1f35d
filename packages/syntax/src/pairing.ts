import { groupBy } from '@gatebench/base';
import { neighbours, similarity } from './likeness.js';
import type { Test } from './parts.js';
import { codeOf } from './tokens.js';

const ALIKE = 0.6;
/** A lost test is compared with only this many new ones, which keeps the work linear. */
const MOST_CANDIDATES = 40;

/** `bare` is the same code without its strings. */
export const nestingOf = (code: string, bare = code) =>
  (code.match(/\bb(?=['"])/g) ?? []).join('') + bare.replace(/[^[\]{}]/g, '');

/** What shows that two tests are the same one, from the surest sign down. */
const IDENTITIES: ((test: Test) => string[])[] = [
  (test) => [test.path, test.title, codeOf(test)],
  (test) => [test.path, codeOf(test)],
  // A copy elsewhere does not answer for what is left under the old name.
  (test) => [test.path, test.title],
  (test) => [test.title, codeOf(test)],
  (test) => [codeOf(test)],
  (test) => [test.title],
];

/** A name alone tells a test whose suite was renamed. Two suites that both last may each have a test of that name. */
function byNameAlone(before: readonly Test[], after: readonly Test[]): (test: Test) => string[] {
  const suiteOf = ({ path, suites }: Test) => [path, ...suites].join(' > ');
  const [old, now] = [new Set(before.map(suiteOf)), new Set(after.map(suiteOf))];
  const lasts = (test: Test) => test.suites.length > 0 && old.has(suiteOf(test)) && now.has(suiteOf(test));
  return (test) => [test.path, test.name, lasts(test) ? suiteOf(test) : ''];
}

interface Sketch {
  test: Test;
  code: Set<string>;
  name: Set<string>;
}

export function nameWordsOf({ name }: Test): Set<string> {
  const words = name.replace(/^test/i, '').split(/[\W_]+|(?=[A-Z])/);
  return new Set(words.filter(Boolean).map((word) => word.toLowerCase()));
}

const sketch = (test: Test): Sketch => ({
  test,
  code: neighbours(test.tokens.map(({ text }) => text)),
  name: nameWordsOf(test),
});

/** A test that was rewritten and renamed at once is known by a little of each. */
function likeness(old: Sketch, now: Sketch): number {
  const byName = old.test.path === now.test.path ? similarity(old.name, now.name) : 0;
  return similarity(old.code, now.code) + byName / 2;
}

/** Finds the sketches that share a given one's rarest features. */
function indexOf(sketches: readonly Sketch[]): (wanted: Sketch) => Set<Sketch> {
  const featuresOf = ({ code, name }: Sketch) => [...code, ...name];
  const holders = groupBy(
    sketches.flatMap((holder) => featuresOf(holder).map((feature) => ({ holder, feature }))),
    ({ feature }) => feature,
  );
  return (wanted) => {
    const found = new Set<Sketch>();
    const groups = featuresOf(wanted).map((feature) => holders.get(feature) ?? []);
    for (const group of groups.sort((a, b) => a.length - b.length)) {
      for (const { holder } of group) {
        if (found.size === MOST_CANDIDATES) return found;
        found.add(holder);
      }
    }
    return found;
  };
}

/** Finds the later counterpart of each earlier test, through moves, renames and edits. The rest of `after` is new. */
export function pairTests(before: readonly Test[], after: readonly Test[]): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const free = new Set(after);
  const lost = () => before.filter((test) => !pairs.has(test));
  const join = (old: Test, now: Test | undefined) => {
    if (now && !pairs.has(old) && free.delete(now)) pairs.set(old, now);
  };

  function joinAlike(earlier: readonly Test[], candidatesFor: (old: Sketch) => Iterable<Sketch>) {
    const scored = earlier.map(sketch).flatMap((old) =>
      [...candidatesFor(old)]
        .filter(({ test }) => test.kind === old.test.kind)
        .map((now) => ({ old: old.test, now: now.test, score: likeness(old, now) }))
        .filter(({ score }) => score >= ALIKE),
    );
    for (const { old, now } of scored.sort((a, b) => b.score - a.score)) join(old, now);
  }

  for (const identity of [...IDENTITIES, byNameAlone(before, after)]) {
    const keyOf = (test: Test) => JSON.stringify([test.kind, identity(test)]);
    const waiting = groupBy(free, keyOf);
    for (const [key, earlier] of groupBy(lost(), keyOf)) {
      const later = waiting.get(key) ?? [];
      // Once one of several namesakes comes or goes, their order no longer says which is which.
      if (later.length > 0 && later.length !== earlier.length) {
        const sketches = later.slice(0, MOST_CANDIDATES).map(sketch);
        joinAlike(earlier, () => sketches);
      }
      const left = later.filter((test) => free.has(test));
      const rest = earlier.filter((test) => !pairs.has(test));
      // If one of them went, it is likelier to be one that was skipped.
      if (rest.length > left.length) rest.sort((a, b) => a.skips.length - b.skips.length);
      for (const [at, old] of rest.entries()) join(old, left[at]);
    }
  }

  joinAlike(lost(), indexOf([...free].map(sketch)));
  return pairs;
}

/** The fixed pieces of a name that is computed: `adds ${a}`, `adds %i`, `adds $a`, `'adds ' + a`. */
export function fixedPiecesOf({ name, isNamedByVariable }: Test): string[] | undefined {
  if (isNamedByVariable) return [''];
  const pieces = name.split(/\$\{.*?\}|%[a-z#]|\$[\w.]+|['"] ?\+.*|^[\w.]+ ?\+.*|^[\w.]+$(?<=[.]\w+)/);
  return pieces.length > 1 ? pieces.map((piece) => piece.replace(/^['"]/, '')) : undefined;
}
