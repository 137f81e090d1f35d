import { type Proven, plural, someOf } from '@gatebench/base';
import { quote } from './findings.js';

const MOST_LISTED = 200;

/**
 * What was proven, bounded for the verdict and as a line for a person. Nothing if nothing was to prove. `others`
 * counts the new tests that could not have failed without the change.
 */
export function recorded(
  { tests, sabotages }: Proven,
  others: number,
): { proven?: Proven; summary?: string } {
  const failing = tests.filter(({ before }) => before === 'fails').length;
  const unloaded = tests.filter((test) => test.unloaded).length;
  const how = unloaded > 0 ? ` (${unloaded} by not loading)` : '';
  const run = tests.filter(({ before }) => before !== 'not-tried').length;
  const noticed = sabotages.filter(({ result }) => result === 'noticed').length;
  const judged = sabotages.filter(({ result }) => result !== 'not-tried').length;
  const untried = [
    ...tests.filter(({ before }) => before === 'not-tried'),
    ...sabotages.filter(({ result }) => result === 'not-tried'),
  ];
  const names = [...new Set(untried.map(({ name }) => quote(name)))];
  const [why, other] = new Set(untried.map((each) => ('detail' in each ? each.detail : undefined)));
  const sentences = [
    run > 0 &&
      `${failing} of ${plural(run, 'new test')} ${run === 1 || failing === 1 ? 'fails' : 'fail'} without the change${how}`,
    run > 0 && others > 0 && `${plural(others, 'other new test')} cannot tell`,
    judged > 0 && `the tests notice ${noticed} of ${plural(judged, 'sabotage')}`,
    untried.length > 0 &&
      `${untried.length} not tried: ${someOf(names, 3)}${why && !other ? ` (${why})` : ''}`,
  ].filter(Boolean);
  if (sentences.length === 0) return {};
  const triedFirst = [...sabotages].sort(
    (a, b) => Number(a.result === 'not-tried') - Number(b.result === 'not-tried'),
  );
  const proven = { tests: tests.slice(0, MOST_LISTED), sabotages: triedFirst.slice(0, MOST_LISTED) };
  return { proven, summary: sentences.join('; ') };
}
