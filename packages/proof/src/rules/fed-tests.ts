import { posix } from 'node:path';
import { fixedPiecesOf, outline, type Test } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import type { Work } from '../work.js';

const TABLE = /\.(jsonl?|[ct]sv|ya?ml|toml)$/;
const ASSIGNED = /([\w$]+)\s*(?::[^=]+)?:?=(?![=>])/;
const MOST_TABLES = 20;
/** The nearest to the change. */
const MOST_TEST_FILES = 30;

const linesOf = (text = '') => text.split('\n').flatMap((line) => line.trim().replace(/,$/, '') || []);

const keyOf = (line: string) => /^[-{\s"']*([\w-]+)["']?\s*[:=]/.exec(line)?.[1];

/** The names of the tests' tables that gained lines, and lost none. */
async function grownTables({ root, base, changes, roleOf }: Work): Promise<string[]> {
  const tables = changes.filter(
    ({ path, change }) => change === 'edited' && roleOf(path) === 'data' && TABLE.test(path),
  );
  const names: string[] = [];
  for (const { path } of tables.slice(0, MOST_TABLES)) {
    const [had, has] = [linesOf(await textAt(base, path)), linesOf(readText(root, path))];
    const kept = new Set(has);
    const keys = new Set(had.map(keyOf));
    // A key that no row had is a new field, and no new case.
    const isGrown = has.length > had.length && has.every((line) => keys.has(keyOf(line)));
    if (isGrown && had.every((line) => kept.has(line))) names.push(posix.basename(path));
  }
  return names;
}

/** A test may name the file itself, use a helper or a variable that holds it, or be made by a loop over it. */
function readersOf(name: string, text: string, parts: readonly Test[]): Test[] {
  const namesIt = ({ tokens }: Test) => tokens.some(({ text }) => text.split(/["/]/).includes(name));
  const holders = [
    ...parts.filter((part) => part.kind === 'helper' && namesIt(part)).map((helper) => helper.name),
    ...text.split('\n').flatMap((line) => (line.includes(name) && ASSIGNED.exec(line)?.[1]) || []),
  ];
  const usesHolder = ({ tokens, locals }: Test) =>
    tokens.some(({ text }) => holders.includes(text) && !locals.includes(text));
  const tests = parts.filter(({ kind }) => kind === 'test');
  const readers = tests.filter((test) => namesIt(test) || usesHolder(test));
  return readers.length > 0 || !parts.some(namesIt) ? readers : tests.filter(fixedPiecesOf);
}

/** The tests whose code is as it was, and whose data has new rows. */
export async function fedTests(work: Work): Promise<Test[]> {
  const { root, roleOf, sources, touchedTests } = work;
  const names = sources.length > 0 ? await grownTables(work) : [];
  if (names.length === 0) return [];
  const { files } = await (await work.codebase()).reachOf(sources);
  const found = new Set<Test>();
  for (const { path } of files.slice(0, MOST_TEST_FILES)) {
    const text = readText(root, path) ?? '';
    const read = names.filter((name) => text.includes(name));
    const outlined = read.length > 0 ? await outline(path, text, roleOf(path) === 'source') : undefined;
    for (const test of read.flatMap((name) => readersOf(name, text, outlined?.parts ?? []))) found.add(test);
  }
  const isTouched = ({ path, title }: Test) =>
    touchedTests.some((each) => each.path === path && each.title === title);
  return [...found].filter((test) => !isTouched(test));
}
