import type { ManifestEntry } from '@gatebench/manifest';

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r' };

/** The lines that `sha256sum -c` reads, in byte order. It follows links and a manifest does not, so they are left out. */
export function checksumList(entries: readonly ManifestEntry[]): string {
  const files = new Map(
    entries.filter(({ kind }) => kind !== 'link').map(({ path, sha256 }) => [path, sha256]),
  );
  return [...files]
    .map(([path, sha256]) => {
      // A lone dash would mean standard input.
      const name = path === '-' ? './-' : path.replace(/[\\\n\r]/g, (character) => ESCAPES[character] ?? '');
      return { order: Buffer.from(path), line: `${name.includes('\\') ? '\\' : ''}${sha256}  ${name}\n` };
    })
    .sort((a, b) => Buffer.compare(a.order, b.order))
    .map(({ line }) => line)
    .join('');
}
