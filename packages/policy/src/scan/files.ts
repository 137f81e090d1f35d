import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, groupBy, type Outcome, outcomeOf } from '@gatebench/base';
import { baselineText, notBaselined } from '../baseline.js';
import { type Hit, toFinding } from '../hit.js';
import { openMoves } from '../moves.js';
import type { RunRule } from '../policy.js';
import { runCheck } from '../rules/executable.js';
import { createScopes, isEnvFile } from '../scope.js';
import { scanContents } from './contents.js';
import { ignoredAmong } from './ignored.js';
import type { FilesOptions, Gathered, Skipped } from './options.js';

/** The most findings that one rule reports in one file. */
const MOST_REPORTED = 100;

export interface FilesResult {
  /** `error` if a rule did not run. */
  status: Outcome['status'];
  /** How many files were read. */
  files: number;
  findings: Finding[];
  skipped: Skipped[];
  /** What was skipped and may hold text. It is no part of `findings` or `status`. */
  unread: Finding[];
}

async function runRule(
  rule: RunRule,
  files: string[],
  options: FilesOptions,
  gathered: Gathered,
): Promise<void> {
  const { root, signal, run } = options;
  const outcome = await runCheck(rule.run, files, {
    root,
    signal,
    run,
    rule: rule.name,
    timeoutMs: rule.timeoutMs,
  });
  signal?.throwIfAborted();
  if (outcome.status === 'error') gathered.failures.push(outcome.findings.pop() as Finding);
  for (const finding of outcome.findings) {
    gathered.hits.push({
      ...finding,
      severity: rule.severity === 'warn' ? 'warn' : finding.severity,
      message: rule.message ? `${rule.message} (${finding.message})` : finding.message,
      value: finding.message,
      context: '',
    });
  }
}

async function gather(
  options: FilesOptions,
  limitFor: (path: string, rule: string) => number,
): Promise<Gathered> {
  const { root, files, policy } = options;
  const scopes = createScopes(policy);
  const ignored = await ignoredAmong(root, files.filter(isEnvFile));
  const gathered = await scanContents(options, (path) => scopes(path, ignored.has(path)), limitFor);
  for (const rule of policy.rules ?? []) {
    if (!('run' in rule)) continue;
    const covered = files.filter((path) => scopes(path).rules.includes(rule) && existsSync(join(root, path)));
    if (covered.length > 0) await runRule(rule, covered, options, gathered);
  }
  return gathered;
}

export function byPlace(a: Pick<Finding, 'path' | 'line'>, b: Pick<Finding, 'path' | 'line'>): number {
  const [first = '', second = ''] = [a.path, b.path];
  return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}

function resultOf({ failures, skipped, unread, read }: Gathered, hits: Hit[]): FilesResult {
  const groups = [...groupBy(hits, ({ path, rule, severity }) => `${path}\0${rule}\0${severity}`).values()];
  const excess = new Set(groups.flatMap((group) => group.slice(MOST_REPORTED)));
  for (const group of groups.filter(({ length }) => length > MOST_REPORTED))
    (group[MOST_REPORTED - 1] as Hit).message += ' (and more, further on)';
  const reported = hits.filter((hit) => !excess.has(hit)).map(toFinding);
  const findings = failures.concat(reported.sort(byPlace));
  const status = failures.length > 0 ? 'error' : outcomeOf(findings).status;
  return { status, files: read, findings, unread, skipped: skipped.sort(byPlace) };
}

/** Scans exactly these files with every rule. Rejects if the signal is aborted. */
export async function scanFiles(options: FilesOptions): Promise<FilesResult> {
  // Systems differ in whether an accent in a file's name is a character of its own.
  const baseline = groupBy(options.policy.baseline ?? [], (entry) => entry.path.normalize());
  const inherited = openMoves(
    [...baseline].flatMap(([path, entries]) => (existsSync(join(options.root, path)) ? [] : entries)),
  );
  const entriesFor = (path: string) => baseline.get(path.normalize()) ?? inherited(path);
  const excused = (path: string, rule: string) =>
    entriesFor(path).reduce((sum, entry) => sum + (entry.rule === rule ? entry.fingerprints.length : 0), 0);
  const gathered = await gather(options, (path, rule) => excused(path, rule) + MOST_REPORTED + 1);
  const byFile = groupBy(gathered.hits, (hit) => hit.path ?? '');
  const fresh = [...byFile].flatMap(([path, hits]) =>
    notBaselined(hits, entriesFor(path), !baseline.has(path.normalize())),
  );
  return resultOf(gathered, fresh);
}

/** Scans with no baseline, and gives the text of one that excuses every finding that has a path. Writes nothing. */
export async function draftBaseline(options: FilesOptions): Promise<FilesResult & { text: string }> {
  const gathered = await gather(options, () => Number.POSITIVE_INFINITY);
  return { ...resultOf(gathered, gathered.hits), text: baselineText(gathered.hits) };
}
