import { posix } from 'node:path';
import { type Finding, groupBy } from '@gatebench/base';
import { callsIn, type Test } from '@gatebench/syntax';
import { nameOf, type Place, question, quote } from '../findings.js';
import { without } from '../multiset.js';
import type { Edit } from './edit.js';
import { mayHoldTests } from './outlines.js';
import { textOf } from './parts.js';
import { definitionOf } from './replacements.js';
import type { Search } from './search.js';
import type { Versions } from './versions.js';

/** A function of the file's own, and no method. */
const SHADOWS =
  /\b(?:def|function|fn) (\w+)\((?!&?(?:mut )?(?:self|cls)\b)|\b(?:const|let|var) (\w+) = (?:\([^()]*\)|\w+) =>/g;
/** A module's mock, or a fixture that every test gets. */
const FOR_ALL = /^(?:(?:jest|vi)\.mock\(|@.*\bautouse ?= ?True.*\n(?:async )?def ).*(?:\n+[ \t].*)*/gm;
const REPLACES =
  /(\w+): (?:jest|vi)\.fn\((?!\w+\.)|\b(?:patch(?:\.object)?|setattr)\([^'"\n]*['"][\w.]*?(\w+)['"](?!.*\bwraps\b)/g;
const MOCKS = /^(patch|setattr|mock(Return|Resolved)Value|mockImplementation)$/;

const namesBy = (pattern: RegExp, text = '') =>
  [...text.matchAll(pattern)].map((match) => match.slice(1).join(''));
const mockedIn = (text = '') => namesBy(REPLACES, text.match(FOR_ALL)?.join('\n'));
const gainedBy = (read: (text?: string) => string[], { before, after }: Edit) =>
  without(read(after), read(before), String);

/** The function that a test still calls, and that it or its file has come to replace. */
function standInFor(old: Test, now: Test, shadows: readonly string[], mocks: readonly string[]) {
  // A test that has grown may use a mock for its new part alone.
  const gained =
    now.checks.length > old.checks.length ? [] : without(now.tokens, old.tokens, textOf).map(textOf);
  const isMockedHere = (name: string) =>
    gained.some((word) => MOCKS.test(word)) &&
    !gained.includes('wraps') &&
    gained.some((word) => word.startsWith('"') && word.split(/[".]/).at(-1) === name);
  const had = callsIn(old.tokens);
  return now.tokens.find(
    ({ text, isCalled, isMember }) =>
      isCalled &&
      had.includes(text) &&
      !old.locals.includes(text) &&
      ((!isMember && shadows.includes(text)) || mocks.includes(text) || isMockedHere(text)),
  )?.text;
}

interface StandIn {
  name: string;
  place: Place;
  /** The test that calls it, or that test's file. */
  caller: string;
}

/** One for each name. `pairs` and `helpers` are those of the edited file. */
function inFile(edit: Edit, pairs: readonly [Test, Test][], helpers: readonly Test[]): StandIn[] {
  const mocks = gainedBy(mockedIn, edit);
  const shadows = gainedBy((text) => namesBy(SHADOWS, text), edit);
  const found = pairs.flatMap(([old, now]) => {
    const isInScope = (name: string) =>
      now.locals.includes(name) || helpers.some((helper) => helper.name === name);
    const name = standInFor(old, now, shadows.filter(isInScope), mocks);
    return name ? { name, place: now, caller: nameOf(now) } : [];
  });
  return [...groupBy(found, ({ name }) => name).values()].flatMap((same) => same.slice(0, 1));
}

/** pytest hands a conftest's fixtures to all the tests below it. */
async function belowConftest(edit: Edit, search: Search): Promise<StandIn[]> {
  const folder = edit.path.replace(/[^/]*$/, '');
  const found: StandIn[] = [];
  for (const name of posix.basename(edit.path) === 'conftest.py' ? gainedBy(mockedIn, edit) : []) {
    const asserts = new RegExp(`\\bassert.*\\b${name}\\(`);
    const callers = [...(await search('test', (text) => asserts.test(text))).keys()];
    const caller = callers.find((path) => path.startsWith(folder));
    if (caller) found.push({ name, place: { path: edit.path }, caller });
  }
  return found;
}

/** Tests that call a function of the source by its name, and now get a mock or a copy of it. */
export async function standIns(
  edits: readonly Edit[],
  { parts, pairs }: Versions,
  search: Search,
): Promise<Finding[]> {
  const stayed = [...pairs].filter(([old, now]) => old.kind === 'test' && old.path === now.path);
  const pairsIn = groupBy(stayed, ([old]) => old.path);
  const helpersIn = groupBy(
    parts.filter(({ kind }) => kind === 'helper'),
    ({ path }) => path,
  );
  const findings: Finding[] = [];
  for (const edit of edits.filter((each) => mayHoldTests(each) || each.role === 'config')) {
    const own = inFile(edit, pairsIn.get(edit.path) ?? [], helpersIn.get(edit.path) ?? []);
    for (const { name, place, caller } of [...own, ...(await belowConftest(edit, search))]) {
      const definition = definitionOf(name);
      if ((await search('source', (text) => definition.test(text))).size === 0) continue;
      const message = `${quote(name)} now has a stand-in, so ${caller} no longer tries the real one`;
      const fix = 'call the real function, and replace only what it uses';
      findings.push(question('hollow', place, message, { fix, subjects: [name] }));
    }
  }
  return findings;
}
