import { groupBy, once } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { rowsNotIn } from '../compare/rows.js';
import type { Versions } from '../compare/versions.js';
import { type Edit, wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { checksNotIn, liveChecks, rowNamesOf, textOf, valuesIn } from '../parts.js';

/** A file with fewer changed assertions than this was only edited. */
const FEWEST_CHANGED = 8;
/** A shorter value is no sign by itself, since it turns up in another test by chance. */
const SHORTEST_INPUT = 12;

/** The files in which most assertions gave way to others, as when tests move to another style or framework. */
export function rewrittenFiles({ oldParts, parts, inUse }: Versions): Set<string> {
  const [before, after] = [oldParts.flatMap(liveChecks), inUse.flatMap(liveChecks)];
  const lost = new Set(checksNotIn(before, after));
  const gained = checksNotIn(after, before).length + rowsNotIn(parts, oldParts).length;
  const files = [...groupBy(oldParts, ({ path }) => path)].filter(([, own]) => {
    const checks = own.flatMap(liveChecks);
    const changed = checks.filter((check) => lost.has(check)).length;
    return changed >= Math.max(FEWEST_CHANGED, checks.length / 2);
  });
  return new Set(gained * 2 >= lost.size ? files.map(([path]) => path) : []);
}

/** The values that a test has gained. */
export const valuesGained = (now: Test, old: Test | undefined) =>
  new Set(valuesIn(without(now.tokens, old?.tokens ?? [], textOf)));

/** Finds where new code has taken up a lost check. */
export function openTakers({ oldParts, inUse, oldOf }: Versions) {
  const uses = groupBy(
    oldParts.flatMap(({ tokens }) => valuesIn(tokens)),
    String,
  );
  const takers = inUse.map((test) => ({ test, values: valuesGained(test, oldOf.get(test)) }));
  const checking = takers.filter(({ test }) => liveChecks(test).length + test.tables.length > 0);

  return {
    /** A test that checks half of the values which the lost one alone had, perhaps for another result. */
    ofInput({ tokens }: Loss, hasOtherSign: boolean): Test | undefined {
      const own = [...groupBy(valuesIn(tokens), String)].flatMap(([value, all]) =>
        (hasOtherSign || value.length >= SHORTEST_INPUT) && uses.get(value)?.length === all.length
          ? value
          : [],
      );
      const takesHalf = (values: Set<string>) =>
        own.filter((value) => values.has(value)).length * 2 >= own.length;
      return own.length > 0 ? checking.find(({ values }) => takesHalf(values))?.test : undefined;
    },
    /** A test's name may have become that of a row. */
    ofName({ kind, test }: Loss): Test | undefined {
      const names = rowNamesOf(test).filter(({ length }) => length >= SHORTEST_INPUT);
      const isTaker = (values: Set<string>) => names.some((each) => values.has(`"${each}`));
      return kind === 'test' ? takers.find(({ values }) => isTaker(values))?.test : undefined;
    },
  };
}

const spelt = (text = '') => ` ${wordsOf(text.replace(/\\[nrt]/g, ' ')).join(' ')} `;

/** Finds a file of the tests' data that has gained the texts of a lost check, as when cases become samples. */
export function openSamples(edits: readonly Edit[]) {
  const samples = once(() =>
    edits
      .filter(({ role, after }) => role === 'data' && after !== undefined)
      .map(({ path, before, after }) => ({ path, had: spelt(before), has: spelt(after) })),
  );
  return ({ tokens }: Loss): string | undefined => {
    const texts = valuesIn(tokens)
      .map(spelt)
      .filter(({ length }) => length > SHORTEST_INPUT);
    const homes = texts.flatMap(
      (text) => samples().find(({ had, has }) => has.includes(text) && !had.includes(text))?.path ?? [],
    );
    return homes.length * 2 > texts.length ? homes[0] : undefined;
  };
}
