import { markup } from '../markup.js';
import { badge, page, row, type Section, table } from './frame.js';

type Ending = 'good' | 'bad' | 'escalated';
type Endings = Record<Ending, number>;

export interface AbView {
  model: string;
  /** One sentence on the criterion, and whether it was met. */
  result: string;
  isMet: boolean;
  /** The plan, its registration and the run. */
  facts: string[];
  arms: (Endings & { name: string; rate: number; ci: readonly [number, number]; rateText: string })[];
  tests: { title: string; lines: string[] }[];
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

function armsSection({ arms, tests }: AbView): Section {
  const axis = markup`<svg aria-hidden="true">${TICKS.map((tick) => markup`<text x="${at(tick)}" y="18">${at(tick)}</text>`)}</svg>`;
  const grid = TICKS.map((tick) => markup`<line x1="${at(tick)}" x2="${at(tick)}" y1="-25%" y2="125%"/>`);
  const rows = arms.map(({ name, rate, ci: [low, high], rateText, ...endings }) => {
    const range = markup`<line class="range" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/>`;
    const plot = markup`<svg role="img" aria-label="${rateText}">${grid}${range}<circle cx="${at(rate)}" cy="50%" r="6"/></svg>`;
    const counts = ENDINGS.map((ending) => markup`<td>${endings[ending]}</td>`);
    return markup`<tr><th scope="row">${name}</th>${counts}<td>${rateText}</td><td class="plot">${plot}</td></tr>\n`;
  });
  const headings = [
    'Arm',
    'Good',
    'Bad',
    'Escalated',
    'Good (95% interval)',
    markup`<div class="axis">${axis}</div>`,
  ];
  const notes = tests.map(
    ({ title, lines }) => markup`<h3>${title}</h3>${lines.map((line) => markup`<p>${line}</p>`)}`,
  );
  return { id: 'arms', title: 'Arms', body: [table(headings, rows), notes] };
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
<p class="${view.isMet ? 'good' : 'warn'}"><b>${view.result}</b></p>${view.facts.map((fact) => markup`<p class="soft">${fact}</p>`)}`;
  return page(
    `A/B of ${view.model}`,
    header,
    view.arms.length > 0 ? [armsSection(view), casesSection(view)] : [],
  );
}
