import { groupBy, type Verdict } from '@gatebench/base';
import { diffLines, movedText, type Versions } from '../diff-lines.js';
import { gateLabel, isFatal, locationOf, strengthOf } from '../findings.js';
import { type Content, markup } from '../markup.js';
import { type Problem, problemsOf } from '../problems.js';
import { excerpt } from './excerpt.js';
import { badge, folded, type Section, table } from './frame.js';
import { PAGE_ROWS } from './script.js';

const MOST_FILES = 200;
/** With more findings of one kind about the change than this, one row stands for them all. */
const MOST_OF_A_KIND = 8;
const SHOWN_WHOLE = 3;

const isAboutAChange = ({ rule }: Problem) => /^(integrity|proof|loosened)\//.test(rule);

/** The files whose diffs the page would show: those of the findings about a test or a rule. */
export function pathsToCompare(verdict: Verdict): string[] {
  const paths = problemsOf(verdict)
    .filter(isAboutAChange)
    .flatMap(({ path }) => path ?? []);
  return [...new Set(paths)].slice(0, MOST_FILES);
}

/** For one finding, or for many of a kind: the first few with their diffs, and the rest a keystroke away. */
function findingRow(kind: Problem[], index: number, diffOf: (problem: Problem) => Content) {
  const first = kind[0] as Problem;
  const { severity, gate, rule, fix } = first;
  const rest = kind.slice(SHOWN_WHOLE).map((each) => `${locationOf(each) ?? ''} ${each.message}`);
  const cells = [
    badge(isFatal(first) ? 'bad' : 'warn', strengthOf(first) + (rest.length > 0 ? ` ×${kind.length}` : '')),
    markup`${gate && markup`${gateLabel(gate)}<br>`}<span class="soft name">${rule}</span>`,
    [
      kind
        .slice(0, SHOWN_WHOLE)
        .map(
          (each) =>
            markup`<div>${each.path && markup`<code>${locationOf(each)}</code><br>`}${folded(each.message)}${diffOf(each)}</div>`,
        ),
      rest.length > 0 && folded([`and ${rest.length} more like this`, ...rest].join('\n')),
      fix && isFatal(first) && markup`<p class="soft">Fix: ${fix}</p>`,
    ],
  ];
  return markup`<tr data-severity="${severity}"${index >= PAGE_ROWS && ' hidden'}>${cells.map((cell) => markup`<td>${cell} </td>`)}</tr>\n`;
}

function approvalNote({ approvable = [], loosened }: Verdict, problems: Problem[], approve: string): Content {
  const awaitsConsent =
    approvable.length + loosened.length > 0 || problems.some((each) => isFatal(each) && isAboutAChange(each));
  return (
    awaitsConsent &&
    markup`<p>Look at the changes to tests and rules below. If they are intended, run <code>${approve}</code> in your own terminal.</p>`
  );
}

export function findingsSection(
  verdict: Verdict,
  approve: string,
  versions: ReadonlyMap<string, Versions>,
): Section {
  const problems = problemsOf(verdict);
  const diffs = new Map([...versions].map(([path, each]) => [path, diffLines(each)]));
  function diffOf(problem: Problem): Content {
    const { path = '' } = problem;
    const file = isAboutAChange(problem) && versions.get(path);
    return (
      file && [
        file.moved && markup`<p class="soft">${movedText(file)}</p>`,
        excerpt(file, diffs.get(path) ?? [], problem),
      ]
    );
  }
  const kinds = groupBy(problems, (each) =>
    isAboutAChange(each) ? `${strengthOf(each)} ${each.rule} ${each.gate && gateLabel(each.gate)}` : each,
  );
  const rows = [...kinds.values()]
    .flatMap((kind) => (kind.length > MOST_OF_A_KIND ? [kind] : kind.map((each) => [each])))
    .map((kind, index) => findingRow(kind, index, diffOf));
  const body = markup`${approvalNote(verdict, problems, approve)}<div class="tools" id="tools" hidden>
<label>Filter <input id="filter" type="search"></label>
<label>Severity <select id="severity"><option value="">all</option><option>fatal</option><option value="warn">question or warning</option></select></label>
<span id="count" class="soft" role="status"></span></div>
${table(['Severity', 'Gate and rule', 'Finding'], rows)}
<button id="more" type="button" hidden>Show more</button>`;
  return {
    id: 'findings',
    title: `Findings (${problems.length})`,
    body: problems.length > 0 ? body : markup`<p>None.</p>`,
  };
}
