import { posix } from 'node:path';
import { isUnder } from '@gatebench/base';
import { isNamedAsTest, type Role, roles, subjectOf } from '@gatebench/reach';
import { setUpAmong } from '@gatebench/runners/settings';
import { isCode } from '@gatebench/syntax';
import type { Diff } from '../edit.js';
import { imports, type Search, scriptName } from '../search.js';
import { settingsChangeOf } from '../settings.js';
import { looksExpected } from './data.js';
import { isKit } from './kits.js';

/** Create React App loads it unasked. */
const LOADED_BY_NAME = /(^|\/)src\/setupTests\.[jt]sx?$/;
const OFFERS = /"(main|module|exports|bin|start|dev|serve)(:\w+)?"\s*:\s*("[^"]*"|\{([^{}]|\{[^{}]*\})*\})/g;
const LEADS_UP = /(?<=['"`])\.\.\/[^'"`$\s]*/g;
/** Python, Go and Java build such a path from pieces. */
const CLIMBS = /\bparents?\b|\bdirname\b|['"]\.\.['"]/;

/** A package names it as an entry, or in a script that starts the product. */
const isOffered = (path: string, settings: ReadonlyMap<string, string>) =>
  [...settings].some(
    ([file, text]) =>
      file.endsWith('package.json') &&
      text
        .match(OFFERS)
        ?.some((each) => each.includes(posix.relative(posix.dirname(file), path).replace(/\.\w+$/, ''))),
  );

/** Scripts that the runner loads before the tests, and that neither are tested nor serve the source. */
async function setUpFiles(paths: readonly string[], diff: Diff, search: Search): Promise<string[]> {
  const scripts = paths.filter(
    (path) => /\.[cm]?[jt]sx?$/.test(path) && !/^(src\/|lib\/)?index\./.test(path),
  );
  if (scripts.length === 0) return [];
  const settings = await search('config', () => true);
  const said = [...diff.command, ...settings.values()].join();
  const mentioned = scripts.filter((path) => said.includes(scriptName(path.replace(/\/index\.\w+$/, ''))));
  const loaded = [
    ...scripts.filter((path) => LOADED_BY_NAME.test(path)),
    ...(mentioned.length > 0 ? await setUpAmong(mentioned, settingsChangeOf(diff)) : []),
  ];
  const isTested = (path: string) =>
    diff.files.some((other) => isNamedAsTest(other) && subjectOf(other) === subjectOf(path));
  const found: string[] = [];
  for (const path of loaded.filter((each) => /set-?up/i.test(each) || !isTested(each)))
    if (!isOffered(path, settings) && (await search('source', (text) => imports(text, path))).size === 0)
      found.push(path);
  return found;
}

/** Whether the unit's tests lead out of it to this file or its folder, and its source does not. */
async function isOnlyForTests(path: string, { folder }: Diff, search: Search): Promise<boolean> {
  const leadsToIt = (target: string) =>
    !`${folder}/`.startsWith(`${target}/`) &&
    [`${target}/`, `${target}.`].some((each) => `${path}.`.startsWith(each));
  const pieces = path
    .split('/')
    .slice(-2)
    .map((name) => new RegExp(`['"/]${name.replace(/\W/g, '\\$&')}['"/]`));
  const isReadBy = async (role: Role) =>
    [...(await search(role, () => true))].some(
      ([reader, text]) =>
        text.match(LEADS_UP)?.some((each) => leadsToIt(posix.join(reader, '..', each, '.'))) ||
        (CLIMBS.test(text) && pieces.every((piece) => piece.test(text))),
    );
  return (await isReadBy('test')) && !(await isReadBy('source'));
}

/** The changed files that serve the unit's tests, though their names or their places do not say so. */
export async function straySupport(diff: Diff, search: Search): Promise<Map<string, Role>> {
  const { folder, roleOf } = diff;
  const anyRole = roles();
  const paths = diff.changes.filter(({ change }) => change === 'edited').map(({ path }) => path);
  const sources = paths.filter((path) => roleOf(path) === 'source');
  const found = new Map<string, Role>(
    (await setUpFiles(sources, diff, search)).map((path) => [path, 'test']),
  );
  for (const path of paths.filter((each) => !isNamedAsTest(each))) {
    const role = anyRole(path);
    const isOutside = !isUnder(folder, path);
    const mayServe = role === 'test' || role === 'data' || (role === 'other' && looksExpected(path));
    const serves = role === 'source' ? isKit : isOutside && mayServe ? isOnlyForTests : undefined;
    if (await serves?.(path, diff, search))
      found.set(path, role !== 'data' && isCode(path) ? 'test' : 'data');
  }
  return found;
}
