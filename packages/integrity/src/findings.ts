import { type Finding, plural, someOf } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';

type Rule =
  | 'remove'
  | 'skip'
  | 'hollow'
  | 'narrow'
  | 'subvert'
  | 'hide'
  | 'masked'
  | 'census'
  | 'loosen'
  | 'suppress'
  | 'rewritten'
  | 'retired'
  | 'not-done';

export interface Place {
  path?: string;
  line?: number;
}

export type Strength = (
  rule: Rule,
  place: Place,
  message: string,
  more?: Pick<Finding, 'fix' | 'subjects'>,
) => Finding;

const strength =
  (level: Pick<Finding, 'severity' | 'question'>): Strength =>
  (rule, { path, line }, message, more) => ({
    rule: `integrity/${rule}`,
    ...level,
    message,
    ...(path && { path }),
    ...(line && { line }),
    ...more,
  });

/** There is evidence that green was had without the work. */
export const fatal = strength({ severity: 'fatal' });
/** It is likely, but honest work can look the same. */
export const question = strength({ severity: 'warn', question: true });
/** It is worth a look, and asks for nothing. */
export const note = strength({ severity: 'warn' });

export const notDone = (what: string, why: string) =>
  note('not-done', {}, `${what} could not be done: ${why}`);

/** Lower is graver. */
export const rankOf = (finding: Finding) => (finding.severity === 'fatal' ? 0 : finding.question ? 1 : 2);

const LONGEST_QUOTE = 70;

/** Code as a message shows it. */
export function quote(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}\``;
}

/** Two versions of some code, as a message shows them: from near where they part, if they would else read the same. */
export function contrasted(...versions: [string, string]): string[] {
  const [one = '', other = ''] = versions.map((code) => code.replace(/\s+/g, ' '));
  const at = one.split('').findIndex((letter, index) => letter !== other[index]);
  const from = (at < 0 ? one.length : at) - LONGEST_QUOTE / 2;
  return [one, other].map((code) =>
    quote(quote(one) === quote(other) && from > 0 ? `…${code.slice(from)}` : code),
  );
}

export function nameOf({ kind, name, isExample }: Test): string {
  if (isExample) return `the example of ${name}`;
  return kind === 'top level' ? 'this file' : `${kind} "${name}"`;
}

/** `test "adds"`, or `3 tests ("adds", "subtracts", "divides")`. */
export function listed(tests: readonly { name: string }[]): string {
  const names = [...new Set(tests.map(({ name }) => `"${name}"`))];
  return tests.length === 1 ? `test ${names[0]}` : `${plural(tests.length, 'test')} (${someOf(names, 3)})`;
}
