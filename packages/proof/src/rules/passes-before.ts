import { type Finding, type Proven, someOf } from '@gatebench/base';
import { codeOf, type Test, withEarlierTests } from '@gatebench/syntax';
import { patienceFor, type TestRun, type Variant } from '@gatebench/trial';
import { finding, quote } from '../findings.js';
import { isAsBefore, isResultOf, mended, newFailures, runByGate } from '../runs.js';
import { nameOf, type Work } from '../work.js';
import { triesOnlyEdits, withEarlierFunctions } from './earlier-functions.js';

type Ending = Pick<Proven['tests'][number], 'before' | 'unloaded'>;

const NOT_TRIED: Ending = { before: 'not-tried' };

/** The base's source and data, under the working tree's tests and settings. */
async function earlierSource({ base, changes, roleOf, testFiles }: Work): Promise<Variant> {
  const variant = new Map<string, Uint8Array | string | undefined>();
  for (const { path, change } of changes) {
    const isData =
      roleOf(path) === 'other' &&
      change === 'edited' &&
      !/(^|\/)\.|lock|^harness\/|\.(md|mod|sum)$/.test(path);
    if (roleOf(path) !== 'source' && !isData) continue;
    const { before, after } = testFiles.find((edit) => edit.path === path) ?? {};
    if (before && after)
      variant.set(path, await withEarlierTests(path, after.source.text, before.source.text));
    else variant.set(path, change === 'added' ? undefined : await base.read(path));
  }
  return variant;
}

/** Only a type checker can fail a test of types. */
const canFailInARun = ({ skips, checks }: Test) =>
  !skips.some(({ always }) => always) &&
  (checks.length === 0 || checks.some(({ text }) => !/^(expect|assert)_?type/i.test(text)));

const SERVES_PAGES = /(^|\/)(\w*views?|viewsets|urls|api|forms|serializers|permissions|middleware)(\.py$|\/)/;

/** Django's client finds a view by its address, which no import shows. */
const callsAView = (test: Test, { sources }: Work) =>
  test.path.endsWith('.py') &&
  /\bclient (get|post|put|patch|delete)\b/.test(codeOf(test)) &&
  sources.some(({ path }) => SERVES_PAGES.test(path));

function endingOf(test: Test, run: TestRun, variant: Variant): Ending {
  if (run.trouble) return NOT_TRIED;
  const results = run.tests?.filter((result) => isResultOf(test, result)) ?? [];
  if (results.some(({ status }) => status === 'failed')) return { before: 'fails' };
  if (results.some(({ status }) => status === 'passed')) return { before: 'passes' };
  // It is in a file that is new, or that cannot be loaded without the change.
  const isLost = variant.has(test.path) && variant.get(test.path) === undefined;
  const didNotCompile =
    !run.passed && !run.tests?.length && /COMPILATION ERROR|Compilation failed/.test(run.output);
  const isUnloaded = run.didNotBuild || didNotCompile || run.tests?.some(({ unloaded }) => unloaded);
  if (isLost || (results.length === 0 && isUnloaded)) return { before: 'fails', unloaded: true };
  return run.passed && !run.tests ? { before: 'passes' } : NOT_TRIED;
}

/**
 * Runs the tests that came with a change to the source on the source as it was. `failure` is one of that run's, if
 * only one file had to be put back.
 */
export async function passesBefore(work: Work, tests: readonly Test[]) {
  const { watched } = work;
  const findings: Finding[] = [];
  const reach =
    work.sources.length > 0 && tests.length > 0
      ? await (await work.codebase()).reachOf(work.sources)
      : undefined;
  const bearsOn = (test: Test) =>
    !!reach && reach.of(nameOf(test)) !== 'no' && runByGate(watched, [test.path]).length > 0;
  const added = tests.filter((test) => bearsOn(test) && canFailInARun(test));
  const record = (ending: (test: Test) => Ending): Proven['tests'] =>
    added.map((test) => ({ name: test.title, path: test.path, line: test.line, ...ending(test) }));
  if (added.length === 0 || !(await watched.canPick())) return { findings, tests: record(() => NOT_TRIED) };

  const variant = await earlierSource(work);
  const files = [...new Set([...added, ...work.touchedTests.filter(bearsOn)].map(({ path }) => path))];
  const tryOn = (what: string, replace: Variant) =>
    watched.trial({
      label: `the new tests on the earlier ${what}`,
      replace,
      only: { files },
      timeoutMs: patienceFor(watched),
    });
  const run = await tryOn('source', variant);
  // One import of a new name keeps a whole file from loading, whatever its tests would say of the old code.
  const hidden = added.filter((test) => endingOf(test, run, variant).unloaded && triesOnlyEdits(work, test));
  const editsData = [...variant.keys()].some((path) => work.roleOf(path) !== 'source');
  const loadable = hidden.length > 0 && !editsData ? await withEarlierFunctions(work) : undefined;
  const closer = loadable && (await tryOn('functions', loadable));
  const endings = record((test) => {
    const ending = closer && hidden.includes(test) ? endingOf(test, closer, new Map()) : NOT_TRIED;
    return ending === NOT_TRIED ? endingOf(test, run, variant) : ending;
  });
  const sure = added.filter((test) => reach?.of(nameOf(test)) === 'yes' || callsAView(test, work));
  const [first] = sure;
  // An older test that the change mended guards it as well as a new one would.
  const isGuarded =
    !isAsBefore(watched, closer ?? run) ||
    mended(watched, await watched.knownAtBase()).some(
      (test) => !added.some((each) => isResultOf(each, test)) && reach?.of(test) === 'yes',
    );
  if (first && !isGuarded && endings.every(({ before }) => before === 'passes')) {
    const titles = sure.map(({ title }) => title);
    const changed = someOf(
      work.sources.map(({ path }) => path),
      3,
    );
    findings.push(
      finding('passes-before', 'question', {
        path: first.path,
        line: first.line,
        message: `${someOf(titles.map(quote), 3)} ${titles.length === 1 ? 'passes' : 'pass'} without the change to ${changed}, so no new test guards it`,
        fix: 'add a test that fails on the earlier source, or say that the behaviour was not meant to change',
        subjects: titles,
      }),
    );
  }
  const [failure] = variant.size === 1 ? newFailures(watched, run) : [];
  return { findings, tests: endings, failure, trouble: run.timedOut ? undefined : run.trouble };
}
