import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { openSealed, sha256, userStateDir } from '@gatebench/base';

const FORMAT = 1;
/** A rarely needed giant, such as the PDF reader, would make every later start read it. */
const LARGEST_SOURCE = 150_000;
const KEPT_MS = 30 * 24 * 3_600_000;

/** A line of JSON with each entry's key and length, then their bytes. */
function unpack(bytes: Buffer | undefined): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  if (!bytes) return entries;
  let end = bytes.indexOf('\n') + 1;
  for (const [key, length] of JSON.parse(bytes.toString('latin1', 0, end))) {
    entries.set(key, bytes.subarray(end, end + length));
    end += length;
  }
  return entries;
}

function pack(entries: Map<string, Buffer>): Buffer {
  const index = [...entries].map(([key, { length }]) => [key, length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...entries.values()]);
}

function prune(folder: string): void {
  for (const name of readdirSync(folder)) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEPT_MS) rmSync(join(folder, name), { force: true });
  }
}

/**
 * Keeps V8's compiled code between runs, which Node 20 cannot do by itself. V8 checks neither that the code
 * is intact nor which source it came from, so the file is sealed, and its entries are keyed by sha256.
 */
export function openCodeCache(name: string) {
  const folder = join(userStateDir(), 'code');
  const store = openSealed(folder, FORMAT);
  const entries = unpack(store.readBytes(name));
  const missed = new Map<string, Script>();

  return {
    /** Running the script gives the chunk as a CommonJS function, which is strict as the module that it was. */
    compile(chunk: Buffer, filename: string): Script {
      const key = sha256(chunk);
      const source = `(function(module,exports,require,__dirname){'use strict';${chunk}\n})`;
      const cachedData = entries.get(key);
      const script = new Script(source, { filename, cachedData });
      if ((!cachedData || script.cachedDataRejected) && source.length <= LARGEST_SOURCE)
        missed.set(key, script);
      return script;
    },
    /** Call it last: V8 compiles a function when it is first run. */
    save(): void {
      if (missed.size === 0) return;
      for (const [key, script] of missed) entries.set(key, script.createCachedData());
      try {
        if (store.writeBytes(name, pack(entries))) prune(folder);
      } catch {
        // Old files only take up room.
      }
    },
  };
}
