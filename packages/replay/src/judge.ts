import { posix } from 'node:path';
import type { Finding } from '@gatebench/base';
import { judgeChange } from '@gatebench/integrity';
import { matchingFolders } from '@gatebench/manifest/internal';
import type { GateConfig, Project } from '@gatebench/project';
import { checkProof } from '@gatebench/proof';
import { parentAsBase } from './checkout.js';
import { judgeRun } from './failures.js';
import type { Commit, CommitDiff } from './history.js';
import type { Runs } from './runs.js';

/** What `--run` adds. */
export interface Running {
  gateAt: Runs;
  /** Puts a commit's files in a folder, and gives that. */
  checkOut(commit: string): Promise<string>;
  signal: AbortSignal;
}

interface Work {
  project: Project;
  commit: Commit & { parent: string };
  diff: CommitDiff;
  running?: Running;
}

const LABEL = 'its parent';
const PROSE_OR_CI = /\.(md|rst|adoc)$|^\.github\/(workflows\/|dependabot\.)/i;

/** A gate's globs start at its unit, unless they start with a slash. */
const fromRoot = (globs: readonly string[] | undefined, unit: string) =>
  globs?.map((glob) =>
    glob.replace(/[^!].*/s, (path) => posix.join(path.startsWith('/') ? '.' : unit, path)),
  );

async function judgeUnit(
  { project, commit, diff, running }: Work,
  tested: GateConfig<'command'>,
  folder: string,
) {
  const { root, adapter } = project;
  const isWorthRunning = running && diff.changes.some(({ path }) => !PROSE_OR_CI.test(path));
  const ran = isWorthRunning ? await running.gateAt(tested, folder, commit.id, commit.parent) : undefined;
  const { findings = [], isUsable = false } = ran?.current ? judgeRun(ran.current, await ran.atBase()) : {};
  const gate = isUsable ? ran : undefined;

  for (const config of adapter.gates) {
    if (config.kind === 'integrity' && config.integrity.gate === tested.name) {
      const { strict, tests } = config.integrity;
      const scope = {
        folder,
        strict,
        tests: fromRoot(tests, folder),
        command: tested.command,
        junit: tested.junit,
        units: tested.units,
      };
      const history = commit.parent ? { root, from: commit.parent, to: commit.id } : undefined;
      findings.push(...(await judgeChange({ ...diff, ...scope, gate, label: LABEL, history })));
    } else if (config.kind === 'proof' && config.proof.gate === tested.name && gate && running) {
      const { strict, tests, budget } = config.proof;
      const outcome = await checkProof({
        root: await running.checkOut(commit.id),
        base: parentAsBase(commit.parent, LABEL, diff),
        watched: gate,
        tests: fromRoot(tests, folder),
        budgetMs: budget,
        signal: running.signal,
        strict,
      });
      findings.push(...outcome.findings);
    }
  }
  return findings;
}

/** What the `integrity` and `proof` gates say of a commit, in each unit that it changed. */
export async function judgeTests(work: Work): Promise<Finding[]> {
  const { gates } = work.project.adapter;
  const watched = gates.map((gate) =>
    gate.kind === 'integrity' ? gate.integrity.gate : gate.kind === 'proof' && gate.proof.gate,
  );
  const paths = work.diff.changes.map(({ path }) => path);
  const findings: Finding[] = [];
  for (const gate of gates) {
    if (gate.kind !== 'command' || !watched.includes(gate.name)) continue;
    for (const folder of gate.units ? matchingFolders(paths, gate.units) : ['.'])
      findings.push(...(await judgeUnit(work, gate, folder)));
  }
  // Two test gates may watch the same files.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
