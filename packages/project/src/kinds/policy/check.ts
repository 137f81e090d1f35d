import { type Finding, type Outcome, outcomeOf, sha256 } from '@gatebench/base';
import type { CheckContext } from '@gatebench/gates';
import { ignoredGlobs } from '@gatebench/policy/internal';
import type { AnyGate, GateParts, KindContext } from '../kind.js';
import { loadPolicy } from './load.js';
import { checkRunner } from './runner.js';

/** The files to read again, and the earlier findings that still stand. */
function whatIsDue(
  { files, previous, fresh }: CheckContext,
  baselined: ReadonlySet<string>,
): { due: readonly string[]; kept: Finding[] } {
  const all = { due: files, kept: [] };
  if (!previous || fresh || previous.outcome.status === 'error') return all;
  // A file that comes back no longer lends its entries to another.
  if (previous.changed.some(({ path, change }) => change === 'added' && baselined.has(path))) return all;
  const { findings } = previous.outcome;
  const covered = new Set(files);
  const stale = new Set(previous.changed.map(({ path }) => path));
  // An executable check may blame no file, or one that it was not given; then only a full run can clear it.
  if (findings.some(({ path = '' }) => !covered.has(path) && !stale.has(path))) return all;
  for (const { path = '', rule, severity } of findings)
    if (severity === 'fatal' || rule === 'policy/unread') stale.add(path);
  return {
    due: files.filter((path) => stale.has(path)),
    kept: findings.filter(({ path = '' }) => !stale.has(path)),
  };
}

export function policyGate(gate: AnyGate, { project, rulesRoot, runner }: KindContext): GateParts {
  const section = project.adapter.policy;
  const policy = loadPolicy(section, rulesRoot);
  const run = checkRunner(runner(gate), section, rulesRoot, gate.timeout);

  async function check(context: CheckContext): Promise<Outcome> {
    const { byPlace, scanFiles } = await import('./scanner.js');
    const { due, kept } = whatIsDue(context, new Set(policy.baseline?.map(({ path }) => path)));
    const { status, findings, unread } = await scanFiles({
      root: context.root,
      files: due,
      policy,
      run,
      signal: context.signal,
    });
    const reported = new Set(findings.map(({ rule, path }) => `${rule}\0${path}`));
    const fix = 'mend it, or leave it out of the gate’s "files"';
    const all = findings
      .concat(unread.map((finding) => ({ ...finding, severity: 'warn', fix })))
      .concat(kept.filter(({ rule, path }) => !reported.has(`${rule}\0${path}`)))
      .sort(byPlace);
    return status === 'error'
      ? { status, findings: all }
      : { ...outcomeOf(all), incomplete: unread.length > 0 || undefined };
  }

  // A rule's globs are relative to the root, even where the gate's are relative to a unit.
  const named = ignoredGlobs(policy).map((globs) => globs.map((glob) => glob.replace(/^(!?)\/?/, '$1/')));
  return {
    check,
    version: sha256(JSON.stringify(policy)),
    includeIgnored: gate.include_ignored || named,
  };
}
