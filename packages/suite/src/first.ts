import type { Results } from '@gatebench/ledger';
import type { Attempt } from './attempt.js';
import { failuresOf } from './run.js';

/** Below this, starting the runner twice costs more than a red stop can save. */
const QUICK_MS = 2500;
/** Until a first step has been timed, a runner is taken to start within this. */
const USUAL_START_MS = 1000;
/** How much of the suite may run first. A green stop pays for it twice. */
const MOST_SHARE = 0.15;
/** Past the nearest few, a file is seldom the only one to fail. */
const MOST_FILES = 8;
const COMPILES = /^(go|gotestsum|cargo|mvnw?|gradlew?)$/;

/** Each test file's part of the suite's time. */
function sharesOf({ tests = [] }: Results): Map<string, number> {
  const weight = ({ durationMs = 0 }) => durationMs + 1;
  const total = tests.reduce((sum, test) => sum + weight(test), 0);
  const shares = new Map<string, number>();
  for (const test of tests)
    if (test.file) shares.set(test.file, (shares.get(test.file) ?? 0) + weight(test) / total);
  return shares;
}

/** The files that exist and that the runner would take for tests of this gate: it has run them, or they are new. */
async function runnable(
  { gate, history, context }: Attempt,
  last: Results | undefined,
): Promise<(path: string) => boolean> {
  const ran = new Set(last?.tests?.map(({ file }) => file));
  const changes = new Map((await history.change())?.changes.map(({ path, change }) => [path, change]));
  const present = new Set(context.files);
  const isInFolder = (path: string) => gate.folder === '.' || path.startsWith(`${gate.folder}/`);
  return (path) => present.has(path) && (ran.has(path) || (changes.has(path) && isInFolder(path)));
}

/** Whether a run of a few files can be much shorter than this one. */
function isWorthSplitting({ suite, history }: Attempt, { tests = [], durationMs }: Results): boolean {
  const testingMs = tests.reduce((sum, test) => sum + (test.durationMs ?? 0), 0);
  const isTimed = tests.some((test) => test.durationMs !== undefined);
  const compiles = isTimed && suite.caches.some((tool) => COMPILES.test(tool));
  // A few tests need as much compiled as all of them do. And a run that came from a cache was quick only that once.
  if (compiles && testingMs < durationMs / 2) return false;
  const suiteMs = compiles ? Math.max(durationMs, testingMs) : durationMs;
  const startMs = testingMs > suiteMs ? USUAL_START_MS : Math.min(USUAL_START_MS, suiteMs - testingMs);
  const firstMs = history.ledger.firstStepMs() || startMs + MOST_SHARE * suiteMs;
  return suiteMs >= QUICK_MS && firstMs <= suiteMs / 3;
}

/** The test files most likely to fail, if running them before the rest would pay. */
export async function filesToRunFirst(attempt: Attempt): Promise<string[]> {
  const { gate, suite, history, context } = attempt;
  if (context.fresh || suite.whyNoPicking || gate.reruns > 0 || gate.expectExit !== 0) return [];
  const last = history.ledger.lastWhole();
  if (!last?.tests || !isWorthSplitting(attempt, last)) return [];
  // A test may fail only when it runs alone, so a second stop on the same files gets the whole command.
  if (context.previous?.outcome.status === 'fail' && context.previous.changed.length === 0) return [];
  const [reach, compared] = [await attempt.reach(), await history.change()];
  if (!reach || !compared) return [];

  const failed = [...history.ledger.failuresSince(compared.base.id), ...failuresOf(last)];
  const likely = [
    ...failed.filter((test) => reach.of(test) !== 'no').flatMap(({ file }) => file ?? []),
    ...reach.files.filter(({ how }) => how === 'yes').map(({ path }) => path),
  ];
  const shares = sharesOf(last);
  let room = MOST_SHARE;
  const fitting = [...new Set(likely)].filter(await runnable(attempt, last)).filter((file) => {
    const share = shares.get(file) ?? 1 / (shares.size + 1);
    if (share > room) return false;
    room -= share;
    return true;
  });
  return fitting.slice(0, MOST_FILES);
}

/** Every test file that the change may reach. Undefined if that cannot be told, or they cannot be run alone. */
export async function affectedFiles(attempt: Attempt): Promise<string[] | undefined> {
  const { suite, history, context, gate } = attempt;
  const reach = suite.whyNoPicking || gate.expectExit !== 0 ? undefined : await attempt.reach();
  if (!reach) return undefined;
  const known = history.ledger.lastWhole()?.tests ?? [];
  const isReached = (test: (typeof known)[number]) => reach.of(test) !== 'no';
  if (known.some((test) => !test.file && isReached(test))) return undefined;
  const files = new Set([
    ...reach.files.map(({ path }) => path),
    ...known.filter(isReached).map(({ file }) => file),
  ]);
  return context.files.filter((path) => files.has(path));
}
