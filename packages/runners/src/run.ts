import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkEnv, type Ran, readIfPresent, whyNotStarted } from '@gatebench/base';
import { backdated } from './caches/compiled.js';
import { distrustCaches } from './caches/index.js';
import type { ReportFiles } from './probes/collect.js';
import { openExchange } from './probes/exchange.js';
import { installProbes, type Launch } from './probes/install.js';
import { whyUnexplained, whyUnfinished } from './reports/completeness.js';
import { runnersReports } from './reports/files.js';
import { readReports } from './reports/read.js';
import { resultsOf } from './reports/tests.js';
import type { SuiteRun, SuiteRunOptions } from './results.js';
import type { Report } from './runner.js';
import { askedFor, pickedFiles } from './selection.js';
import type { Survey } from './survey.js';

export interface Opened {
  root: string;
  command: readonly string[];
  survey: Survey;
  /** What the gate's `junit` names. */
  junit: ReportFiles[];
  /** Whether that is believed even if a runner reports to us. */
  prefersJunit: boolean;
  canPick: boolean;
}

const isJunit = ({ runner }: Report) => runner === 'junit';

function whyNoResults({ survey, junit }: Opened, ran: Ran): string {
  if (junit.length > 0) return "the command wrote no JUnit report where the gate's `junit` says";
  if (survey.runners.length > 0) return whyUnfinished(survey.steps, [], ran) ?? 'no test runner reported';
  return 'the command leads to no known test runner, and the gate names no `junit` report';
}

function summary(opened: Opened, reports: Report[], ran: Ran) {
  if (reports.length === 0) {
    const why = whyNoResults(opened, ran);
    return { whyNoResults: why, finished: false, complete: false, whyIncomplete: why };
  }
  const unfinished = whyUnfinished(reports.some(isJunit) ? [] : opened.survey.steps, reports, ran);
  const whyIncomplete = unfinished ?? whyUnexplained(opened.survey, reports, ran);
  return { finished: !unfinished, complete: !whyIncomplete, ...(whyIncomplete && { whyIncomplete }) };
}

/** Our wrapper starts even if the command does not. */
function unwrapped(ran: Ran, exchange: string, { command, survey }: Opened): Ran {
  const code = readIfPresent(join(exchange, 'not-started'))?.toString();
  if (!code) return ran;
  const reason = whyNotStarted(command[0] ?? '', survey.cwd, { code }) ?? code;
  return { ended: 'not-started', reason, output: '' };
}

export async function runSuite(opened: Opened, runOptions: SuiteRunOptions): Promise<SuiteRun> {
  const { root, command, survey, junit, prefersJunit } = opened;
  const {
    start,
    only: selection,
    skipsLinters = false,
    bail = false,
    fresh: isAskedFresh = false,
    files: own = [],
    edited = [],
    env: given = checkEnv(),
    mask,
    ...options
  } = runOptions;
  const fresh = isAskedFresh || backdated({ root, files: edited }).length > 0;
  const files = [...new Set([...own, ...edited])];
  const only = opened.canPick && selection ? pickedFiles(selection, root) : undefined;
  // Most runners do not make the folder of their report.
  for (const { folder, pattern } of junit) mkdirSync(pattern ? folder : dirname(folder), { recursive: true });

  const { folder, made, remove } = openExchange();
  const launch = ({ argv, env }: Launch) =>
    start(argv, { ...options, cwd: survey.cwd, env, shared: [...(options.shared ?? []), ...made()] });
  try {
    const run = { root, survey, files, fresh, isPartial: !!only || bail, exchange: folder, env: given };
    const { untilRunner, throughout } = await distrustCaches(run);
    const plain = { argv: command, env: { ...given, ...untilRunner, ...throughout } };
    if (survey.runners.length === 0 && junit.length === 0 && !fresh) {
      const ran = await launch(plain);
      return { ran, tests: [], ...summary(opened, [], ran) };
    }

    const exchange = folder();
    const replaced = Object.fromEntries(Object.keys(untilRunner).map((name) => [name, given[name] ?? null]));
    const folders = survey.steps.filter((step) => step.runner).map((step) => join(root, step.folder));
    const brief = { root, exchange, folders, only, skipsLinters, bail, fresh, replaced };
    const reportFiles = [...junit, ...runnersReports(survey.steps, root)];
    const ran = unwrapped(await launch(installProbes(survey, brief, reportFiles, plain)), exchange, opened);

    const all = readReports(exchange, survey, { root, ran, bail });
    const usesJunit = prefersJunit || all.every(isJunit);
    const reports = all.filter((report) => isJunit(report) === usesJunit);
    const tests = resultsOf(reports, root, mask);
    return {
      ran,
      tests: only && !usesJunit ? askedFor(tests, only, root) : tests,
      unfinished: resultsOf(
        reports.map((each) => ({ ...each, tests: each.unfinished ?? [] })),
        root,
      ),
      ...summary(opened, reports, ran),
    };
  } finally {
    remove();
  }
}
