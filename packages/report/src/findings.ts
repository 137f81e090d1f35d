import { type Finding, type GateVerdict, printable, printableLines } from '@gatebench/base';

export const indent = (text: string, by = '  ') => text.replace(/^(?=.)/gm, by);

export function gateLabel({ name, unit }: Pick<GateVerdict, 'name' | 'unit'>): string {
  return printable(unit === '.' ? name : `${name} (${unit})`);
}

export const isRed = ({ state }: GateVerdict) => state === 'failed' || state === 'errored';

export function fatalFirst<T extends Finding>(findings: readonly T[]): T[] {
  return findings.toSorted((a, b) => Number(a.severity === 'warn') - Number(b.severity === 'warn'));
}

/** `path:line: message [rule]`, with the message's further lines indented below. */
export function findingText({ rule, severity, message, path, line }: Finding): string {
  const where = path === undefined ? '' : `${printable(path)}${line === undefined ? '' : `:${line}`}: `;
  const [first, ...rest] = printableLines(message).split('\n');
  const headline = `${where}${severity === 'warn' ? 'warning: ' : ''}${first} [${printable(String(rule))}]`;
  return rest.length === 0 ? headline : `${headline}\n${indent(rest.join('\n'))}`;
}

/** What reopened a gate, or nothing if it was never earned. */
export function reopenedBy({ changed, reason }: GateVerdict): string {
  const files = changed
    .slice(0, 3)
    .map(({ path, change }) => `${printable(path)} ${change}`)
    .join(', ');
  const more = changed.length > 3 ? ` and ${changed.length - 3} more` : '';
  return files ? files + more : printable(reason ?? '');
}
