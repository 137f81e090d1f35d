import { basename } from 'node:path';
import { plural, printable, printableLines, someOf } from '@gatebench/base';
import { list, timeLeftText } from '../figures.js';
import type { Candidate, DraftProgress, Drafts } from './draft.js';

const shortId = ({ commit }: Candidate) => commit.slice(0, 10);

export function draftProgressText({ done, total, msLeft, candidate }: DraftProgress): string {
  const result = candidate.reason ? `dropped: ${candidate.reason}` : 'kept';
  return printable(
    `[${done}/${total}] ${shortId(candidate)} ${candidate.subject}: ${result}${timeLeftText(msLeft)}`,
  );
}

const nextStep = (
  path: string,
) => `Read the prompts. Then put a plan beside them, and run \`gatebench eval ab\` on it:

  version: 1
  worker: [your-agent, its-argument]
  tasks: ${printable(basename(path))}
  cap: { time: 2h }`;

export function draftsText({ path, commits }: Drafts): string {
  const dropped = commits.filter(({ reason }) => reason);
  const reasons = [...new Set(dropped.map(({ reason }) => reason))].map((reason) => {
    const own = dropped.filter((each) => each.reason === reason);
    return `${own.length} dropped (${someOf(own.map(shortId), 3)}): ${reason}`;
  });
  const failed = dropped.find(({ output }) => output);
  const sections = [
    `Kept ${commits.length - dropped.length} of ${plural(commits.length, 'commit')}${path ? `, in ${printable(path)}` : ''}.`,
    list(reasons),
    failed &&
      `The tests of ${shortId(failed)}, run on that commit, ended with:\n${printableLines(failed.output ?? '').replace(/^/gm, '  ')}`,
    path ? nextStep(path) : 'Nothing was written.',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
