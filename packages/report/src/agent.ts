import { type Finding, printable, someOf, type Verdict } from '@gatebench/base';
import { condensed } from './condense.js';
import { findingText, gateLabel, isFatal, isRed } from './findings.js';

const LIMIT = 4000;
/** A failure is worth a section of its own only with this much room. */
const LEAST_SHARE = 400;

export interface FailureOptions {
  /** How the agent starts Gatebench, such as `node harness/core/gatebench`. */
  command: string;
  /** What follows `check` in the command that reaches the gates that hold this turn. */
  checkArguments?: string;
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

function sectionText({ title, findings: all, log }: Failure, room: number): string {
  const findings = condensed(all);
  const footer = log === undefined ? '' : `\nFull log: ${printable(log)}`;
  const moreNote = (count: number) => (count > 0 ? `\nand ${count} more` : '');
  let left = room - title.length - footer.length - moreNote(findings.length).length;
  let body = '';
  let shown = 0;
  const texts = findings.map((finding) => `\n${findingText(finding)}`);
  for (const [index, whole] of texts.entries()) {
    // One long stack must not keep the next failures from being named.
    const kept = texts.slice(index + 1).reduce((sum, { length }) => sum + Math.min(length, LEAST_SHARE), 0);
    const text = clip(whole, Math.max(LEAST_SHARE, left - kept));
    if (shown > 0 && text.length > left) break;
    body += clip(text, Math.max(left, 0));
    left -= text.length;
    shown++;
  }
  return clip(title + body + moreNote(findings.length - shown) + footer, room);
}

/** Only what holds the agent: warnings would crowd it out, and questions have a round of their own. */
function failuresOf({ gates, loosened, findings = [] }: Verdict): Failure[] {
  const ofGates = gates
    .filter((gate) => isRed(gate) && !gate.excused)
    .map((gate) => ({
      title: `Gate ${gateLabel(gate)} ${gate.state === 'failed' ? 'failed' : 'could not run'}${gate.summary ? ` (${printable(gate.summary)})` : ''}:`,
      findings: gate.findings.some(isFatal) ? gate.findings.filter(isFatal) : gate.findings,
      log: gate.log,
    }));
  const ifAny = (title: string, findings: Finding[]) => (findings.length > 0 ? [{ title, findings }] : []);
  return [
    ...ifAny('These rules were loosened. Restore them; only a person can approve this.', loosened),
    ...ofGates,
    ...ifAny('Also:', findings.filter(isFatal)),
  ];
}

/** What an agent is asked, once, when nothing else holds it. */
export function questionsText(questions: readonly Finding[], limit = LIMIT): string {
  const title = 'No gate holds you, but these look doubtful, and honest work can look the same:';
  const whole =
    condensed(questions).length < questions.length ? '`check --json` has each, with its line. ' : '';
  const closing = `${whole}Mend each one, or say in your reply why it is right as it is. Then stop again: you will not be asked twice.`;
  return `${sectionText({ title, findings: questions }, limit - closing.length - 2)}\n\n${closing}`;
}

/** What an agent is told when it may not stop yet. */
export function failureText(verdict: Verdict, options: FailureOptions): string {
  const {
    command,
    checkArguments,
    opening = 'The work is not done: the project’s gates are not green.',
  } = options;
  const { limit = LIMIT } = options;
  const excused = verdict.gates.filter((gate) => isRed(gate) && gate.excused).map(gateLabel);
  const waiting = verdict.gates
    .filter((gate) => gate.state !== 'passed' && !isRed(gate) && !gate.excused)
    .map(gateLabel);
  const check = `${command} check${checkArguments ? ` ${checkArguments}` : ''}`;
  const until =
    excused.length > 0
      ? `until only ${clip(someOf(excused, 3), 150)} is red, for failures that are older than your turn`
      : 'until it passes';
  const forThePerson = verdict.approvable?.length
    ? 'the person asked for this very change (only they can approve it)'
    : 'only a person can decide';
  const closing = [
    ...(waiting.length > 0 ? [clip(`Still waiting: ${someOf(waiting, 8)}.`, 300)] : []),
    `Fix the cause, without weakening a test or a rule. Run \`${check}\` ${until}, then stop again.`,
    `If you cannot, or ${forThePerson}, run \`${command} escalate "your reason"\` and stop.`,
  ].join('\n');

  const failures = failuresOf(verdict);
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
