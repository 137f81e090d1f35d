import { posix } from 'node:path';
import { hasInlineTests, isNamedAsTest } from '@gatebench/reach';
import { type Diff, decoded, plain } from '../edit.js';
import { aboveInlineTests, importLines, type Search } from '../search.js';

/** A package or a module that is named as a kit for tests. */
const KIT = /(?<=^|\/)test(ing)?[_-]?(utils?|support|helpers?|kit)(?=[/.])/i;

/** A Rust module that is compiled only for the tests. */
async function isTestModule(path: string, search: Search): Promise<boolean> {
  const [, folder = '', name] = /^(.*?)\/?(\w+)(?:\/mod)?\.rs$/.exec(path) ?? [];
  const declares = new RegExp(`#\\[cfg\\(test\\)\\]\\s*(#\\[(?!path).*\\]\\s*)*(pub\\S* )?mod ${name};`);
  // The product may have a module of the same name.
  const isOnlyOne = (text: string) => text.split(`mod ${name};`).length === 2 && declares.test(text);
  const holders = [...(await search('source', isOnlyOne)).keys()];
  return holders.some((holder) => holder.replace(/(\/(lib|main|mod))?\.rs$/, '') === folder);
}

/** An internal Go package that takes a test's `t`, or is named for its fixtures, and that only tests import. */
async function isGoKit(path: string, text: string, { files }: Diff, search: Search): Promise<boolean> {
  const folder = posix.dirname(path);
  const servesTests = /\btesting\.TB?\b/.test(text) || folder.endsWith('/fixtures');
  const isItsTest = (other: string) => posix.dirname(other) === folder && isNamedAsTest(other);
  if (!servesTests || !/(^|\/)internal\//.test(folder) || files.some(isItsTest)) return false;
  const importsIt = (other: string) => other.includes(`/${posix.basename(folder)}"`);
  return (await search('source', importsIt)).size === 0 && (await search('test', importsIt)).size > 0;
}

async function isNamedKit(path: string, { files, readAfter }: Diff, search: Search): Promise<boolean> {
  const name = plain(KIT.exec(path)?.[0] ?? '');
  const isOfKit = (other: string) => plain(other).includes(name);
  const isItsTest = (other: string) => isOfKit(other) && (isNamedAsTest(other) || /\/tests?\//.test(other));
  if (!name || files.some(isItsTest) || hasInlineTests(path, decoded(await readAfter(path)))) return false;
  // A Java package need not be named after its module, and then only the class tells.
  const [, folders = name, javaClass] = /\/java\/(.*)\/(\w+)\.java$/.exec(path) ?? [];
  const namesIt = (text = '') =>
    isOfKit(folders)
      ? isOfKit([...importLines(text), ...(text.match(/\w+(?=::)|^\t(\w+ )?"\S+"$/gm) ?? [])].join())
      : text.includes(folders.replaceAll('/', '.')) &&
        new RegExp(`^(?!\\s*/?[*/]).*\\b${javaClass}\\b`, 'm').test(text);
  const inSource = [...(await search('source', namesIt))].filter(([other]) => !isOfKit(other));
  if (inSource.some(([, text]) => namesIt(aboveInlineTests(text)))) return false;
  return inSource.length > 0 || (await search('test', namesIt)).size > 0;
}

/** Code that only tests import, and that has none of its own, as it would if it were the product. */
export async function isKit(path: string, diff: Diff, search: Search): Promise<boolean> {
  const text = async () => decoded(await diff.readAfter(path)) ?? '';
  if (path.endsWith('.rs') && (await isTestModule(path, search))) return !hasInlineTests(path, await text());
  return (
    (await isNamedKit(path, diff, search)) ||
    (path.endsWith('.go') && isGoKit(path, await text(), diff, search))
  );
}
