import type { Finding } from '@gatebench/base';

type Rule = 'remove' | 'skip' | 'hollow' | 'narrow' | 'subvert' | 'hide' | 'masked' | 'census';
type Warning = Rule | 'loosen' | 'suppress' | 'rewritten' | 'retired' | 'not-done';

interface Place {
  path?: string;
  line?: number;
}

/** `subjects`: the tests or files that it is about, where its one path does not show them all. */
export type Accusation = Finding & { subjects?: string[] };

export const about = (subjects: string[], found: Finding): Accusation => ({ ...found, subjects });

const LONGEST_QUOTE = 70;

function finding(
  severity: Finding['severity'],
  rule: string,
  { path, line }: Place,
  message: string,
): Finding {
  return { rule: `integrity/${rule}`, severity, message, ...(path && { path }), ...(line && { line }) };
}

export const fatal = (rule: Rule, place: Place, message: string) => finding('fatal', rule, place, message);
export const warning = (rule: Warning, place: Place, message: string) =>
  finding('warn', rule, place, message);

/** Code as a message shows it. */
export function quote(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}\``;
}

export const lineAt = (text: string, position: number) =>
  text.slice(0, Math.max(0, position)).split('\n').length;
