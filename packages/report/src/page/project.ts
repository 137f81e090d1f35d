import { formatDuration, type GateVerdict, plural, printable, VERSION, type Verdict } from '@gatebench/base';
import type { Versions } from '../diff-lines.js';
import { gateLabel } from '../findings.js';
import { trialLines } from '../gate-lines.js';
import { type Content, markup } from '../markup.js';
import { approveLine, whyNotDone } from '../person.js';
import { findingsSection } from './findings.js';
import { badge, folded, page, row, type Section, type Tone, table, timeOf } from './frame.js';
import { proofSections } from './proof.js';
import { type Happened, timelineSection } from './timeline.js';

const MOST_CHANGES = 200;

interface Grade {
  criterion: string;
  score: number | null;
  reason: string;
  quote?: { text: string; path: string; line?: number };
}

export interface ProjectReport {
  name: string;
  /** ISO 8601. */
  at: string;
  commit?: string;
  verdict: Verdict;
  /** How the reader starts Gatebench. */
  command?: string;
  /** What `--base` was given. */
  base?: string;
  /** Of the files that `pathsToCompare` names. */
  versions?: ReadonlyMap<string, Versions>;
  /** The digest of each gate's manifest, by its label. */
  digests: ReadonlyMap<string, string>;
  reviews: { name: string; unit: string; model: string; minScore: number; grades: Grade[]; cost: string }[];
  reviewCost?: string;
  items: { id: string; title: string; status: 'open' | 'passing' | 'unearned' }[];
  /** Oldest first. */
  history: Happened[];
}

const STATES: Record<GateVerdict['state'], [Tone, string]> = {
  passed: ['good', '✓'],
  failed: ['bad', '✗'],
  errored: ['bad', '!'],
  open: ['warn', '○'],
  blocked: ['idle', '·'],
};

function why(gate: GateVerdict): Content {
  const { state, reason, changed, findings, summary, durationMs = 0 } = gate;
  const warnings = findings.filter(({ severity }) => severity === 'warn').length;
  const cause = findings.find(({ severity }) => severity === 'fatal')?.message.split('\n')[0];
  const sentence = {
    passed: `It passed in ${formatDuration(durationMs)}, and its files are unchanged.`,
    failed: `It ran and said no: ${cause ?? 'it gave no reason'}`,
    errored: `It did not run: ${cause ?? 'it gave no reason'}`,
    open:
      changed.length > 0 || reason
        ? `It was reopened: ${reason ?? 'its files changed'}.`
        : 'It has not run yet.',
    blocked: `It ${reason}.`,
  }[state];
  const files = changed
    .slice(0, MOST_CHANGES)
    .map(({ path, change }) => `${change.padEnd(7)} ${printable(path)}`);
  const changes =
    changed.length > 0 && folded([`${plural(changed.length, 'file')} changed`, ...files].join('\n'));
  return [
    sentence,
    warnings > 0 && markup`<br><span class="warn">${plural(warnings, 'warning')}</span>`,
    summary && markup`<br>${summary}`,
    trialLines(gate).map((line) => markup`<br><span class="soft">${line}</span>`),
    changes,
  ];
}

function chainSection({ verdict, digests }: ProjectReport): Section {
  const units = new Map<string, GateVerdict[]>();
  for (const gate of verdict.gates) units.set(gate.unit, [...(units.get(gate.unit) ?? []), gate]);
  const gateRow = (gate: GateVerdict) => {
    const [tone, mark] = STATES[gate.state];
    const digest = digests.get(gateLabel(gate));
    const manifest =
      digest && markup`<code class="badge soft" title="${digest}">${digest.slice(0, 10)}</code>`;
    const name = markup`<b class="name">${gateLabel(gate)}</b><br><span class="soft">${gate.kind}</span>`;
    return row(name, badge(tone, `${mark} ${gate.state}`), gate.files, manifest, why(gate));
  };
  const groups = [...units.values()].map((gates) => gates.map(gateRow));
  return {
    id: 'chain',
    title: 'Chain',
    body: table(['Gate', 'State', 'Files', 'Manifest', 'Why'], ...groups),
  };
}

function reviewsSection({ reviews, reviewCost }: ProjectReport): Section {
  const gradeRow = (minScore: number, { criterion, score, reason, quote }: Grade) =>
    row(
      score === null ? badge('idle', 'void') : badge(score >= minScore ? 'good' : 'bad', `${score} of 5`),
      criterion,
      [
        reason,
        quote &&
          markup`<blockquote>${quote.text} <code>${printable(quote.path)}${quote.line && `:${quote.line}`}</code></blockquote>`,
      ],
    );
  const body = reviews.map(
    (review) => markup`<h3>${gateLabel(review)}</h3>
<p class="soft">By ${review.model}: ${review.cost}. Each criterion needs ${review.minScore}.</p>
${table(
  ['Score', 'Criterion', 'Reason'],
  review.grades.map((grade) => gradeRow(review.minScore, grade)),
)}`,
  );
  return {
    id: 'reviews',
    title: 'Reviews',
    body: [reviewCost && markup`<p class="soft">All ${reviewCost}</p>`, body],
  };
}

function itemsSection({ items }: ProjectReport): Section {
  const tones = { open: 'idle', passing: 'good', unearned: 'bad' } as const;
  const rows = items.map(({ id, title, status }) => row(badge(tones[status], status), id, title));
  return { id: 'items', title: 'Work items', body: table(['Status', 'Id', 'Title'], rows) };
}

/** One self-contained page about a project as it stands. */
export function projectPage(report: ProjectReport): string {
  const { name, at, commit, verdict, reviews, reviewCost, items, history } = report;
  const { turn } = verdict;
  const state = verdict.ok ? badge('good', 'done') : badge('bad', 'not done');
  const header = markup`<h1>${name}: ${state}</h1>
<p>${verdict.ok ? `${plural(verdict.gates.length, 'gate')} passed` : whyNotDone(verdict)}.
${turn && `Last turn: ${turn.outcome}, after ${plural(turn.attempts, 'attempt')}${turn.reason ? ` (${turn.reason})` : ''}.`}</p>
<p class="soft">${timeOf(at)}${commit && markup` · HEAD was <code>${commit.slice(0, 12)}</code>`} · Gatebench ${VERSION}</p>`;
  return page(`${name}: ${verdict.ok ? 'done' : 'not done'}`, header, [
    chainSection(report),
    findingsSection(
      verdict,
      approveLine(report.command ?? 'gatebench', report.base),
      report.versions ?? new Map(),
    ),
    ...proofSections(verdict.gates),
    ...(reviews.length > 0 || reviewCost ? [reviewsSection(report)] : []),
    ...(items.length > 0 ? [itemsSection(report)] : []),
    ...(history.length > 0 ? [timelineSection(history)] : []),
  ]);
}
