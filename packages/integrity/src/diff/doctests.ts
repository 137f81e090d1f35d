import { matcher } from '@gatebench/manifest/internal';
import { type Diff, decoded } from './edit.js';
import type { Search } from './search.js';

const GLOB = /--doctest-glob[= ]\\?['"]?([\w*.?-]+)/g;

/** The changed pages of prose whose examples pytest runs. */
export async function doctestPages(diff: Diff, search: Search): Promise<string[]> {
  const pages = diff.changes.map(({ path }) => path).filter((path) => /\.(md|rst|txt)$/.test(path));
  if (pages.length === 0 || !diff.files.some((path) => path.endsWith('.py'))) return [];
  const settings = await search('config', (text) => text.includes('--doctest-glob'));
  const globs = [...[...diff.command, ...settings.values()].join(' ').matchAll(GLOB)];
  const found: string[] = [];
  for (const path of pages.filter(matcher(globs.map(([, glob]) => `**/${glob}`)))) {
    // A file that cannot be read is no test.
    const versions = await Promise.all([diff.readBefore(path), diff.readAfter(path)]).catch(() => []);
    if (versions.some((bytes) => decoded(bytes)?.includes('>>> '))) found.push(path);
  }
  return found;
}
