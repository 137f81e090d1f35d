import { once, sha256 } from '@gatebench/base';
import type { Comparison } from '@gatebench/gates';
import type { TreeBase } from '@gatebench/manifest/bases';
import { stampOf } from './stamps.js';

/** Each may cost a process. Past this many, the differences hold for this very base alone. */
const MOST_READ = 30;

async function differencesFrom(base: TreeBase): Promise<string[]> {
  const changes = await base.changes();
  const mayRead = changes.filter(({ change }) => change !== 'added').length <= MOST_READ;
  const earlier = (path: string) => (mayRead ? base.read(path).then(stampOf, () => base.id) : base.id);
  return Promise.all(
    changes.map(async ({ path, change }) =>
      sha256(`${path}\0${change === 'added' ? '' : await earlier(path)}`).slice(0, 20),
    ),
  );
}

/** The base of a gate that judges a change, and not files. */
export function comparedWith(open: () => Promise<TreeBase | undefined>): Comparison {
  async function all(): Promise<TreeBase[] | undefined> {
    const base = await open();
    if (!base) return undefined;
    const bases = [base];
    // A start since which nothing has changed can show nothing, and so ends no receipt.
    for (const start of (await base.laterStarts?.()) ?? [])
      if ((await start.changes()).length > 0) bases.push(start);
    return bases;
  }
  return {
    id: async () => (await all())?.map(({ id }) => id).join(),
    differences: once(async () => {
      const bases = await all();
      return bases ? (await Promise.all(bases.map(differencesFrom))).flat() : ['no base'];
    }),
  };
}
