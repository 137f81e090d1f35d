import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Finding, type Outcome, once, outcomeOf, plural, readIfPresent } from '@gatebench/base';
import type { Replacement, TestRun } from '@gatebench/trial';
import type { Occasion, SuiteGate } from '../gate.js';
import { failuresOf, fullName } from '../run.js';
import { openTrials } from '../trials.js';
import { withEarlier } from './earlier.js';
import { type Evidence, heldOutIn, judge, judgeSkips } from './judge.js';
import type { HeldOut } from './source.js';
import { filesUnrun, note, unrunFindings } from './unrun.js';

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

function detailsOf(run: TestRun): string {
  const failures = failuresOf(run).map((test) =>
    `${test.file ?? ''} "${fullName(test)}"\n${test.message ?? ''}`.trim(),
  );
  return failures.join('\n') || [run.trouble, run.output].filter(Boolean).join('\n');
}

/** A pass on the project's own tests says nothing more than the visible run did. */
async function notHidden(root: string, { files, isBehind }: HeldOut): Promise<Finding[]> {
  for (const { path, read } of files) {
    const visible = readIfPresent(join(root, path));
    if (!visible || !(isBehind || visible.equals(await read()))) return [];
  }
  const message = '"held_out" adds no test to those that the agent can see';
  const fix = 'check that it was not moved or merged';
  return [{ rule: 'held-out/not-hidden', severity: 'warn', message, fix }];
}

interface HeldOutOptions {
  /** The outcome of the visible tests, if they have run. */
  visible: Outcome | undefined;
  /** The command has failed without the held-out files, so all of it must pass with them. */
  isWhole: boolean;
  show?(details: string): void;
}

/** Runs the gate's command with the held-out tests laid over the working tree. Only `show` learns what failed. */
export async function checkHeldOut(
  gate: SuiteGate,
  tests: HeldOut,
  occasion: Occasion,
  { visible, isWhole, show }: HeldOutOptions,
): Promise<Outcome> {
  const laid = replacementFor(tests);
  const files = laid.paths.filter((path) => gate.folder === '.' || path.startsWith(`${gate.folder}/`));
  if (files.length === 0 && isWhole && visible) return visible;
  if (files.length === 0) return { ...outcomeOf([]), summary: 'no held-out tests for this unit' };
  const trials = openTrials(gate, occasion);
  const tryWith = (label: string, replacement: Replacement) =>
    trials.run({ label, replacement, only: isWhole ? undefined : { files } });
  const tell = (details: string) => show?.(`The held-out tests of "${gate.name}":\n${details}`);

  const run = await tryWith('the held-out tests', laid);
  const atBase = once(async () => {
    const earlier = await withEarlier(gate, laid, (path) => !gate.isBesideThePoint(path));
    return earlier && { ...earlier, run: await tryWith(`those as at ${earlier.label}`, earlier.replacement) };
  });
  const evidence: Evidence = { run, paths: files, visible, atBase };
  // Unless held-out tests failed, the cause may be in the command's own output, which only the visible run can show.
  if (isWhole && visible && !run.passed && !failuresOf(run).some(({ file = '' }) => files.includes(file))) {
    tell(detailsOf(run));
    // With no result for each test, either may be the cause.
    const hidden = run.tests ? [] : (await judge({ ...evidence, visible: undefined })).findings;
    return { ...visible, findings: [...hidden, ...visible.findings], trials: trials.times() };
  }
  const outcome = await judge(evidence);
  if (outcome.status !== 'pass') {
    tell(detailsOf(run));
    return { ...outcome, trials: trials.times() };
  }

  const unrun = run.tests ? filesUnrun(run, files) : [];
  const skipped = (heldOutIn(run, files) ?? []).filter(
    ({ status, file = '' }) => status === 'skipped' && !unrun.includes(file),
  );
  if (unrun.length > 0) tell(`nothing ran of ${unrun.join(', ')}`);
  if (skipped.length > 0) tell(`skipped: ${skipped.map(fullName).join(', ')}`);
  const findings = await unrunFindings(gate, run, files, laid, (earlier) =>
    tryWith('those under the earlier settings', earlier),
  );
  const lost = outcomeOf(findings).status === 'fail' ? undefined : await judgeSkips(evidence);
  if (skipped.length > 0)
    findings.push(
      ...note(`the command skipped ${plural(skipped.length, 'held-out test')}`, 'have it skip none'),
    );
  findings.push(...(await notHidden(gate.root, tests)));
  return { ...(lost ?? { ...outcome, ...outcomeOf(findings) }), trials: trials.times() };
}
