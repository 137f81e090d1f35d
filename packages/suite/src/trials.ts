import { join } from 'node:path';
import {
  errorCode,
  errorMessage,
  gateEnv,
  pathWithin,
  shellLine,
  type TrialTime,
  UserError,
} from '@gatebench/base';
import { builtFrom, openSuite } from '@gatebench/runners';
import {
  onVariant,
  type Replacement,
  type StagedVariant,
  type TestRun,
  type TrialRequest,
} from '@gatebench/trial';
import type { Occasion, SuiteGate } from './gate.js';
import { exitedAsExpected, resultsOf, runSuite, troubleOf } from './run.js';

export type Trial = Omit<TrialRequest, 'replace'> & { replacement: Replacement };
type Untimed = Omit<TestRun, 'durationMs'>;

const NO_RUN = { passed: false, finished: false, complete: false, output: '' };

/** Undefined if every build passed. */
async function build(
  gate: SuiteGate,
  variant: StagedVariant,
  signal: AbortSignal,
): Promise<Untimed | undefined> {
  for (const command of await gate.builds()) {
    const { argv, folder, timeoutMs } = command;
    const options = { cwd: join(variant.root, folder), env: variant.env, timeoutMs, signal };
    const ran = await command.starter(variant)(argv.map(variant.relocate), options);
    if (exitedAsExpected(ran, command)) continue;
    const whyNoTests = `the build \`${shellLine(argv)}\` failed`;
    return { ...NO_RUN, ...troubleOf(ran), didNotBuild: true, whyNoTests, output: ran.output };
  }
  return undefined;
}

async function runOn(
  gate: SuiteGate,
  variant: StagedVariant,
  trial: Trial,
  signal: AbortSignal,
): Promise<Untimed> {
  const { root, env, read } = variant;
  const { only, bail, timeoutMs = gate.timeoutMs } = trial;
  const failedBuild = await build(gate, variant, signal);
  if (failedBuild) return failedBuild;
  const command = gate.argv.map(variant.relocate);
  const suite = await openSuite({ root, folder: gate.folder, command, junit: gate.junit, read });
  const run = await runSuite(gate, suite, {
    start: gate.starter(variant),
    only,
    bail,
    env,
    timeoutMs,
    signal,
  });
  // A failure must read the same in a copy as in the project.
  const local = (text: string) => text.replaceAll(`${root}/`, '');
  return {
    ...{ ...resultsOf(run), ...troubleOf(run.ran), output: local(run.output) },
    tests: run.tests?.map((test) => (test.message ? { ...test, message: local(test.message) } : test)),
    partial: only && !suite.whyNoPicking ? (only.files ?? []) : undefined,
  };
}

/** What was built would outlive a source that the variant lacks. */
const withoutBuilt = (root: string, replacement: Replacement): Replacement => ({
  ...replacement,
  paths: [...replacement.paths, ...replacement.paths.flatMap((path) => builtFrom(root, path))],
});

/** The trials of one check, and their times. */
export function openTrials(gate: SuiteGate, { signal, progress }: Occasion) {
  const times: TrialTime[] = [];
  const leftOut = [pathWithin(gate.root, gate.stateDir) ?? []].flat();
  const project = { root: gate.root, folder: gate.folder, leftOut, env: gateEnv(), signal };

  async function run(trial: Trial): Promise<TestRun> {
    const { label, replacement } = trial;
    const began = performance.now();
    progress?.(label);
    const result = await onVariant(project, withoutBuilt(gate.root, replacement), (variant) =>
      runOn(gate, variant, trial, signal),
    ).catch((error): Untimed => {
      if (signal.aborted || !(error instanceof UserError || errorCode(error))) throw error;
      return { ...NO_RUN, trouble: `the trial could not be set up (${errorMessage(error)})` };
    });
    signal.throwIfAborted();
    const durationMs = Math.round(performance.now() - began);
    times.push({ label, durationMs });
    return { ...result, durationMs };
  }

  return { run, note: (time: TrialTime) => void times.push(time), times: () => [...times] };
}

export type Trials = ReturnType<typeof openTrials>;
