import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import { isCode, Literals, parse } from '@gatebench/syntax';
import { readText } from '../edits.js';
import type { Work } from '../work.js';
import { groupsIn } from './groups.js';
import { asText } from './values.js';

const MOST_MODULES = 5;
const MOST_SAMPLES = 200;
const LONGEST_SAMPLE = 2000;

const stemOf = (path: string) => path.replace(/\.[^/]*$/, '');

async function rowsInModule(root: string, path: string): Promise<string[][][]> {
  const source = (await parse(path, readText(root, path) ?? ''))?.source;
  return source ? groupsIn(new Literals(source), source.tokensIn({ from: 0, to: source.text.length })) : [];
}

/** `a.in` and `a.golden` are one case. Each may be compared as it is, or trimmed. */
function rowsOfSamples(root: string, paths: readonly string[]): string[][][] {
  const spellings = (path: string) => {
    const size = lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
    const text = size <= LONGEST_SAMPLE && readText(root, path);
    return text ? [...new Set([text, text.trim()])].map((each) => [asText(each)]) : [];
  };
  const cases = [...groupBy(paths, stemOf).values()].filter(({ length }) => length > 1);
  return cases.slice(0, MOST_SAMPLES).map((files) => files.flatMap(spellings));
}

/** The cases in those of `paths` that a test file's `words` name: modules of rows, and folders of samples. */
export async function rowsBeside(
  { root, roleOf }: Work,
  paths: readonly string[],
  words: ReadonlySet<string>,
) {
  const isModule = (path: string) =>
    words.has(posix.basename(stemOf(path))) &&
    isCode(path) &&
    /test|data/.test(roleOf(path)) &&
    !isNamedAsTest(path);
  const isSample = (path: string) =>
    words.has(posix.basename(posix.dirname(path))) && roleOf(path) === 'data';
  const modules = paths.filter(isModule).slice(0, MOST_MODULES);
  return [
    ...(await Promise.all(modules.map((path) => rowsInModule(root, path)))).flat(),
    ...rowsOfSamples(root, paths.filter(isSample)),
  ];
}
