import { posix } from 'node:path';
import type { ReadFile } from './types.js';

const MOST_HOPS = 8;
const LONGEST_LINK = 1024;

function targetOf(link: string, bytes: Uint8Array | undefined): string | undefined {
  const text = bytes && bytes.length <= LONGEST_LINK && Buffer.from(bytes).toString();
  return text && !/^\/|[\0\n]/.test(text) ? posix.join(posix.dirname(link), text) : undefined;
}

/**
 * A past version gives a symbolic link's text for its bytes, and has nothing below a linked folder. No criteria
 * and no checklist consist of just the path of a file that exists, so such a text is followed.
 */
export function throughLinks(read: ReadFile): ReadFile {
  /** For a guess, which may name a folder or be no name at all. */
  const peek = async (path: string) => {
    try {
      return await read(path);
    } catch {
      return undefined;
    }
  };

  async function redirected(path: string, bytes: Uint8Array | undefined): Promise<string | undefined> {
    if (bytes) return targetOf(path, bytes);
    for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) {
      const folder = targetOf(path.slice(0, end), await peek(path.slice(0, end)));
      if (folder !== undefined) return posix.join(folder, path.slice(end));
    }
    return undefined;
  }

  async function follow(
    path: string,
    bytes: Uint8Array | undefined,
    hops: number,
  ): Promise<Uint8Array | undefined> {
    const target = hops > 0 ? await redirected(path, bytes) : undefined;
    return (target !== undefined && (await follow(target, await peek(target), hops - 1))) || bytes;
  }

  return async (path) => follow(path, await read(path), MOST_HOPS);
}
