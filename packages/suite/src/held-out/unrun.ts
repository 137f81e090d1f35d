import { type Finding, plural, someOf } from '@gatebench/base';
import { matchingFolders } from '@gatebench/manifest/internal';
import { isNamedAsTest, isRunnerConfig } from '@gatebench/reach';
import type { Replacement, TestRun } from '@gatebench/trial';
import type { SuiteGate } from '../gate.js';
import { withEarlier } from './earlier.js';
import type { HeldOut } from './source.js';

export const LAY_OUT = 'a person must give them the paths and names that they would have in the project';

/** The test files of which nothing ran. None, if the results do not say where they come from. */
export function filesUnrun({ tests = [] }: TestRun, paths: readonly string[]): string[] {
  const ran = new Set(
    tests.filter(({ status, unloaded }) => status !== 'skipped' && !unloaded).map(({ file }) => file),
  );
  return ran.has(undefined) ? [] : paths.filter((path) => isNamedAsTest(path) && !ran.has(path));
}

export const note = (message: string, fix: string): Finding[] => [
  { rule: 'held-out/not-run', severity: 'warn', message, fix },
];

const counted = (files: readonly string[]) => plural(files.length, 'held-out test file');

/** Each unit runs only the held-out tests in its own folder. `gates` are all that share these. */
export function outsideUnits({ files }: HeldOut, gates: readonly { units?: readonly string[] }[]): Finding[] {
  const isRun = (path: string) =>
    gates.some(({ units }) => !units || matchingFolders([path], units).length > 0);
  const strays = files.map(({ path }) => path).filter((path) => isNamedAsTest(path) && !isRun(path));
  return strays.length > 0 ? note(`no unit holds ${counted(strays)}, so nothing runs that`, LAY_OUT) : [];
}

/** What a passing run leaves unproven. It is fatal if the change's own settings keep a file from running. */
export async function unrunFindings(
  gate: SuiteGate,
  run: TestRun,
  files: readonly string[],
  laid: Replacement,
  tryWith: (replacement: Replacement) => Promise<TestRun>,
): Promise<Finding[]> {
  if (!run.tests)
    return note(
      'the command gives no result for each test, so nothing shows that it ran the held-out ones',
      'give the gate a `junit` report',
    );
  const unrun = filesUnrun(run, files);
  if (unrun.length === 0) return [];
  const earlier = await withEarlier(gate, laid, isRunnerConfig);
  const control = earlier && (await tryWith(earlier.replacement));
  const stillUnrun = control?.tests ? filesUnrun(control, unrun) : unrun;
  const hidden = unrun.filter((path) => !stillUnrun.includes(path));
  if (!earlier || hidden.length === 0)
    return note(
      `nothing ran of ${counted(unrun)}`,
      'have the command run every held-out test, and skip none',
    );
  const message = `the change to ${someOf(earlier.paths, 3)} keeps ${counted(hidden)} from running`;
  return [{ rule: 'held-out/failed', severity: 'fatal', message, fix: 'undo what narrows the run there' }];
}
