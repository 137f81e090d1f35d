import type { Finding } from '@gatebench/base';
import { fatalFirst, findingText } from '@gatebench/report';

const MOST_FINDINGS = 10;
const LONGEST_FINDING = 300;

/** A list that leaves room for an instruction in the text that an agent is given. */
export function findingLines(findings: readonly Finding[]): string {
  const shown = fatalFirst(findings).slice(0, MOST_FINDINGS);
  const rest = findings.length - shown.length;
  const lines = shown.map((finding) => findingText(finding).slice(0, LONGEST_FINDING));
  return [...lines, ...(rest > 0 ? [`and ${rest} more`] : [])].join('\n');
}
