import { printable, printableLines, type Verdict } from '@gatebench/base';
import { findingText, gateLabel, isQuestion } from '../findings.js';
import { markup } from '../markup.js';
import { whyNotDone } from '../person.js';
import { type Placing, type Problem, placeOf, problemsOf } from '../problems.js';
import { provenLines } from '../proven.js';
import { withFix, withSubjects } from './wording.js';

/** A step shows ten annotations of each level, and drops the rest. */
const MOST_ANNOTATIONS = 10;
const MOST_ROWS = 200;
/** A summary over 1 MiB is not shown at all, and escaping can make one character five bytes. */
const MOST_CHARACTERS = 150_000;

/** The runner also obeys the older `##[command]` form, anywhere in a line. */
const asData = (text: string) =>
  printableLines(text).replaceAll('%', '%25').replaceAll('\n', '%0A').replaceAll('##[', '## [');
const asProperty = (text: string) => asData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

const headline = (verdict: Verdict) => (verdict.ok ? 'done' : `not done: ${whyNotDone(verdict)}`);
const consents = ({ approvable = [] }: Verdict) =>
  approvable.map(
    ({ subject, digest }) => `A maintainer can consent to ${printable(subject)} with --accept ${digest}`,
  );

function annotation(problem: Problem, placing: Placing): string {
  const { path, line } = placeOf(problem, placing);
  const rule = isQuestion(problem) ? `${problem.rule} (a question)` : problem.rule;
  const title = problem.gate ? `${gateLabel(problem.gate)}: ${rule}` : rule;
  const level = problem.severity === 'fatal' ? 'error' : 'warning';
  return `::${level} file=${asProperty(path)},line=${line},title=${asProperty(title)}::${asData(withFix(withSubjects(problem)))}`;
}

/** Workflow commands for a step's standard output. No line of it starts with anyone else's text. */
export function githubAnnotations(verdict: Verdict, placing: Placing): string {
  const problems = problemsOf(verdict);
  const shown = ['fatal', 'warn'].flatMap((level) =>
    problems.filter(({ severity }) => severity === level).slice(0, MOST_ANNOTATIONS),
  );
  const rest =
    problems.length > shown.length
      ? [`${problems.length - shown.length} more findings are in the step summary`]
      : [];
  const notes = [...rest, ...consents(verdict), headline(verdict)].map(
    (note) => `gatebench: ${asData(note)}`,
  );
  return `${[...shown.map((problem) => annotation(problem, placing)), ...notes].join('\n')}\n`;
}

/** For `GITHUB_STEP_SUMMARY`. It is one block of HTML with no blank line, so nothing in it is read as Markdown. */
export function githubSummary(verdict: Verdict): string {
  const telling =
    verdict.gates.length > MOST_ROWS
      ? verdict.gates.filter(({ state }) => state !== 'passed')
      : verdict.gates;
  const rows = telling
    .slice(0, MOST_ROWS)
    .map(
      (gate) =>
        markup`<tr><td><code>${gateLabel(gate).slice(0, 200)}</code></td><td>${gate.state}</td><td>${gate.files}</td><td>${gate.summary?.slice(0, 300)}</td></tr>`,
    );
  const problems = problemsOf(verdict).map(
    (problem) => `${problem.gate ? `${gateLabel(problem.gate)}: ` : ''}${findingText(withSubjects(problem))}`,
  );
  const text = [...consents(verdict), ...problems, ...verdict.gates.flatMap(provenLines)].join('\n');
  const details = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n[…]` : text;
  const table = markup`<table><tr><th>gate</th><th>state</th><th>files</th><th>shown</th></tr>${rows}</table>`;
  const block = markup`<h3>Gatebench: ${headline(verdict)}</h3>${table}${details && markup`<pre>${details}</pre>`}`;
  return `${block.source.replaceAll('\n', '&#10;')}\n\n`;
}
