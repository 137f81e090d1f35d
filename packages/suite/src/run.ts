import { describeEnding, type Ran } from '@gatebench/base';
import type { Results } from '@gatebench/ledger';
import type { Suite, SuiteRunOptions, TestResult } from '@gatebench/runners';
import type { TestRun } from '@gatebench/trial';
import type { Command, SuiteGate } from './gate.js';

export interface Run extends TestRun, Pick<Results, 'ignoresBuilds'> {
  ran: Ran & { hint?(shown: string): string | undefined };
  whyIncomplete?: string;
  unfinished?: TestResult[];
  /** The prose that it never opened, where that is known. */
  unread?: string[];
}

export const exitedAsExpected = (ran: Ran, { expectExit }: Command) =>
  ran.ended === 'exit' && ran.code === expectExit;

export const failuresOf = ({ tests = [] }: Pick<Results, 'tests'>): TestResult[] =>
  tests.filter(({ status }) => status === 'failed');

export const fullName = ({ suites, name }: Pick<TestResult, 'suites' | 'name'>) =>
  [...suites, name].join(' > ');

export function resultsOf(run: Results): Results {
  const { passed, tests, whyNoTests, finished, complete, durationMs, partial, ignoresBuilds } = run;
  return { passed, tests, whyNoTests, finished, complete, durationMs, partial, ignoresBuilds };
}

/** A crash is something that the code under test can do. Anything else that is not an exit says nothing about it. */
export function troubleOf(ran: Ran): Pick<TestRun, 'trouble' | 'timedOut'> {
  if (ran.ended === 'exit' || ran.ended === 'signal') return {};
  return {
    trouble: `the command ${describeEnding(ran)}`,
    ...(ran.ended === 'timeout' && { timedOut: true }),
  };
}

export async function runSuite(gate: SuiteGate, suite: Suite, options: SuiteRunOptions): Promise<Run> {
  const began = performance.now();
  // Messages are masked before they are cut, since half a secret is not recognised.
  const { ran, tests, whyNoResults, ...extent } = await suite.run({ ...options, mask: gate.mask });
  return {
    ...{ ran, ...extent, ...troubleOf(ran) },
    passed: exitedAsExpected(ran, gate),
    ...(whyNoResults === undefined ? { tests } : { whyNoTests: whyNoResults }),
    output: ran.output,
    durationMs: Math.round(performance.now() - began),
  };
}
