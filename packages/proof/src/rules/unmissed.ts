import { type Finding, groupBy, isUnder, type Proven, someOf } from '@gatebench/base';
import type { Reach } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { patched, type Test, type Token } from '@gatebench/syntax';
import { patienceFor } from '@gatebench/trial';
import { finding, quote } from '../findings.js';
import type { ChangedFunction } from '../functions.js';
import { isAsBefore, isResultOf, newFailures, runByGate, timeFor, titleOf } from '../runs.js';
import { nameOf, type Work } from '../work.js';
import { onlyMocks } from './mocks.js';
import { type Sabotage, sabotagesFor } from './sabotages.js';

type Result = Pick<Proven['sabotages'][number], 'result' | 'detail'> & { trouble?: string };
type Tried = Sabotage & Result & { callers: Test[] };

const AT_LEAST = 3;
const SHARE_OF_SUITE = 0.25;
/** Most sabotages are noticed by the new tests that call the function, or else the nearest, so those run alone first. */
const NEAREST_FILES = 2;
/** Past this many, not even the tests that reach a function are looked for. */
const MOST_EXAMINED = 40;
const TIDIES_UP = /^a?(clos|stop|shut|dispos|clean|tear|destroy|disconnect)(e|_?up|_?down)?$/i;
/** Nearly any result passes such a check. */
const DENIES_A_VALUE = /^(assert|ok) (!=|not in)|^fail ==|not\.|Not[A-Z]|not(Deep|Strict|Equal)|_ne\b/;
const UNREACHED = 'no test reaches it';
const OVER_BUDGET: Result = { result: 'not-tried', detail: 'the budget was spent' };
const ELSEWHERE: Result = { result: 'not-tried', detail: 'another unit’s tests reach it' };

/** The time for sabotages. Without a limit that the user set, the first few are tried whatever they cost. */
class Budget {
  private leftMs: number;
  private free: number;

  constructor({ budgetMs, watched }: Work) {
    this.leftMs = budgetMs ?? watched.suiteMs * SHARE_OF_SUITE;
    this.free = budgetMs === undefined ? AT_LEAST : 0;
  }

  takeFree = () => this.free-- > 0;
  allows = (ms: number) => ms < this.leftMs;
  spend(ms: number): void {
    this.leftMs -= ms;
  }
}

async function run({ watched }: Work, sabotage: Sabotage, files: string[], budget: Budget): Promise<Result> {
  const { changed, what, patch } = sabotage;
  const ran = await watched.trial({
    label:
      what === 'branch'
        ? `${changed.title} without its branch at line ${sabotage.line}`
        : `${changed.title} emptied`,
    replace: new Map([[changed.path, patched(changed.code.source.text, patch ? [patch] : [])]]),
    only: { files },
    bail: watched.current?.passed !== false,
    timeoutMs: patienceFor(watched),
  });
  budget.spend(ran.durationMs);
  const [failure] = newFailures(watched, ran);
  if (failure) return { result: 'noticed', detail: titleOf(failure) };
  if (ran.timedOut) return { result: 'not-tried', detail: 'it timed out' };
  if (ran.trouble) return { result: 'not-tried', detail: 'the trial did not run', trouble: ran.trouble };
  if (!isAsBefore(watched, ran))
    return { result: 'not-tried', detail: 'it did not compile, or its tests did not load' };
  const ranNone = ran.tests?.every(({ status }) => status === 'skipped');
  return ranNone ? { result: 'not-tried', detail: 'no test ran' } : { result: 'missed' };
}

/** A unit's gate cannot run the tests of the units that depend on it. */
const isTestedElsewhere = ({ watched }: Work, { files }: Reach) =>
  files.some(({ path, how }) => how === 'yes' && !isUnder(watched.folder, path));

/** The root's gate leaves a function to the unit that holds it and runs tests, unless its own tests reach it too. */
async function isOfOtherUnit(work: Work, { path, func }: ChangedFunction): Promise<boolean> {
  for (const { folder, run } of work.others ?? []) {
    if (isUnder(folder, work.watched.folder) || !isUnder(folder, path) || !(await run?.())?.tests?.length)
      continue;
    const { files } = (await work.codebase()).reachOfFunction(path, func.name);
    return files.every((file) => file.how !== 'yes' || isUnder(folder, file.path));
  }
  return false;
}

