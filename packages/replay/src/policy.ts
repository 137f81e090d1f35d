import { decodeText, type Finding } from '@gatebench/base';
import { matcher } from '@gatebench/manifest/internal';
import { addedFindings, openMoves } from '@gatebench/policy/internal';
import { CORE_DIR, type Project } from '@gatebench/project';
import { loadPolicy } from '@gatebench/project/policy';
import type { CommitDiff } from './history.js';

/** The fatal findings that a commit's text files add. Executable checks and documents need files, and are left out. */
export function openPolicy({ root, adapter }: Project): (diff: CommitDiff) => Promise<Finding[]> {
  const gates = adapter.gates.filter(({ kind }) => kind === 'policy');
  if (gates.length === 0) return async () => [];
  const policy = loadPolicy(adapter.policy, root);
  const covering = gates.map(({ files, units }) =>
    matcher(units ? units.map((unit) => `${unit}/**`) : (files ?? ['**'])),
  );

  return async ({ changes, readBefore, readAfter }) => {
    const paths = changes
      .filter(({ path, change }) => change !== 'removed' && !path.startsWith(`${CORE_DIR}/`))
      .map(({ path }) => path)
      .filter((path) => covering.some((covers) => covers(path)));
    const formerFilesOf = openMoves(changes.filter(({ change }) => change === 'removed'));
    async function formerTextOf(path: string) {
      const read = formerFilesOf(path).map((old) => readBefore(old.path).catch(() => undefined));
      return (await Promise.all(read)).map((bytes) => bytes && decodeText(bytes)).join('\n');
    }
    const found = paths.map(async (path): Promise<Finding[]> => {
      const [before, after] = await Promise.all([readBefore(path), readAfter(path)]).catch(() => []);
      if (!after)
        return [
          { rule: 'replay/not-read', severity: 'warn', message: 'this clone lacks its contents', path },
        ];
      if (after.includes(0)) return [];
      const write = { path, before: before && decodeText(before), after: decodeText(after) };
      const added = addedFindings(policy, write);
      return before || added.length === 0
        ? added
        : addedFindings(policy, { ...write, moved: await formerTextOf(path) });
    });
    return (await Promise.all(found)).flat();
  };
}
