import { type Finding, type GateVerdict, printable, someOf, type Verdict } from '@gatebench/base';
import { fatalFirst, findingText, gateLabel, isRed } from './findings.js';

const LIMIT = 4000;
/** A failure is worth a section of its own only with this much room. */
const LEAST_SHARE = 400;

export interface FailureOptions {
  /** How the agent starts Gatebench, such as `node harness/core/gatebench`. */
  command: string;
  /** What follows `check` in the command that reaches the gates that hold this turn. */
  checkArguments?: string;
  /** Whether this gate was red before the turn began. */
  wasAlreadyRed?(gate: GateVerdict): boolean;
  /** Opens the text, in place of the usual sentence. */
  opening?: string;
  /** The most characters. Default: 4,000. */
  limit?: number;
}

interface Failure {
  title: string;
  findings: readonly Finding[];
  log?: string;
}

/** Keeps both ends, since a runner's summary is at the end of its output. */
function clip(text: string, room: number): string {
  if (text.length <= room) return text;
  const tail = Math.floor(room / 4);
  return `${text.slice(0, Math.max(0, room - tail - 3))}[…]${text.slice(text.length - tail)}`;
}

function sectionText({ title, findings, log }: Failure, room: number): string {
  const footer = log === undefined ? '' : `\nFull log: ${printable(log)}`;
  const moreNote = (count: number) => (count > 0 ? `\nand ${count} more` : '');
  let left = room - title.length - footer.length - moreNote(findings.length).length;
  let body = '';
  let shown = 0;
  for (const finding of fatalFirst(findings)) {
    const text = `\n${findingText(finding)}`;
    if (shown > 0 && text.length > left) break;
    body += clip(text, Math.max(left, 0));
    left -= text.length;
    shown++;
  }
  return clip(title + body + moreNote(findings.length - shown) + footer, room);
}

function failuresOf(verdict: Verdict, { wasAlreadyRed }: FailureOptions): Failure[] {
  const ofProject = verdict.findings?.filter((finding) => finding.severity === 'fatal') ?? [];
  return [
    {
      title: 'These rules were loosened. Restore them; only a person can approve this.',
      findings: verdict.loosened,
    },
    ...verdict.gates.filter(isRed).map((gate) => {
      const what = gate.state === 'failed' ? 'failed' : 'could not run';
      const history = wasAlreadyRed?.(gate) ? ' (it was already red when this turn began)' : '';
      return {
        title: `Gate ${gateLabel(gate)} ${what}${history}:`,
        findings: gate.findings,
        log: gate.log,
        gate,
      };
    }),
    { title: 'Also:', findings: ofProject },
  ].filter((failure) => 'gate' in failure || failure.findings.length > 0);
}

/** What an agent is told when it may not stop yet. */
export function failureText(verdict: Verdict, options: FailureOptions): string {
  const {
    command,
    checkArguments,
    opening = 'The work is not done: the project’s gates are not green.',
  } = options;
  const { limit = LIMIT } = options;
  const waiting = verdict.gates.filter(({ state }) => state === 'blocked' || state === 'open').map(gateLabel);
  const check = `${command} check${checkArguments ? ` ${checkArguments}` : ''}`;
  const closing = [
    ...(waiting.length > 0 ? [clip(`Still waiting: ${someOf(waiting, 8)}.`, 300)] : []),
    `Fix the cause, without weakening a test or a rule. Run \`${check}\` until it passes, then stop again.`,
    `If you cannot, or only a person can decide, run \`${command} escalate "your reason"\` and stop.`,
  ].join('\n');

  const failures = failuresOf(verdict, options);
  const sections: string[] = [];
  const unlisted = (count: number) => `${count} more gates are red; \`check\` lists them.`;
  let room = limit - opening.length - closing.length - unlisted(failures.length).length - 6;
  for (const [index, failure] of failures.entries()) {
    if (room < LEAST_SHARE && index > 0) {
      sections.push(unlisted(failures.length - index));
      break;
    }
    // The first failure is the one to work on, so it may take most of the room.
    const others = Math.min(failures.length - index - 1, 3);
    const text = sectionText(failure, Math.max(LEAST_SHARE, room - others * LEAST_SHARE));
    sections.push(text);
    room -= text.length + 2;
  }
  return clip([opening, ...sections, closing].join('\n\n'), limit);
}
