import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { didNotRun, type Outcome, outcomeOf, plural } from '@gatebench/base';
import type { Replacement, TestRun } from '@gatebench/trial';
import type { Occasion, SuiteGate } from '../gate.js';
import { failuresOf, fullName } from '../run.js';
import { openTrials } from '../trials.js';
import type { HeldOut } from './source.js';
import { filesUnrun, unrunFindings } from './unrun.js';

const FIX =
  'Check the work against all that the task asks. Which tests failed is shown only to a person at a terminal, and in CI.';

function replacementFor({ files }: HeldOut): Replacement {
  return {
    isSecret: true,
    paths: files.map(({ path }) => path),
    async writeTo(folder) {
      for (const { path, mode, read } of files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), await read(), { mode: mode | 0o600 });
      }
    },
  };
}

const failed = (message: string, fix = FIX) =>
  outcomeOf([{ rule: 'held-out/failed', severity: 'fatal', message, fix }]);

/** Says how many, and nothing that the tests wrote. */
function judge(run: TestRun, paths: readonly string[]): Outcome {
  if (run.trouble)
    return didNotRun(
      'held-out/not-run',
      `the held-out tests did not run: ${run.timedOut ? 'they ran out of time' : 'their trial could not be started'}`,
    );
  const laid = new Set(paths);
  const tests = run.tests?.filter(
    ({ file, status }) => status !== 'skipped' && (file === undefined || laid.has(file)),
  );
  const failures = failuresOf({ tests });
  const unloaded = failures.filter((test) => test.unloaded);
  // All the tests of a Go package share one set of names.
  if (unloaded.some(({ message = '' }) => message.includes('redeclared in this block')))
    return failed(
      'the held-out tests do not build, since one of their names is declared here too',
      'Rename the tests and helpers that you added.',
    );
  if (unloaded.length > 0 && unloaded.length === failures.length)
    return failed(
      'some held-out tests could not be built or loaded, so they may need a name that the source lacks',
    );
  if (tests && failures.length > 0)
    return failed(`${failures.length} of ${plural(tests.length, 'held-out test')} failed`);
  if (!run.passed)
    return failed(`the ${run.didNotBuild ? 'build' : 'command'} fails with the held-out tests in place`);
  if (tests?.length === 0)
    return didNotRun(
      'held-out/not-run',
      'the command ran none of the held-out tests, so a pass would mean nothing',
    );
  return { ...outcomeOf([]), summary: tests && plural(tests.length, 'held-out test') };
}

function detailsOf(run: TestRun): string {
  const failures = failuresOf(run).map((test) =>
    `${test.file ?? ''} "${fullName(test)}"\n${test.message ?? ''}`.trim(),
  );
  return failures.join('\n') || [run.trouble, run.output].filter(Boolean).join('\n');
}

/** Runs the gate's command with the held-out tests laid over the working tree. Only `show` learns what failed. */
export async function checkHeldOut(
  gate: SuiteGate,
  tests: HeldOut,
  occasion: Occasion,
  show?: (details: string) => void,
): Promise<Outcome> {
  const replacement = replacementFor(tests);
  const files = replacement.paths.filter((path) => gate.folder === '.' || path.startsWith(`${gate.folder}/`));
  if (files.length === 0) return { ...outcomeOf([]), summary: 'no held-out tests for this unit' };
  const trials = openTrials(gate, occasion);
  const run = await trials.run({ label: 'the held-out tests', replacement, only: { files } });
  const tell = (details: string) => show?.(`The held-out tests of "${gate.name}":\n${details}`);
  const outcome = judge(run, files);
  if (outcome.status !== 'pass') {
    tell(detailsOf(run));
    return { ...outcome, trials: trials.times() };
  }
  const findings = await unrunFindings(gate, run, files, replacement, (earlier) =>
    trials.run({ label: 'those under the earlier settings', replacement: earlier, only: { files } }),
  );
  if (run.tests && findings.length > 0) tell(`nothing ran of ${filesUnrun(run, files).join(', ')}`);
  return { ...outcome, ...outcomeOf(findings), trials: trials.times() };
}
