import { someOf } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { listed, type Place } from '../findings.js';
import type { Alterations } from './altered.js';
import { type Evidence, WHOLE_SUITE } from './evidence.js';

export const titleOf = ({ suites, name }: TestResult) => [...suites, name].join(' > ');

export function namesOf(results: readonly TestResult[]): string {
  if (results.includes(WHOLE_SUITE)) return WHOLE_SUITE.name;
  return results.length > 0 && results.every(({ unloaded }) => unloaded)
    ? `the tests of ${someOf(
        results.map(({ file, name }) => file ?? name),
        3,
      )}`
    : listed(results);
}

/** Where to look, what to put back, and what a person's consent would cover. */
export function describe(
  results: readonly TestResult[],
  { reading, oldOrigins }: Evidence,
  altered: Alterations,
) {
  const changed = reading.edits.filter(
    ({ role, path }) => role === 'test' || results.some(({ file }) => file === path),
  );
  const own = changed
    .filter(({ path }) => results.some(({ file = path }) => file === path))
    .map(({ path }) => path);
  const files = [...new Set([...own, ...altered.shared])];
  const [origin] = results.filter(altered.isRewritten).flatMap(oldOrigins.of);
  const place: Place = origin
    ? (reading.pairs.get(origin) ?? { path: origin.path })
    : { path: altered.shared[0] ?? files[0] ?? changed[0]?.path };
  // Without a result for each test, only the files' bytes tell one masked failure from another.
  const subjects = results.includes(WHOLE_SUITE) ? files : results.map(titleOf);
  return {
    place,
    subjects,
    restore: `restore ${files.length > 0 ? someOf(files, 3) : 'the tests'} and fix the source`,
  };
}
