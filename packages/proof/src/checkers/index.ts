import { posix } from 'node:path';
import { type Change, type Finding, groupBy, isUnder, someOf } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { diskTree, followCommand } from '@gatebench/toolchains/commands';
import type { TestRun } from '@gatebench/trial';
import { finding, type Strength, strongestFirst } from '../findings.js';
import type { PassedGate, ProofOptions } from '../options.js';
import { demandSuspects, redemandedIn } from './demands.js';
import { settingsSuspects } from './settings-suspects.js';
import { stubSuspects, suppressionSuspects } from './suppressions.js';
import { names, namesPath, type Suspect, type Tree } from './suspect.js';
import { toolOf } from './tools.js';

/** With more suspects than this, they are tried only together. */
const MOST_APART = 4;

const isRed = ({ passed, trouble }: TestRun) => !passed && !trouble;

/** Whether a file lies in the gate's folder, above it, or in one that it depends on. */
function bearsOn({ folder, upstream = [] }: PassedGate, path: string): boolean {
  return [folder, ...upstream].some((each) => isUnder(each, path)) || isUnder(posix.dirname(path), folder);
}

async function suspectsOf(tree: Tree, gate: PassedGate, runsTests: boolean): Promise<Suspect[]> {
  if (tree.changes.length === 0) return [];
  const { steps } = followCommand(gate.command, gate.folder === '.' ? '' : gate.folder, diskTree(tree.root));
  const used = steps.flatMap(({ argv, via, folder }) =>
    [...via, argv].flatMap(
      (words) => toolOf(words, folder, !runsTests && (words === argv || words === via.at(-1))) ?? [],
    ),
  );
  const suspects: Suspect[] = [];
  for (const tool of new Map(used.map((each) => [each.tool.name, each.tool])).values()) {
    const named = used.flatMap((each) => (each.tool.name === tool.name ? each.named : []));
    const [loosened, earlier] = await settingsSuspects(tree, tool, named);
    const redemanded = await redemandedIn(tree, tool);
    suspects.push(...loosened, ...demandSuspects(redemanded, tool, earlier.size > 0));
    suspects.push(...(await suppressionSuspects(tree, tool, earlier, redemanded)));
    suspects.push(...(await stubSuspects(tree, tool)));
  }
  return suspects;
}

function tryWithout(gate: PassedGate, suspects: readonly Suspect[]): Promise<TestRun> {
  const label = `${gate.name} without the loosening of ${someOf(
    suspects.map(({ path }) => path),
    2,
  )}`;
  const files = suspects.flatMap((each) => (each.origin ? [each, each.origin] : each));
  return gate.trial({ label, replace: new Map(files.map(({ path, undone }) => [path, undone])) });
}

/** The run that shows whether the gate needs each suspect. Two may hide the same fault, and then both answer for it. */
async function runsFor(gate: PassedGate, suspects: readonly Suspect[]): Promise<Map<Suspect, TestRun>> {
  const together = await tryWithout(gate, suspects);
  const runs = new Map(suspects.map((suspect) => [suspect, together]));
  if (together.passed || together.trouble || suspects.length === 1 || suspects.length > MOST_APART)
    return runs;
  const apart = new Map<Suspect, TestRun>();
  for (const suspect of suspects) apart.set(suspect, await tryWithout(gate, [suspect]));
  return [...apart.values()].every(({ passed }) => passed) ? runs : apart;
}

function judged(gate: PassedGate, suspect: Suspect, run: TestRun): Finding[] {
  const { tool, path, line, loosenings, ifRed, isMixed, alibis = [] } = suspect;
  const named = loosenings.filter(({ subject }) => names(run.output, subject));
  const shown = isRed(run)
    ? named.length > 0
      ? named
      : loosenings
    : loosenings.filter(({ direction }) => direction === 'looser');
  if (shown.length === 0) return [];
  const mayBeHonest =
    ((isMixed || alibis.some((each) => namesPath(run.output, each))) && named.length === 0) ||
    shown.every(({ atMost }) => atMost);
  const isNote = !isRed(run) || shown.every(({ atMost }) => atMost === 'note');
  const strength: Strength = isNote ? 'note' : mayBeHonest ? 'question' : ifRed;
  const name = `"${gate.name}"${/^\.?$/.test(gate.folder) ? '' : ` in ${gate.folder}`}`;
  const outcome = run.trouble
    ? `whether ${name} needs that is unproven: ${run.trouble}`
    : `the gate ${name} ${isRed(run) ? 'fails' : 'passes'} without that`;
  return [
    finding('checker', strength, {
      path,
      line,
      message: `${tool.name} was loosened: ${someOf(
        [...new Set(shown.map(({ text }) => text))],
        3,
      )}; ${outcome}`,
      fix: isNote ? 'undo that, if it is not needed' : `undo that, and mend what ${tool.name} then reports`,
      subjects: shown.map(({ subject }) => subject || path),
    }),
  ];
}

/** A checker's settings are rules. A trial without each loosening tells whether green was had by it. */
export async function checkers(
  { root, watched, others = [] }: ProofOptions,
  base: TreeBase,
  changes: readonly Change[],
) {
  const findings: Finding[] = [];
  let isIncomplete = false;
  const mayBeNewGate = changes.some(({ path }) => posix.basename(path) === 'adapter.yaml');
  for (const gate of [...others, watched]) {
    const tree = { root, base, mayBeNewGate, changes: changes.filter(({ path }) => bearsOn(gate, path)) };
    const isSettled = ({ path, line }: Suspect) =>
      findings.some((each) => each.path === path && each.line === line && each.severity === 'fatal');
    const suspects = (await suspectsOf(tree, gate, gate === watched)).filter((each) => !isSettled(each));
    for (const strength of ['fatal', 'question'] as const) {
      const group = suspects.filter(({ ifRed }) => ifRed === strength);
      for (const [suspect, run] of group.length > 0 ? await runsFor(gate, group) : []) {
        const isCleared = isRed(run) && (await suspect.isCleared?.(run, gate));
        const weighed = isCleared === 'perhaps' ? { ...suspect, ifRed: 'question' as const } : suspect;
        if (isCleared !== true) findings.push(...judged(gate, weighed, run));
        isIncomplete ||= run.trouble !== undefined;
      }
    }
  }
  // Several gates, or units, may read one file. The strongest finding stands.
  const byPlace = groupBy(strongestFirst(findings), ({ path, line }) => `${path}:${line}`);
  return { findings: [...byPlace.values()].flatMap((same) => same.slice(0, 1)), isIncomplete };
}
