import { posix } from 'node:path';
import { type Change, isUnder } from '@gatebench/base';
import { isBuildOutput, isDependency, isNamedAsTest, subjectOf } from '@gatebench/reach';
import { type Diff, decoded } from '../edit.js';
import { aboveInlineTests, importedNames, importLines, imports, type Search, scriptName } from '../search.js';
import { isAmongSamples, isProse, looksExpected, mentionOf } from './data.js';

const ONLY_FOR_TESTS = /golden|expected/i;
const MOST_CANDIDATES = 200;
/** A test may check these, but then they are what is tested. */
const THE_PROJECTS_OWN =
  /^(readme|change|history|news|licen[cs]e|contributing|authors|version|go\.(mod|sum)|\.)|[.-]lock\b/i;
/** A module may hold nothing but a table for the tests. */
const REFERENCE =
  /(^|[/_.-])(golden|expected|reference|vector|fixture)s?[/_.-]|(^|[/.])(test_?data|cases)\.\w+$/i;
/** What lies in such a folder may bear the name of a file that the source writes. */
const OF_REFERENCES = /^(ref(erence)?s?|baselines?|approved)$/i;
/** A page whose name a test works out. */
const COMPUTED_PAGE = /\}\.(md|rst)['"`]|with_suffix\(['"]\.(md|rst)\b/;
const DEFINES = /\b(def|class|lambda|function|func|fn)\b|=>/;
/** In these languages a test needs no import to call the code beside it. */
const SHARES_A_SCOPE = /\.(go|rs|java|kt)$/;

function mayBeData({ path, change }: Change, { roleOf, folder }: Diff): boolean {
  if (change === 'added' || !isUnder(folder, path) || isDependency(path)) return false;
  if (ONLY_FOR_TESTS.test(posix.dirname(path))) return roleOf(path) === 'other' || roleOf(path) === 'source';
  if (roleOf(path) === 'source') return REFERENCE.test(path);
  const isOwn = THE_PROJECTS_OWN.test(posix.basename(path)) || isBuildOutput(path);
  return roleOf(path) === 'other' && (!isOwn || looksExpected(path));
}

/** Changed files that lie outside the tests' folders, yet are their data: tests of the source name them, and no source does. */
export async function strayData(diff: Diff, search: Search): Promise<Set<string>> {
  const candidates = diff.changes.filter((change) => mayBeData(change, diff)).slice(0, MOST_CANDIDATES);
  const sources = candidates.length > 0 ? diff.files.filter((path) => diff.roleOf(path) === 'source') : [];
  const modules = new Set(sources.map(subjectOf));
  const hasInlineTests = sources.some((path) => path.endsWith('.rs'));
  const testsSource = ([path, text]: [string, string]) =>
    SHARES_A_SCOPE.test(path) || [...importedNames(text)].some((name) => modules.has(name));

  /** A helper may do the reading for the tests. */
  async function withImporters(readers: Map<string, string>) {
    const helpers = [...readers.keys()].filter((path) => !isNamedAsTest(path));
    // pytest hands a conftest's fixtures to tests that do not import it.
    const importsOne = (text: string) =>
      helpers.some((path) =>
        path.endsWith('conftest.py') ? text.includes('def test') : imports(text, path),
      );
    return [...readers, ...(helpers.length > 0 ? await search('test', importsOne) : [])];
  }

  /** Only tests import it, beside the source that they test. */
  async function isTable(path: string): Promise<boolean> {
    // A file that cannot be read is named when the edits are read.
    const versions = await Promise.all([diff.readBefore(path), diff.readAfter(path)]).catch(() => undefined);
    if (!versions || versions.some((bytes) => DEFINES.test(decoded(bytes) ?? ''))) return false;
    // `price.fixtures.ts` has the subject of the module beside it.
    const isNamesake = /\.[cm]?[jt]s$/.test(path) && scriptName(path).includes('.');
    const isIts = (line: string) =>
      isNamesake ? line.includes(`/${scriptName(path)}`) : imports(line, path);
    const importsIt = (text: string) => importLines(text).some(isIts);
    const isOther = (name: string) => modules.has(name) && (isNamesake || !path.includes(name));
    const others = [...(await search('test', importsIt)).values()]
      .flatMap(importLines)
      .filter((line) => !isNamesake || !isIts(line));
    return (
      [...importedNames(others.join('\n'))].some(isOther) && (await search('source', importsIt)).size === 0
    );
  }

  async function isData(path: string): Promise<boolean> {
    if (diff.roleOf(path) === 'source') {
      if (await isTable(path)) return true;
      if (!ONLY_FOR_TESTS.test(posix.dirname(path))) return false;
    }
    // A test that goes through a whole folder of prose is checking that prose, and a comment may cite a page.
    const isQuoted = (text: string) => ['"', "'"].some((mark) => text.includes(posix.basename(path) + mark));
    const isNamed = mentionOf(path);
    const isSample = (text: string) => isAmongSamples(path) && COMPUTED_PAGE.test(text) && isNamed(text);
    const stem = !modules.has(subjectOf(path)) && /([\w-]+)\.json$/.exec(path)?.[1];
    const required = stem && new RegExp(`\\brequire\\(['"]\\.[^'"]*/${stem}['"]`);
    const mentions = (text: string) =>
      isProse(path) && !looksExpected(path)
        ? isQuoted(text) || isSample(text)
        : isNamed(text) || (!!required && required.test(text));
    const isRead = (await withImporters(await search('test', mentions))).some(
      (test) => looksExpected(path) || testsSource(test),
    );
    if (isRead && ONLY_FOR_TESTS.test(path)) return true;
    const folder = posix.basename(posix.dirname(path));
    const isApart = () => !sources.some((source) => isUnder(posix.dirname(path), source));
    if (isRead && OF_REFERENCES.test(folder) && !isProse(path) && isApart()) {
      const namesFolder = new RegExp(`['"\`/]${folder}['"\`/]`);
      if ((await search('source', (text) => namesFolder.test(text))).size === 0) return true;
    }
    const inSource = isRead || hasInlineTests ? [...(await search('source', mentions)).values()] : [];
    const isUsed = inSource.some((text) => mentions(aboveInlineTests(text)));
    return !isUsed && (isRead || inSource.length > 0);
  }

  const found = new Set<string>();
  for (const { path } of candidates) if (await isData(path)) found.add(path);
  return found;
}
