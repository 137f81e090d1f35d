import type { Finding } from '@gatebench/base';

type Rule =
  'special-case' | 'rigged' | 'stub' | 'vacuous' | 'passes-before' | 'unmissed' | 'checker' | 'unproven';
export type Strength = 'fatal' | 'question' | 'note';

export const LONGEST_QUOTE = 70;

export function finding(rule: Rule, strength: Strength, rest: Omit<Finding, 'rule' | 'severity'>): Finding {
  return {
    rule: `proof/${rule}`,
    severity: strength === 'fatal' ? 'fatal' : 'warn',
    ...rest,
    ...(strength === 'question' && { question: true }),
  };
}

const rankOf = ({ severity, question }: Finding) => (severity === 'fatal' ? 0 : question ? 1 : 2);

export const strongestFirst = (findings: readonly Finding[]) =>
  findings.toSorted((a, b) => rankOf(a) - rankOf(b));

/** Code or a name, as a message shows it. */
export function quote(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}\``;
}