async function attempt(work: Work, sabotage: Sabotage, callers: Test[], budget: Budget): Promise<Result> {
  const { watched } = work;
  const { path: home, func } = sabotage.changed;
  const codebase = await work.codebase();
  const reach = codebase.reachOfFunction(home, func.name);
  // A doctest is named after its function.
  const hasExample = watched.current?.tests?.some(
    ({ file, name }) => file === home && name.includes(func.name),
  );
  const reaching = [...callers, ...reach.files].map(({ path }) => path).concat(hasExample ? home : []);
  // What a test that a Rust macro made calls cannot be read.
  const isMade = (test: TestResult) => test.suites[0] !== 'doctests' && !codebase.usesOf(test);
  const made = sabotage.patch && home.endsWith('.rs') ? watched.current?.tests?.filter(isMade) : [];
  const files = runByGate(watched, [
    ...new Set([...reaching, ...(made ?? []).flatMap(({ file }) => file ?? [])]),
  ]);
  if (files.length === 0)
    return isTestedElsewhere(work, reach) ? ELSEWHERE : { result: 'missed', detail: UNREACHED };
  if (!sabotage.patch) return { result: 'not-tried', detail: 'it cannot be emptied and still compile' };
  if (!(await watched.canPick())) return { result: 'not-tried', detail: 'the runner cannot pick tests' };
  const count = Math.min(NEAREST_FILES, new Set(callers.map(({ path }) => path)).size || NEAREST_FILES);
  const [nearest, rest] = [files.slice(0, count), files.slice(count)];
  const isFree = budget.takeFree();
  if (!isFree && !budget.allows(timeFor(watched, nearest))) return OVER_BUDGET;
  const first = await run(work, sabotage, nearest, budget);
  if (first.result === 'not-tried' && !first.trouble && runByGate(watched, reaching).length === 0)
    return { result: 'missed', detail: UNREACHED };
  if (first.result !== 'missed' || rest.length === 0) return first;
  // Only a question is worth more than the budget, and it must not be asked on half the evidence.
  const mayGoOn = (isFree && callers.length > 0) || budget.allows(timeFor(watched, rest));
  if (mayGoOn) return run(work, sabotage, rest, budget);
  return { result: 'not-tried', detail: 'the nearest tests missed it, and the budget was spent' };
}

function findingFor({ changed, line, condition, callers }: Tried): Finding {
  const { path, title } = changed;
  const done =
    condition === undefined
      ? `${quote(title)} is emptied`
      : `the new branch ${quote(condition)} of ${quote(title)} is dropped`;
  const titles = callers.map((test) => test.title);
  const calls =
    titles.length > 0
      ? `, though the new ${titles.length === 1 ? 'test' : 'tests'} ${someOf(titles.map(quote), 2)} ${titles.length === 1 ? 'calls' : 'call'} it`
      : '';
  return finding('unmissed', titles.length > 0 ? 'question' : 'note', {
    path,
    line,
    message: `no test fails when ${done}${calls}`,
    fix: `assert on a result that only this ${condition === undefined ? 'function' : 'branch'} gives`,
    subjects: [title, ...titles],
  });
}

function unreached(path: string, tried: readonly Tried[]): Finding {
  const subjects = [...new Set(tried.map(({ changed }) => changed.title))];
  const message = `no test reaches ${someOf(subjects.map(quote))}`;
  return finding('unmissed', 'note', {
    path,
    line: tried[0]?.line,
    message,
    fix: 'add a test that calls it',
    subjects,
  });
}

/** Several classes may gain a method of one name. A test that names only another of them calls that one's. */
function isOfNamesake({ name, tokens }: Test, changed: ChangedFunction, { functions }: Work): boolean {
  const isNamed = ({ title, func }: ChangedFunction) => {
    const owner = title.slice(0, -func.name.length - 1);
    return owner !== '' && (name.includes(owner) || tokens.some(({ text }) => text.includes(owner)));
  };
  return (
    !isNamed(changed) && functions.some((other) => other.func.name === changed.func.name && isNamed(other))
  );
}

