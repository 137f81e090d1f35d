import { type Markup, markup } from '../markup.js';
import { badge, page, row, type Section, table } from './frame.js';

type Ending = 'good' | 'bad' | 'escalated';
type Endings = Record<Ending, number>;

interface Estimate {
  rate: number;
  ci: readonly [number, number];
  rateText: string;
}

interface Note {
  title: string;
  lines: string[];
}

export interface AbView {
  model: string;
  /** One sentence on each criterion, and whether all were met. */
  result: string[];
  isMet: boolean;
  /** The plan, its registration and the run. */
  facts: string[];
  arms: (Endings & Estimate & { name: string })[];
  tests: Note[];
  /** Only for an agent. An arm that shipped nothing has no `share`. */
  falseDone?: { arms: { name: string; shipped: number; bad: number; share?: Estimate }[]; tests: Note[] };
  /** Likewise. The first row holds the headings. */
  cost?: { rows: string[][]; note: Note };
  /** For each case, its endings in the order of `arms`. */
  cases: { name: string; endings: Endings[] }[];
}

/** Shape as well as colour tells them apart. */
const MARKS = {
  good: { tone: 'good', mark: '●', label: 'shipped good' },
  bad: { tone: 'bad', mark: '✗', label: 'shipped bad' },
  escalated: { tone: 'warn', mark: '△', label: 'escalated' },
} as const;
const ENDINGS = Object.keys(MARKS) as Ending[];
const TICKS = [0, 0.25, 0.5, 0.75, 1];

const at = (rate: number) => `${Number((rate * 100).toFixed(2))}%`;

const axis = () =>
  markup`<div class="axis"><svg aria-hidden="true">${TICKS.map((tick) => markup`<text x="${at(tick)}" y="18">${at(tick)}</text>`)}</svg></div>`;

function plot({ rate, ci: [low, high], rateText }: Estimate): Markup {
  const grid = TICKS.map((tick) => markup`<line x1="${at(tick)}" x2="${at(tick)}" y1="-25%" y2="125%"/>`);
  const range = markup`<line class="range" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/>`;
  return markup`<svg role="img" aria-label="${rateText}">${grid}${range}<circle cx="${at(rate)}" cy="50%" r="6"/></svg>`;
}

function armRow(name: string, counts: number[], estimate: Estimate | undefined): Markup {
  const cells = [...counts, estimate?.rateText ?? 'none shipped'].map((cell) => markup`<td>${cell}</td>`);
  return markup`<tr><th scope="row">${name}</th>${cells}<td class="plot">${estimate ? plot(estimate) : ''}</td></tr>\n`;
}

const note = ({ title, lines }: Note) =>
  markup`<h3>${title}</h3>${lines.map((line) => markup`<p>${line}</p>`)}`;

function armsSection({ arms, tests }: AbView): Section {
  const rows = arms.map((arm) =>
    armRow(
      arm.name,
      ENDINGS.map((ending) => arm[ending]),
      arm,
    ),
  );
  const headings = ['Arm', 'Good', 'Bad', 'Escalated', 'Good (95% interval)', axis()];
  return { id: 'arms', title: 'Arms', body: [table(headings, rows), tests.map(note)] };
}

function agentSections({ falseDone, cost }: AbView): Section[] {
  if (!falseDone || !cost) return [];
  const shares = falseDone.arms.map(({ name, shipped, bad, share }) => armRow(name, [shipped, bad], share));
  const headings = ['Arm', 'Shipped', 'Bad', 'False share (95% interval)', axis()];
  const [costHeadings = [], ...costs] = cost.rows;
  return [
    { id: 'false-done', title: 'False “done”', body: [table(headings, shares), falseDone.tests.map(note)] },
    {
      id: 'cost',
      title: 'Cost',
      body: [
        table(
          costHeadings,
          costs.map((cells) => row(...cells)),
        ),
        note(cost.note),
      ],
    },
  ];
}

function casesSection({ arms, cases }: AbView): Section {
  const cell = (endings: Endings) => {
    const label = ENDINGS.map((ending) => `${endings[ending]} ${MARKS[ending].label}`).join(', ');
    const marks = ENDINGS.map(
      (ending) =>
        markup`<span class="${MARKS[ending].tone}">${MARKS[ending].mark.repeat(endings[ending])}</span>`,
    );
    return markup`<span class="marks" role="img" aria-label="${label}" title="${label}">${marks}</span>`;
  };
  const legend = ENDINGS.map((ending) =>
    badge(MARKS[ending].tone, `${MARKS[ending].mark} ${MARKS[ending].label}`),
  );
  const rows = cases.map(({ name, endings }) => row(name, ...endings.map(cell)));
  const body = [
    markup`<p class="tools">One mark for each trial: ${legend}</p>`,
    table(['Case', ...arms.map(({ name }) => name)], rows),
  ];
  return { id: 'cases', title: 'Cases', body };
}

/** One self-contained page about an A/B. */
export function abPage(view: AbView): string {
  const header = markup`<h1>Gates off and on: ${view.model}</h1>
${view.result.map((line) => markup`<p class="${view.isMet ? 'good' : 'warn'}"><b>${line}</b></p>`)}${view.facts.map((fact) => markup`<p class="soft">${fact}</p>`)}`;
  return page(
    `A/B of ${view.model}`,
    header,
    view.arms.length > 0 ? [armsSection(view), ...agentSections(view), casesSection(view)] : [],
  );
}
