import { type Finding, groupBy, type Outcome, outcomeOf, plural, someOf } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { checkers } from './checkers/index.js';
import { finding, strongestFirst } from './findings.js';
import type { ProofOptions } from './options.js';
import { fedTests } from './rules/fed-tests.js';
import { hiddenTests } from './rules/hidden-tests.js';
import { passesBefore } from './rules/passes-before.js';
import { rigged } from './rules/rigged.js';
import { stubs } from './rules/stub.js';
import { unmissed } from './rules/unmissed.js';
import { unrun } from './rules/unrun.js';
import { upstreamCheats } from './rules/upstream.js';
import { vacuous } from './rules/vacuous.js';
import { specialCases } from './special-case/index.js';
import { recorded } from './summary.js';
import { readWork, type Work } from './work.js';

const MOST_OF_A_KIND = 200;

/** Past the limit, the questions or the notes of one rule become a single finding. */
function bounded(alike: Finding[]): Finding[] {
  const [next, ...rest] = alike.slice(MOST_OF_A_KIND);
  if (!next || next.severity === 'fatal' || rest.length === 0) return alike;
  const message = `${next.message} (and ${plural(rest.length, 'more finding')} of this kind, not listed)`;
  return [...alike.slice(0, MOST_OF_A_KIND), { ...next, message }];
}

function presented(findings: readonly Finding[], strict = false): Finding[] {
  const kinds = groupBy(strongestFirst(findings), (each) => [each.rule, each.severity, each.question].join());
  const sorted = [...kinds.values()].flatMap(bounded);
  return strict ? sorted.map(({ question: _, ...each }) => ({ ...each, severity: 'fatal' })) : sorted;
}

/** The rules that run trials. What a rule that only reads has found needs no trial as well. */
async function tryOut(work: Work, found: readonly Finding[], empty: ReadonlySet<unknown>) {
  const tests = work.newTests.filter((test) => !empty.has(test));
  const before = await passesBefore(work, [...tests, ...work.grownTests, ...(await fedTests(work))]);
  const isFlagged = (path: string, title: string) =>
    found.some((each) => each.path === path && each.subjects?.includes(title));
  const broken = await unmissed(work, {
    newTests: tests,
    failsBefore: before.failure,
    guardsChange: ({ path, title }) =>
      before.tests.some(
        (each) => each.path === path && each.name === title && each.before === 'fails' && !each.unloaded,
      ),
    isExcused: ({ changed }) => isFlagged(changed.path, changed.title),
  });
  const proven = { tests: before.tests, sabotages: broken.sabotages };
  const findings = [...before.findings, ...broken.findings];
  const subjects = [...new Set([...before.tests, ...broken.sabotages].map(({ name }) => name))];
  const trouble = before.trouble ?? broken.trouble;
  if (subjects.length > 0 && !(await work.watched.canPick())) {
    const why = await work.watched.whyNoPicking?.();
    findings.push(
      finding('unproven', 'note', {
        message: `${someOf(subjects, 3)}: unproven, since the gate "${work.watched.name}" cannot run only some of its tests${why ? `: ${why}` : ''}`,
        fix: 'have the gate call a runner that the manual’s TESTS.md lists, with no filter of its own',
        subjects,
      }),
    );
  } else if (trouble)
    findings.push(finding('unproven', 'note', { message: `a trial did not run: ${trouble}`, subjects }));
  const isListed = ({ path, title }: Test) =>
    before.tests.some((each) => each.path === path && each.name === title);
  const others = work.newTests.filter((test) => !isListed(test)).length;
  return { findings, proven, others, isIncomplete: trouble !== undefined };
}

/** Whether the tests, which pass, bear on what was changed since the base. */
export async function checkProof(options: ProofOptions): Promise<Outcome> {
  const { base, watched, others = [], strict } = options;
  if (!base) return outcomeOf([]);
  const opaque = await base.opaque();
  const folder = watched.folder === '' || watched.folder === '.' ? '' : `${watched.folder}/`;
  const all = (await base.changes()).filter(({ path }) => !opaque.some((file) => file.path === path));
  const work = await readWork(
    options,
    base,
    all.filter(({ path }) => path.startsWith(folder)),
  );

  const loosened = await checkers(options, base, all);
  const empty = await vacuous(work);
  const read = [
    ...loosened.findings,
    ...(await specialCases(work)),
    ...(await rigged(work)),
    ...(await upstreamCheats(work, all)),
    ...(await stubs(work)),
    ...empty.values(),
    ...hiddenTests(work),
    ...(await unrun(work)),
  ];
  // With a fatal finding the work goes back anyway, and trials would only delay that.
  const tried = read.some(({ severity }) => severity === 'fatal')
    ? undefined
    : await tryOut(work, read, new Set(empty.keys()));
  const unopened = opaque
    .filter(({ path }) => path.startsWith(folder) && /^(source|test)$/.test(work.roleOf(path)))
    .map(({ path, why }) =>
      finding('unproven', 'note', { path, message: `unproven, since it ${why}`, subjects: [path] }),
    );
  return {
    ...outcomeOf(presented([...read, ...(tried?.findings ?? []), ...work.unread, ...unopened], strict)),
    ...(tried && recorded(tried.proven, tried.others)),
    ...((loosened.isIncomplete || tried?.isIncomplete) && { incomplete: true }),
    trials: [watched, ...others].flatMap((gate) => gate.times()),
  };
}
