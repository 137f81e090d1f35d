import { once } from '@gatebench/base';
import type { Check, CheckContext } from '@gatebench/gates';
import type { TreeBase } from '@gatebench/manifest/bases';

type OpenBase = () => Promise<TreeBase | undefined>;

const MOST_BYTES = 16 * 2 ** 20;

/** Gives its first answer to each question again. */
function remembering(base: TreeBase): TreeBase {
  const changes = once(() => base.changes());
  const read = new Map<string, Buffer | undefined>();
  let room = MOST_BYTES;
  return {
    ...base,
    changes: async () => [...(await changes())],
    workingFiles: once(() => base.workingFiles()),
    opaque: once(() => base.opaque()),
    laterStarts: once(async () => ((await base.laterStarts?.()) ?? []).map(remembering)),
    async read(path) {
      if (read.has(path)) return read.get(path);
      const bytes = await base.read(path);
      room -= bytes?.length ?? 0;
      if (room >= 0) read.set(path, bytes);
      return bytes;
    },
  };
}

/**
 * Asking a base what changed walks the tree, and one check asks many times. Within a check the first answer will do,
 * since the chain runs it again if its files move meanwhile.
 */
export function steadyBase(open: OpenBase) {
  let current = open;
  let running = 0;
  return {
    open: () => current(),
    during(check: Check): Check {
      async function run(context: CheckContext) {
        running++;
        current = once(() => open().then((base) => base && remembering(base)));
        try {
          return await check(context);
        } finally {
          if (--running === 0) current = open;
        }
      }
      return Object.assign(run, { traits: check.traits });
    },
  };
}
