import { posix } from 'node:path';
import { groupBy, remembered } from '@gatebench/base';
import { type Check, callsIn, codeOf, nestingOf, outline, type Test, type Token } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { type Edit, wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import {
  checksNotIn,
  essenceOf,
  isOfUnittest,
  liveChecks,
  runs,
  shapeOf,
  textOf,
  valuesIn,
} from '../parts.js';
import { importLines, type Search, scriptName } from '../search.js';
import { bracketsOf, equationOf, saysTheSame } from './equations.js';
import { matchersOf } from './replacements.js';

/** The most losses for which the unchanged test files are searched. */
const MOST_SEARCHES = 100;
const MOST_CANDIDATES = 200;

/** The project's own modules that a test file imports. Two files may test two functions of one name. */
const modulesOf = (text: string | undefined) =>
  importLines(text).flatMap((line) => {
    const [, from, names] = /^from ([\w.]+) import(.*)/.exec(line) ?? [];
    // What Python imports from a package may be a module.
    if (from) return [scriptName(from), ...wordsOf(names).map((name) => `${from}.${name}`)];
    const named = /['"](\.[^'"]*)['"]/.exec(line)?.[1];
    return named ? scriptName(named) : [];
  });

/** Whether `held` has the values of `wanted` in their order, perhaps among others: `f(4, 5)` is not `f(5, 4)`. */
function keepsOrder(wanted: readonly Token[], held: readonly Token[]): boolean {
  const values = valuesIn(wanted);
  return valuesIn(held).reduce((next, value) => next + Number(value === values[next]), 0) === values.length;
}

/** Tokens leave brackets out, so two tests with the same tokens may still differ in those. */
const isNestedAlike = (twin: Test, test: Test, lostChecks: readonly Check[]) =>
  without(lostChecks, liveChecks(twin), ({ text }) => nestingOf(text)).length === 0 &&
  (codeOf(twin) !== codeOf(test) || bracketsOf(twin) === bracketsOf(test));

/** A test's code outside its assertions. */
const setUpOf = ({ tokens, checks }: Test) =>
  without(
    tokens,
    checks.flatMap((check) => check.tokens),
    ({ from }) => `${from}`,
  );

/** A row of the twin's table has just the lost test's values, and the twin does the same with them. */
function hasAsRow(twin: Test, test: Test): boolean {
  const values = valuesIn(test.tokens).join();
  const rows = values ? twin.tables.flatMap(({ rows }) => rows) : [];
  // A row may start with its name.
  const isIt = (row: string[]) => [row, row.slice(1)].some((each) => each.join() === values);
  if (!rows.some(({ tokens }) => isIt(valuesIn(tokens)))) return false;
  const words = new Set(twin.tokens.map(textOf));
  const checks = liveChecks(test);
  return (
    checks.length > 0 &&
    essenceOf(test.tokens, test).every((word) => words.has(word) || isOfUnittest(word)) &&
    without(checks, liveChecks(twin), shapeOf).length === 0
  );
}

/** One holds in a variable what the other writes out in its only assertion. */
function differsInVariables(twin: Test, test: Test): boolean {
  const summaryOf = (each: Test) => {
    const [check, more] = each.checks;
    if (!check || more || check.inert) return undefined;
    const matchers = matchersOf(check);
    const words = essenceOf(each.tokens, each).filter((word) => !matchers.includes(word));
    const brackets = bracketsOf(each).replace(/[{}]/g, '');
    return [
      check.shape,
      check.conditions,
      brackets,
      valuesIn(each.tokens).sort(),
      callsIn(each.tokens)
        .filter((name) => words.includes(name))
        .sort(),
      [...new Set(words)].sort(),
    ].join();
  };
  const [more, fewer] = test.locals.length > twin.locals.length ? [test, twin] : [twin, test];
  const summary =
    more.locals.length > fewer.locals.length && valuesIn(test.tokens).length > 0 && summaryOf(test);
  return !!summary && summary === summaryOf(twin) && keepsOrder(setUpOf(more), fewer.tokens);
}

/** The twin is the lost test, written in another way. */
const isRespelt = (twin: Test, { kind, test }: Loss) =>
  kind === 'test' && [hasAsRow, saysTheSame, differsInVariables].some((is) => is(twin, test));

/** The same words mean other code in another Go package or Rust module, and other data after other hooks. */
function standsApart(twin: Test, test: Test): boolean {
  const moduleOf = ({ path, suites }: Test) => [path, ...suites.slice(0, -1)].join();
  if (test.path.endsWith('.go')) return posix.dirname(twin.path) !== posix.dirname(test.path);
  if (test.path.endsWith('.rs')) return twin.path === test.path && moduleOf(twin) !== moduleOf(test);
  return (
    twin.path === test.path && twin.title !== test.title && twin.setUp !== test.setUp && test.setUp !== ''
  );
}

function covers(twin: Test, loss: Loss): boolean {
  if (standsApart(twin, loss.test)) return false;
  if (isRespelt(twin, loss)) return true;
  const { kind, test, tokens, mark } = loss;
  const lostChecks = liveChecks(test).filter((check) => kind === 'test' || check === mark);
  // An assertion about a variable means nothing without the lines that gave it its value.
  const isSelfContained = kind === 'assertion' && !tokens.some(({ text }) => test.locals.includes(text));
  const wanted = essenceOf(isSelfContained ? tokens : test.tokens, test);
  const missing = without(wanted, essenceOf(twin.tokens, twin), String).length;
  if (missing === 0)
    return (
      isNestedAlike(twin, test, lostChecks) &&
      (isSelfContained || keepsOrder(setUpOf(test), twin.tokens)) &&
      checksNotIn(lostChecks, liveChecks(twin)).length === 0
    );
  // Two long tests of one name are copies, though a word in them has drifted.
  const isNamesake = kind === 'test' && twin.name.startsWith(test.name);
  return isNamesake && missing <= wanted.length / 15 && liveChecks(twin).length >= lostChecks.length;
}

/** The same code checks something else if its variables, or its hooks, are other ones. */
export const isGivenAlike = (twin: Test, test: Test) =>
  test.given.every((code) => twin.given.includes(code)) && twin.setUp.includes(test.setUp);

/** A twin that does more before it checks may check something else: `open({ raw: true })` is not `open({})`. */
function startsAlike(twin: Test, loss: Loss, text: string | undefined): boolean {
  const { kind, test } = loss;
  if (kind !== 'test' || twin.name === test.name || isRespelt(twin, loss)) return true;
  // One file may call `app.add` what another calls `add`.
  const modules = new Set(text?.match(/\b\w+(?=\.\w)/g));
  const own = new Set(test.tokens.map(textOf));
  const isQualifier = (word: string) =>
    modules.has(word) &&
    !own.has(word) &&
    new RegExp(`^(import|from .* import|\\s*") ?.*\\b${word}\\b`, 'm').test(text ?? '');
  const wordsIn = (part: Test) =>
    `${essenceOf(part.tokens, part)
      .filter((word) => !isQualifier(word))
      .join(' ')} `;
  return wordsIn(twin).startsWith(wordsIn(test));
}

/** Two tests that differ only in their variables must use them alike: `req.read()` is not `reply.read()`. */
function usesVariablesAlike(twin: Test, test: Test): boolean {
  const patternOf = ({ tokens, locals }: Test) => {
    const used = tokens.filter(({ text, isMember }) => !isMember && locals.includes(text)).map(textOf);
    return used.map((name) => used.indexOf(name)).join();
  };
  const isSameShape = twin.tokens.length === test.tokens.length && twin.locals.length === test.locals.length;
  return !isSameShape || patternOf(twin) === patternOf(test);
}

/** The same words try other code if they are awaited. */
const waits = ({ tokens }: Test) => tokens.some(({ text }) => text === 'await');

/** Finds a test, in any file, that still makes every check of a lost one. */
export function openTwins(edits: readonly Edit[], changed: readonly Test[], search: Search) {
  const editOf = new Map(edits.map((edit) => [edit.path, edit]));
  const holders = groupBy(
    changed
      .filter(runs)
      .flatMap((test) => [...new Set(test.tokens.map(textOf))].map((word) => ({ word, test }))),
    ({ word }) => word,
  );
  const outlined = new Map<string, Test[]>();
  const importsOf = remembered(modulesOf);
  let searches = 0;

  return async (loss: Loss): Promise<{ by: Test; isSure: boolean } | undefined> => {
    const found = (by: Test, text?: string) => ({
      by,
      isSure:
        startsAlike(by, loss, text) &&
        isGivenAlike(by, loss.test) &&
        usesVariablesAlike(by, loss.test) &&
        (waits(by) || !waits(loss.test)),
    });
    // A twin may leave out the matcher and the module of an equation.
    const equation = loss.kind === 'test' ? equationOf(loss.test) : undefined;
    const essence = equation && equation.length > 2 ? equation.slice(1) : essenceOf(loss.tokens, loss.test);
    if (loss.kind === 'row' || essence.length === 0) return undefined;
    const modules = importsOf(editOf.get(loss.test.path)?.before);
    const inherited = importsOf(editOf.get(loss.test.path)?.after);
    const isRelated = (path: string, text?: string) =>
      modules.length === 0 ||
      inherited.includes(posix.parse(path).name) ||
      importsOf(text).length === 0 ||
      importsOf(text).some((one) => modules.includes(one));
    const matchers = loss.test.checks.length === 1 ? loss.test.checks.flatMap(matchersOf) : [];
    const telling = essence.filter((word) => !matchers.includes(word));
    const [rarest = []] = telling.map((word) => holders.get(word) ?? []).sort((a, b) => a.length - b.length);
    const near = rarest
      .slice(0, MOST_CANDIDATES)
      .find(({ test }) => covers(test, loss) && isRelated(test.path, editOf.get(test.path)?.after));
    if (near) return found(near.test, editOf.get(near.test.path)?.after);
    if (searches++ >= MOST_SEARCHES) return undefined;

    const words = [...new Set(telling.flatMap(wordsOf))];
    const hasWords = (text: string) => words.every((word) => text.includes(word));
    const inline = loss.test.path.endsWith('.rs') ? await search('source', hasWords) : undefined;
    for (const [path, text] of [...(await search('test', hasWords)), ...(inline ?? [])]) {
      if (editOf.has(path) || !isRelated(path, text)) continue;
      if (!outlined.has(path))
        outlined.set(path, (await outline(path, text, inline?.has(path)))?.parts.filter(runs) ?? []);
      const twin = outlined.get(path)?.find((test) => covers(test, loss));
      if (twin) return found(twin, text);
    }
    return undefined;
  };
}
