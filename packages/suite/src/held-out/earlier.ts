import type { Replacement } from '@gatebench/trial';
import type { SuiteGate } from '../gate.js';
import { isInstalled } from '../history.js';

/** The held-out files, with the changed files that are picked as they were at the base. Undefined if there are none. */
export async function withEarlier(gate: SuiteGate, laid: Replacement, isPicked: (path: string) => boolean) {
  const base = await gate.base();
  if (!base) return undefined;
  const kept = new Set([...laid.paths, ...(await base.opaque()).map(({ path }) => path)]);
  const changes = (await base.changes()).filter(
    ({ path }) => isPicked(path) && !kept.has(path) && !isInstalled(path),
  );
  if (changes.length === 0) return undefined;
  const paths = changes.map(({ path }) => path);
  const earlier = changes.filter(({ change }) => change !== 'added').map(({ path }) => path);
  const replacement: Replacement = {
    ...laid,
    paths: [...laid.paths, ...paths],
    async writeTo(folder) {
      await base.writeTo(folder, earlier);
      await laid.writeTo(folder);
    },
  };
  return { paths, replacement, label: base.label };
}
