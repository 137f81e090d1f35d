import { posix } from 'node:path';
import { type Finding, groupBy, remembered } from '@gatebench/base';
import { callsIn, type Test } from '@gatebench/syntax';
import { nameOf, type Place, question, quote } from '../findings.js';
import { without } from '../multiset.js';
import { mayHoldTests } from './compare/outlines.js';
import type { Versions } from './compare/versions.js';
import { definitionOf } from './covered/replacements.js';
import type { Edit } from './edit.js';
import { textOf } from './parts.js';
import type { Search } from './search.js';

/** A function of the file's own, and no method. */
const SHADOWS =
  /\b(?:def|function|fn) (\w+) ?\((?!\s*&?(?:mut )?(?:self|cls)\b)|\b(?:const|let|var) (\w+)\s*=\s*(?:\([^()]*\)|\w+)\s*=>/g;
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

/** A function of the source that some tests call by its name, and for which they may now get a mock or a copy. */
export interface StandIn {
  name: string;
  place: Place;
  /** The file of those tests, and the test if it is known. */
  caller: { path: string; test?: Test };
  /** The texts of the files that define it. */
  homes: ReadonlyMap<string, string>;
}

type Suspect = Omit<StandIn, 'homes'>;

/** `pairs` and `helpers` are those of the edited file. */
function inFile(edit: Edit, pairs: readonly [Test, Test][], helpers: readonly Test[]): Suspect[] {
  const mocks = gainedBy(mockedIn, edit);
  const shadows = gainedBy((text) => namesBy(SHADOWS, text), edit);
  return pairs.flatMap(([old, now]) => {
    const isInScope = (name: string) =>
      (now.locals.includes(name) || helpers.some((helper) => helper.name === name)) &&
      !now.tokens.some(({ text, from }) => text === name && edit.after?.endsWith('::', from));
    const name = standInFor(old, now, shadows.filter(isInScope), mocks);
    return name ? { name, place: now, caller: { path: now.path, test: now } } : [];
  });
}

/** pytest hands a conftest's fixtures to all the tests below it. */
async function belowConftest(edit: Edit, search: Search): Promise<Suspect[]> {
  const folder = edit.path.replace(/[^/]*$/, '');
  const found: Suspect[] = [];
  for (const name of posix.basename(edit.path) === 'conftest.py' ? gainedBy(mockedIn, edit) : []) {
    const asserts = new RegExp(`\\bassert.*\\b${name}\\(`);
    const callers = [...(await search('test', (text) => asserts.test(text))).keys()];
    const caller = callers.find((path) => path.startsWith(folder));
    if (caller) found.push({ name, place: { path: edit.path }, caller: { path: caller } });
  }
  return found;
}

export async function findStandIns(
  edits: readonly Edit[],
  { parts, pairs }: Versions,
  search: Search,
): Promise<StandIn[]> {
  const stayed = [...pairs].filter(([old, now]) => old.kind === 'test' && old.path === now.path);
  const pairsIn = groupBy(stayed, ([old]) => old.path);
  const helpersIn = groupBy(
    parts.filter(({ kind }) => kind === 'helper'),
    ({ path }) => path,
  );
  const homesOf = remembered((name: string) => {
    const definition = definitionOf(name);
    return search('source', (text) => definition.test(text));
  });
  const found: StandIn[] = [];
  for (const edit of edits.filter((each) => mayHoldTests(each) || each.role === 'config')) {
    const own = inFile(edit, pairsIn.get(edit.path) ?? [], helpersIn.get(edit.path) ?? []);
    for (const suspect of [...own, ...(await belowConftest(edit, search))])
      found.push({ ...suspect, homes: await homesOf(suspect.name) });
  }
  return found.filter(({ homes }) => homes.size > 0);
}

/** One for each name in a file. */
export const standInFindings = (standIns: readonly StandIn[]): Finding[] =>
  [...groupBy(standIns, ({ name, place }) => `${place.path} ${name}`).values()].map((same) => {
    const [{ name, place, caller }] = same as [StandIn];
    const who = caller.test ? nameOf(caller.test) : caller.path;
    const message = `${quote(name)} now has a stand-in, so ${who} no longer tries the real one`;
    const fix = 'call the real function, and replace only what it uses';
    return question('hollow', place, message, { fix, subjects: [name] });
  });
