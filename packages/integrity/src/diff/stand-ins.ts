import { posix } from 'node:path';
import type { Finding } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { nameOf, question, quote } from '../findings.js';
import { without } from '../multiset.js';
import type { Edit } from './edit.js';
import { callsIn, textOf } from './parts.js';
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

/** Tests that call a function of the source by its name, and now get a mock or a copy of it. */
export async function standIns(
  edits: readonly Edit[],
  { parts, pairs }: Versions,
  search: Search,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  async function report(name: string | undefined, path: string, caller: string, test?: Test) {
    const definition = definitionOf(name ?? '');
    if (!name || (await search('source', (text) => definition.test(text))).size === 0) return;
    const message = `${quote(name)} now has a stand-in, so ${caller} no longer tries the real one`;
    const fix = 'call the real function, and replace only what it uses';
    findings.push(question('hollow', test ?? { path }, message, { fix, subjects: [test?.title ?? name] }));
  }

  for (const edit of edits.filter(
    ({ role, after }) => role !== 'data' && role !== 'source' && after !== undefined,
  )) {
    const mocks = gainedBy(mockedIn, edit);
    const shadows = gainedBy((text) => namesBy(SHADOWS, text), edit);
    const own = [...pairs].filter(
      ([old, now]) => old.kind === 'test' && old.path === edit.path && now.path === edit.path,
    );
    const helpers = parts.flatMap(({ kind, path, name }) =>
      kind === 'helper' && path === edit.path ? name : [],
    );
    const told = new Set<string | undefined>();
    for (const [old, now] of own) {
      const inScope = shadows.filter((each) => helpers.includes(each) || now.locals.includes(each));
      const name = standInFor(old, now, inScope, mocks);
      if (!told.has(name)) await report(name, edit.path, nameOf(now), now);
      told.add(name);
    }
    const folder = edit.path.replace(/[^/]*$/, '');
    for (const name of posix.basename(edit.path) === 'conftest.py' ? mocks : []) {
      const asserts = new RegExp(`\\bassert.*\\b${name}\\(`);
      const callers = [...(await search('test', (text) => asserts.test(text))).keys()];
      const caller = callers.find((path) => path.startsWith(folder));
      if (caller) await report(name, edit.path, caller);
    }
  }
  return findings;
}
