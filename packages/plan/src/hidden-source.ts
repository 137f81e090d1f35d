import { type Finding, someOf } from '@gatebench/base';
import { matcher, tryGit } from '@gatebench/manifest/internal';
import { ADAPTER_FILE, type GateConfig } from '@gatebench/project';
import type { Resolved } from './resolve.js';

const OUTPUT_FOLDER = /^!.*\b(coverage|target|build|venv|htmlcov)\b.*\/\*\*$/;

/** Files that only a tool writes, whoever committed them. */
export const TOOL_OUTPUT =
  /(^|\/)node_modules\/|(lcov\.info|coverage-[\w-]+\.json|CACHEDIR\.TAG|pyvenv\.cfg|\.(class|pyc|tsbuildinfo|eslintcache))$/;

/** A folder that a gate leaves out as a tool's output may have become a home of source since. */
export async function hiddenSource(root: string, gates: readonly GateConfig[]) {
  const lists = gates.flatMap(({ files, units }) => (files && !units ? [files] : []));
  const suspects = [...new Set(lists.flat())].filter((glob) => OUTPUT_FOLDER.test(glob));
  if (suspects.length === 0) return [];
  const pathspecs = suspects.map((glob) => glob.replace(OUTPUT_FOLDER, '*$1*'));
  const tracked = (await tryGit(root, ['ls-files', '-z', '--', ...pathspecs]))?.toString().split('\0') ?? [];
  return suspects.flatMap((glob) => {
    const inside = tracked.filter(matcher([glob.replace(/^!\/?/, '')]));
    if (inside.length === 0 || inside.some((path) => TOOL_OUTPUT.test(path))) return [];
    const covers = lists.filter((files) => files.includes(glob)).map((files) => matcher(files));
    const paths = inside.filter((path) => !covers.every((isCovered) => isCovered(path)));
    return paths.length > 0 ? { glob, paths } : [];
  });
}

/** Only a change to such a file is worth a word at every check. `doctor` names the others. */
export async function hiddenChanges({ rules, bases }: Resolved): Promise<Finding[]> {
  const hidden = await hiddenSource(rules.project.root, rules.project.adapter.gates);
  if (hidden.length === 0) return [];
  const changes = (await (await bases.baseOfTests())?.changes()) ?? [];
  const changed = new Set(changes.map(({ path }) => path));
  return hidden.flatMap(({ glob, paths }): Finding[] => {
    const subjects = paths.filter((path) => changed.has(path));
    if (subjects.length === 0) return [];
    const message = `"${glob}" hides a change to committed files from a gate: ${someOf(subjects, 3)}`;
    const fix = 'remove it from the gate’s "files"';
    return [{ rule: 'gate/hidden-source', severity: 'warn', path: ADAPTER_FILE, message, fix, subjects }];
  });
}
