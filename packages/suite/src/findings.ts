import { type Finding, plural, someOf, unlikeFirst } from '@gatebench/base';
import type { Flake } from '@gatebench/ledger';
import type { TestResult } from '@gatebench/runners';
import { isEntryFor, type KnownFailure } from './known.js';
import { fullName, type Run } from './run.js';

const MOST_SHOWN = 20;

const quoted = (names: readonly string[]) =>
  someOf(
    names.map((name) => `"${name}"`),
    3,
  );
const note = (rule: string, message: string, subjects: string[]): Finding => ({
  rule,
  severity: 'warn',
  message,
  subjects,
});

function failure(test: TestResult): Finding {
  const headline = test.unloaded
    ? `${test.file ?? test.name} did not load, or crashed`
    : `"${fullName(test)}" failed`;
  return {
    rule: 'command/failed',
    severity: 'fatal',
    message: [headline, test.shown || test.message, test.origin && `at ${test.origin}`]
      .filter(Boolean)
      .join('\n'),
    ...(test.file && { path: test.file, line: test.line }),
    subjects: [fullName(test)],
  };
}

/** The tests that a hang or a crash cut off, the latest first. */
export const unfinishedFindings = ({ unfinished = [] }: Run): Finding[] =>
  unfinished
    .slice(-MOST_SHOWN)
    .reverse()
    .map((test) => ({
      ...failure(test),
      rule: 'command/unfinished',
      message: `${test.name === test.file ? 'the tests of this file' : `"${fullName(test)}"`} started, and never finished`,
    }));

/** One finding for each test, up to a limit. */
export function failureFindings(all: readonly TestResult[], { ran }: Run): Finding[] {
  // Go fails a test along with its subtest, and has nothing more to say of it.
  const parents = new Set(
    all.flatMap(({ file, suites }) =>
      suites.map((_, at) => `${file} ${suites.slice(0, at + 1).join(' > ')}`),
    ),
  );
  const tests = all.filter((test) => test.message || !parents.has(`${test.file} ${fullName(test)}`));
  const { sorted } = unlikeFirst(tests.map(failure));
  const findings = sorted.slice(0, MOST_SHOWN);
  const rest = sorted.slice(MOST_SHOWN).flatMap(({ subjects = [] }) => subjects);
  // Some reports say only that a test failed.
  if (findings[0] && tests.every(({ message }) => !message))
    findings[0].message += `\n${ran.output}`.trimEnd();
  const refused = findings.find(({ message }) => ran.hint?.(message) && !message.endsWith(ran.output));
  if (refused) refused.message += `\n${ran.hint?.(refused.message)}`;
  if (rest.length === 0) return findings;
  const message = `${plural(rest.length, 'more test')} failed: ${quoted(rest)}`;
  return [
    ...findings,
    { rule: 'command/failed', severity: 'fatal', message, subjects: rest.slice(0, 10 * MOST_SHOWN) },
  ];
}

export function oldFailureNotes(tests: readonly TestResult[], baseLabel: string): Finding[] {
  const names = tests.map(fullName);
  const message = `${plural(names.length, 'test')} failed in the same way at ${baseLabel}, out of this change’s reach: ${quoted(names)}`;
  return names.length > 0 ? [note('command/old-failure', message, names)] : [];
}

export function knownFailureNotes(tests: readonly TestResult[]): Finding[] {
  const names = tests.map(fullName);
  return names.length > 0
    ? [note('command/known-failure', `${plural(names.length, 'known failure')}: ${quoted(names)}`, names)]
    : [];
}

/** The entries whose tests now pass, or are gone. */
export function mendedNotes(known: readonly KnownFailure[], { tests, complete, partial }: Run): Finding[] {
  const isNeedless = (entry: KnownFailure) => {
    const results = tests?.filter((test) => isEntryFor(entry, test)) ?? [];
    return results.length > 0 ? results.every(({ status }) => status === 'passed') : complete && !partial;
  };
  const names = known.filter(isNeedless).map(({ test }) => test);
  if (names.length === 0) return [];
  const message = `listed as known to fail, but now passing or not found: ${quoted(names)}`;
  return [{ ...note('command/mended', message, names), fix: 'Remove each from the list of known failures.' }];
}

export function flakeNote(flake: Flake): Finding {
  const often = flake.times > 1 ? ` (${flake.times} times lately)` : '';
  const message = `"${fullName(flake)}" is flaky: it failed, and then passed on the same files${often}`;
  return { ...note('command/flaky', message, [fullName(flake)]), ...(flake.file && { path: flake.file }) };
}

export function summaryOf({ tests }: Run): string | undefined {
  if (!tests) return undefined;
  const real = tests.filter(({ unloaded }) => !unloaded);
  const others = (['failed', 'skipped'] as const).flatMap((status) => {
    const count = real.filter((test) => test.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  return [plural(real.length, 'test'), ...others].join(', ');
}
