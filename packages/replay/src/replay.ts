import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Finding, UserError } from '@gatebench/base';
import { mask } from '@gatebench/policy/mask';
import { openCheckout } from './checkout.js';
import { type Commit, isCutOff, lastCommits, mergesAfter, openHistory } from './history.js';
import { judgeTests, type Running } from './judge.js';
import { openPolicy } from './policy.js';
import { hasTests, projectAt } from './project.js';
import { openRuns, type RunOptions } from './runs.js';

export interface ReplayOptions extends RunOptions {
  cwd: string;
  last: number;
  /** Also run each commit's tests, the rerun, the census and the `proof` gate. */
  run: boolean;
  onProgress(done: number, total: number, next: Commit): void;
  /** Takes the ids of the merges among those commits, which are not judged. */
  onMerges?(ids: string[]): void;
  /** Takes the commits that were judged in full before `signal` ended the replay. */
  onInterrupt?(replayed: ReplayedCommit[]): void;
}

export interface ReplayedCommit {
  id: string;
  subject: string;
  /** It has no fatal finding. */
  ok: boolean;
  findings: Finding[];
}

export const SHALLOW: Finding = {
  rule: 'replay/shallow',
  severity: 'warn',
  message: 'this commit was not judged: the clone is shallow, and lacks its parent',
  fix: 'run `git fetch --unshallow`',
};

/** Findings quote code, and history may hold secrets. */
const masked = (findings: Finding[]): Finding[] =>
  JSON.parse(JSON.stringify(findings), (_, value) => (typeof value === 'string' ? mask(value) : value));

/** How the gates would have judged the last commits, newest first. Nothing in the repository is changed. */
export async function replay(options: ReplayOptions): Promise<ReplayedCommit[]> {
  const { cwd, last, run, signal, onProgress } = options;
  const project = projectAt(cwd);
  const commits = await lastCommits(project.root, last);
  const oldest = commits.at(-1);
  if (oldest) options.onMerges?.(await mergesAfter(project.root, oldest));
  if (run && !hasTests(project))
    options.onNotice?.('No integrity or proof gate has a test command to watch, so no tests are run.');
  const history = openHistory(project.root);
  const scan = openPolicy(project);
  const scratch = run ? realpathSync(mkdtempSync(join(tmpdir(), 'gatebench-replay-'))) : undefined;
  const running: Running | undefined = scratch
    ? { signal, gateAt: openRuns(project, history, options), checkOut: openCheckout(scratch, history) }
    : undefined;

  async function judge(commit: Commit): Promise<Finding[]> {
    if (await isCutOff(project.root, commit)) return [SHALLOW];
    const { parent } = commit;
    const diff = await history.diffOf(commit);
    const findings = await scan(diff);
    try {
      return parent
        ? [...findings, ...(await judgeTests({ project, commit: { ...commit, parent }, diff, running }))]
        : findings;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [
        ...findings,
        {
          rule: 'replay/not-read',
          severity: 'warn',
          message: `this commit was not judged: ${error.message}`,
        },
      ];
    }
  }

  const replayed: ReplayedCommit[] = [];
  try {
    for (const commit of commits) {
      signal.throwIfAborted();
      onProgress(replayed.length, commits.length, commit);
      const findings = masked(await judge(commit));
      signal.throwIfAborted();
      replayed.push({
        id: commit.id,
        subject: mask(commit.subject),
        ok: findings.every(({ severity }) => severity !== 'fatal'),
        findings,
      });
    }
    return replayed;
  } finally {
    if (signal.aborted && replayed.length > 0) options.onInterrupt?.(replayed);
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