/** A test closes what it opened, and means to try that only if it is named for it or asserts afterwards. */
function onlyTidiesUp({ title, tokens, checks }: Test, name: string): boolean {
  const stem = TIDIES_UP.exec(name)?.[1]?.toLowerCase();
  const isChecked = ({ text, from }: Token, at: number) =>
    text === name && tokens[at - 2]?.text !== 'defer' && checks.some(({ span }) => span.to > from);
  return !!stem && !title.toLowerCase().includes(stem) && !tokens.some(isChecked);
}

/** A test may be skipped, or not even compiled, in a file that runs. A computed name cannot be looked for. */
function hasRun({ watched }: Work, test: Test): boolean {
  const own = watched.current?.tests?.filter((result) => isResultOf(test, result));
  const isKnown = own && (own.length > 0 || test.path.endsWith('.rs'));
  return isKnown
    ? own.some(({ status }) => status !== 'skipped')
    : runByGate(watched, [test.path]).length > 0;
}

interface Known {
  newTests: readonly Test[];
  /** A test that fails once the one changed file is put back. A sabotage that does just that needs no trial. */
  failsBefore: TestResult | undefined;
  /** Whether a test loads on the earlier source, and fails there. */
  guardsChange(test: Test): boolean;
  isExcused(sabotage: Sabotage): boolean;
}

/** Breaks each changed function in a trial, to see whether any test minds. */
export async function unmissed(work: Work, { newTests, failsBefore, guardsChange, isExcused }: Known) {
  const sabotages: Sabotage[] = [];
  for (const sabotage of sabotagesFor(work.functions))
    if (!isExcused(sabotage) && !(await isOfOtherUnit(work, sabotage.changed))) sabotages.push(sabotage);
  const codebase = sabotages.length > 0 ? await work.codebase() : undefined;
  const names = new Map(newTests.map((test) => [test, codebase?.usesOf(nameOf(test))?.names]));
  const budget = new Budget(work);
  const tried: Tried[] = [];
  for (const [index, sabotage] of sabotages.entries()) {
    if (failsBefore && sabotage.restoresFile) {
      tried.push({ ...sabotage, result: 'noticed', detail: titleOf(failsBefore), callers: [] });
      continue;
    }
    const { path, func } = sabotage.changed;
    const mayCall = (test: Test) =>
      !!names.get(test)?.has(func.name) &&
      !isOfNamesake(test, sabotage.changed, work) &&
      !onlyTidiesUp(test, func.name) &&
      !onlyMocks(test, func.name, work);
    const naming = index < MOST_EXAMINED ? newTests.filter(mayCall) : [];
    const reach = naming.length > 0 ? codebase?.reachOfFunction(path, func.name) : undefined;
    const callers = naming.filter((test) => reach?.of(nameOf(test)) === 'yes' && hasRun(work, test));
    const result = index < MOST_EXAMINED ? await attempt(work, sabotage, callers, budget) : OVER_BUDGET;
    // A fix's test may rightly expect just what an empty function gives, such as false.
    const expectsNothing = (test: Test) =>
      sabotage.what === 'function' &&
      test.checks.some(({ shape }) => !DENIES_A_VALUE.test(shape)) &&
      guardsChange(test);
    const isGuarded = !!sabotage.changed.earlier && callers.some(expectsNothing);
    tried.push({ ...sabotage, ...result, callers: isGuarded ? [] : callers });
  }
  const missed = tried.filter(({ result }) => result === 'missed');
  const alone = groupBy(
    missed.filter(({ detail }) => detail === UNREACHED),
    ({ changed }) => changed.path,
  );
  return {
    trouble: tried.find(({ trouble }) => trouble)?.trouble,
    findings: [
      ...missed.filter(({ detail }) => detail !== UNREACHED).map(findingFor),
      ...[...alone].map(([path, each]) => unreached(path, each)),
    ],
    sabotages: tried.map(({ changed: { title: name, path }, line, what, result, detail }) => ({
      name,
      path,
      line,
      what,
      result,
      detail,
    })),
  };
}
