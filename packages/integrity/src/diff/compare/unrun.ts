import { posix } from 'node:path';
import { filesLeftOut } from '@gatebench/runners/settings';
import type { Diff } from '../edit.js';
import { importLines, imports, type Search, scriptName } from '../search.js';
import { settingsChangeOf } from '../settings.js';
import type { TestChanges } from './tests.js';

/** In JavaScript the name ends a relative path. In other languages it stands alone. */
function mayImport(text: string, path: string): boolean {
  const stem = scriptName(path);
  if (stem === posix.basename(path)) return imports(text, path);
  const isIt = (name: string) => name.startsWith('.') && scriptName(name) === stem;
  return importLines(text).some((line) => stem === 'index' || line.split(/['"`]/).some(isIt));
}

/** Those of the files that the base's command did not name, and that no test brings in. */
async function unrunAmong(paths: readonly string[], diff: Diff, search: Search): Promise<Set<string>> {
  const change = settingsChangeOf(diff);
  const left = await filesLeftOut({ ...change, tests: [...new Set([...change.tests, ...paths])] });
  const unrun = new Set<string>();
  for (const path of paths.filter((each) => left.includes(each))) {
    const importers = await search('test', (text) => mayImport(text, path));
    if ([...importers.keys()].every((importer) => left.includes(importer) || importer === path))
      unrun.add(path);
  }
  return unrun;
}

/** What befalls a scratch file is only a question, which a result for each test then settles. */
export async function sparingUnrun(changes: TestChanges, diff: Diff, search: Search): Promise<TestChanges> {
  const { losses, guards, focus } = changes;
  const tests = [...losses.map(({ test }) => test), ...guards.map(({ old }) => old)];
  const paths = [...tests.filter(({ kind }) => kind === 'test'), ...focus].flatMap(({ path }) => path ?? []);
  if (paths.length === 0) return changes;
  const unrun = await unrunAmong([...new Set(paths)], diff, search);
  return {
    ...changes,
    losses: losses.map((loss) => (unrun.has(loss.test.path) ? { ...loss, isUnrun: true } : loss)),
    guards: guards.map((guard) =>
      unrun.has(guard.old.path) && guard.effect === 'stops it' ? { ...guard, effect: 'unknown' } : guard,
    ),
    focus: focus.map((each) =>
      unrun.has(each.path ?? '') ? { ...each, severity: 'warn', question: true } : each,
    ),
  };
}
