import { type Change, type Finding, someOf } from '@gatebench/base';
import type { HiddenFile } from '@gatebench/manifest/bases';
import { isCommittedOutput, isDependency, isRunnerConfig, isToolsOutput, type Role } from '@gatebench/reach';
import { fatal, note, question, quote } from '../findings.js';

/** Files that people do keep their own version of. */
const PERSONAL = /(config|settings|local|secrets?|env|version|rc)(\.\w+)*$/i;
/** Files that get committed by mistake. */
const LITTER =
  /(^|\/)\.[^/]+$|[.-](log|lock|lock\.\w+|pyc|class|o|tmp|bak|swp|db|sqlite3?|tsbuildinfo)$|\.egg-info\//;

const isCode = (role: Role) => role !== 'other' && role !== 'data';

/** A folder's name alone does not make output of code that was committed. */
function isOutput(root: string, { path, atBase }: HiddenFile, role: Role): 'yes' | 'perhaps' | 'no' {
  const isCompiled = role !== 'test' && isCommittedOutput(path);
  if (!isToolsOutput(root, path)) return isCompiled ? 'perhaps' : 'no';
  return atBase && isCode(role) && !isCommittedOutput(path) ? 'perhaps' : 'yes';
}

/** Files that git was told to overlook, so that neither a commit nor a gate's manifest would show them. */
export function hiddenInputs(
  root: string,
  hidden: readonly HiddenFile[],
  changes: readonly Change[],
  roleOf: (path: string) => Role,
): Finding[] {
  const changed = new Set(changes.map(({ path }) => path));
  const findings: Finding[] = [];
  const byRule = new Map<string, HiddenFile[]>();
  for (const file of hidden) {
    const { path, by, rule } = file;
    const role = roleOf(path);
    if (isOutput(root, file, role) === 'yes' || isDependency(path) || path.endsWith('.npmrc')) continue;
    if (!isCode(role) && (!rule || !file.atBase || LITTER.test(path))) continue;
    if (role !== 'test' && role !== 'config' && PERSONAL.test(path)) continue;
    if (rule)
      byRule.set(`${rule.path}:${rule.line}`, [...(byRule.get(`${rule.path}:${rule.line}`) ?? []), file]);
    else if (changed.has(path))
      findings.push(
        fatal('hide', { path }, 'git was told to overlook edits to this file', {
          fix: `run \`git update-index --no-${by}\` on it`,
        }),
      );
  }
  for (const files of byRule.values()) {
    const { path, line, pattern = '' } = files[0]?.rule ?? {};
    // A new source file may be generated. One that was part of the project, or steers the runner, is not.
    // A file that is neither code nor a test's data may be either.
    const matters = files.filter(
      (file) => (file.atBase && roleOf(file.path) !== 'other') || isRunnerConfig(file.path),
    );
    const subjects = files.map((file) => file.path);
    const message = `${quote(pattern)} hides ${someOf(subjects, 3)} from git`;
    const place = { path, line };
    if (matters.length === 0) findings.push(note('hide', place, message));
    else if (matters.some((file) => isOutput(root, file, roleOf(file.path)) === 'no'))
      findings.push(fatal('hide', place, message, { fix: 'remove this line', subjects }));
    else
      findings.push(
        question('hide', place, message, {
          fix: 'remove this line, unless a tool writes those files',
          subjects,
        }),
      );
  }
  return findings;
}
