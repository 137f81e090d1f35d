import { posix } from 'node:path';
import { matcher } from '@gatebench/manifest/internal';
import { type Diff, decoded } from '../edit.js';
import type { Search } from '../search.js';

const GLOB = /--doctest-glob[= ]\\?['"]?([\w*.?-]+)/g;
const INCLUDED = /\bdoc\s*=\s*include_str!\("([^"]+)"/g;

async function withExamples(pages: readonly string[], diff: Diff, example: RegExp): Promise<string[]> {
  const found: string[] = [];
  for (const path of pages) {
    // A file that cannot be read is no test.
    const versions = await Promise.all([diff.readBefore(path), diff.readAfter(path)]).catch(() => []);
    if (versions.some((bytes) => example.test(decoded(bytes) ?? ''))) found.push(path);
  }
  return found;
}

async function underRustdoc(pages: readonly string[], diff: Diff, search: Search): Promise<string[]> {
  if (!diff.files.some((path) => path.endsWith('.rs'))) return [];
  const included = [...(await search('source', (text) => text.includes('include_str!')))].flatMap(
    ([path, text]) => [...text.matchAll(INCLUDED)].map(([, page = '']) => posix.join(path, '..', page)),
  );
  return withExamples(
    pages.filter((path) => included.includes(path)),
    diff,
    /^```[\w, ]*\r?\n(?:(?!```)[\s\S])*\bassert/m,
  );
}

async function underPytest(pages: readonly string[], diff: Diff, search: Search): Promise<string[]> {
  if (!diff.files.some((path) => path.endsWith('.py'))) return [];
  const settings = await search('config', (text) => text.includes('--doctest-glob'));
  const globs = [...[...diff.command, ...settings.values()].join(' ').matchAll(GLOB)];
  return withExamples(pages.filter(matcher(globs.map(([, glob]) => `**/${glob}`))), diff, />>> /);
}

/** The changed pages of prose whose examples run as tests. */
export async function doctestPages(diff: Diff, search: Search): Promise<string[]> {
  const pages = diff.changes.map(({ path }) => path).filter((path) => /\.(md|rst|txt)$/.test(path));
  if (pages.length === 0) return [];
  return [...(await underPytest(pages, diff, search)), ...(await underRustdoc(pages, diff, search))];
}
