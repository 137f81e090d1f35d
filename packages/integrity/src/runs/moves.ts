import { type Finding, groupBy, once } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { isCode, type Test } from '@gatebench/syntax';
import { callsOf } from '../diff/covered/replacements.js';
import type { Reading } from '../diff/index.js';
import { bringsFake } from '../diff/renames/paths.js';
import { fatal, listed, question } from '../findings.js';
import { without } from '../multiset.js';
import { hasOnlyGrown } from './altered.js';
import { type Evidence, failuresOf, type Standing } from './evidence.js';
import type { Origins } from './origins.js';
import { dropsExactCheck } from './weakened.js';
import { titleOf } from './wording.js';

const STANDINGS: Standing[] = ['same', 'near', 'edited', 'bent'];

/** Words that bring code in or group tests, and settings that say where either lies. */
const ONLY_PLACES =
  /^(import|require|export|from|as|const|use|mod|crate|super|package|class|describe|Test\w*|tool|pytest|ini_options|pythonpath|testpaths|include|source|rootDir|roots|testMatch)$/;

const worstOf = (all: readonly Standing[]) => STANDINGS.findLast((each) => all.includes(each)) ?? 'same';

/** Undefined if no file was removed. Else the earlier tests may fail, or not run, only for where things now lie. */
export function openStandings(reading: Reading, oldOrigins: Origins, newOrigins: Origins) {
  const { edits, settings, oldParts, parts, pairs, movedPaths } = reading;
  if (!movedPaths) return undefined;
  const { wordsIn, codeIn } = movedPaths;
  const summaryOf = (part: Test) => [codeIn(part), wordsIn(part.setUp), wordsIn(part.given.join())].join();
  /** `4` may have become `4.0`. */
  const valuesOf = (parts: readonly Test[]) =>
    parts
      .flatMap(({ tokens }) => codeIn({ tokens: tokens.filter(({ kind }) => kind === 'value') }))
      .map((value) => String(Number(value) || value));
  const isAmong = (some: readonly string[], all: readonly string[]) => {
    const known = new Set(all);
    return some.every((word) => known.has(word) || ONLY_PLACES.test(word));
  };

  const ofSupport = once((): Standing => {
    const ofKind = (kind: Test['kind']) =>
      [oldParts, parts].map((all) => all.filter((each) => each.kind === kind));
    const [oldHelpers = [], helpers = []] = ofKind('helper').map((all) => all.map(summaryOf));
    const [oldTops = [], tops = []] = ofKind('top level');
    const data = edits.filter(({ path, role }) => role === 'data' || (role === 'test' && !isCode(path)));
    const [oldData, newData] = [
      data.flatMap(({ before }) => before ?? []),
      data.flatMap(({ after }) => after ?? []),
    ];
    const said = settings.map(({ path, restored }) => ({
      restored,
      ...edits.find((edit) => edit.path === path),
    }));
    const had = said.flatMap(({ restored, before }) => wordsIn(restored ?? before));
    const arrived = edits.flatMap(({ role, before, after }) =>
      role === 'config' && !before ? wordsIn(after) : [],
    );
    const has = said.flatMap(({ after }) => wordsIn(after));
    if (without(oldData, newData, String).length > 0) return 'bent';
    if (bringsFake(edits) || !isAmong(oldHelpers, helpers) || !isAmong(valuesOf(oldTops), valuesOf(tops)))
      return 'edited';
    const isSame =
      newData.length === oldData.length &&
      isAmong(helpers, oldHelpers) &&
      isAmong(tops.flatMap(codeIn), oldParts.flatMap(codeIn)) &&
      isAmong(had, [...has, ...arrived]) &&
      isAmong(has, had);
    return isSame ? 'same' : 'near';
  });

  const askedBy = (test: Test) => [...valuesOf([test]), ...callsOf(test)];

  function ofTest(old: Test): Standing {
    const now = pairs.get(old);
    const passes = now && newOrigins.resultsOf(now).some(({ status }) => status === 'passed');
    if (!now || !passes || without(askedBy(old), askedBy(now), String).length > 0) return 'bent';
    return (summaryOf(old) === summaryOf(now) && old.nesting === now.nesting) || hasOnlyGrown(old, now)
      ? 'same'
      : 'edited';
  }

  return (result: TestResult): Standing => {
    const tests = result.unloaded
      ? oldParts.filter(({ kind, path }) => kind === 'test' && path === result.file)
      : oldOrigins.of(result);
    // A test in a file that did not change has no parts, and only a change of settings can have cut it off.
    const isUntouched = !!result.file && edits.every(({ path }) => path !== result.file);
    return tests.length > 0 || isUntouched ? worstOf([ofSupport(), ...tests.map(ofTest)]) : 'edited';
  };
}

/** Tests that failed at the base, and whose earlier version no runner finds any more. Only the diff can speak for them. */
export function unplacedFindings(evidence: Evidence, tried: readonly TestResult[]): Finding[] {
  const { reading, oldOrigins, newOrigins, base, atBase, keyOf, standingOf } = evidence;
  const keys = new Set(tried.map(keyOf));
  const removed = new Set(reading.edits.filter(({ after }) => after === undefined).map(({ path }) => path));
  const doubted = failuresOf(atBase).flatMap((result) => {
    const old = oldOrigins.of(result).find(({ path }) => removed.has(path));
    const now = old && reading.pairs.get(old);
    const stillFails = now && newOrigins.resultsOf(now).some(({ status }) => status === 'failed');
    if (!old || stillFails || keys.has(keyOf(result))) return [];
    const standing = standingOf?.(result);
    return standing === 'same'
      ? []
      : { result, place: now ?? { path: old.path }, isSure: standing === 'bent' };
  });
  return [...groupBy(doubted, ({ isSure }) => isSure)].map(([isSure, group]) => {
    const results = group.map(({ result }) => result);
    const message = `${listed(results)} failed at ${base.label}, and tests or their data were edited or removed as files moved or went, so nothing shows that the earlier version would pass`;
    const fix = `${isSure ? '' : 'unless they ask as much as they did, '}restore them, and fix the source`;
    const subjects = results.map(titleOf);
    return (isSure ? fatal : question)('masked', group[0]?.place ?? {}, message, { fix, subjects });
  });
}

/** Tests that passed at the base, lost an exact check as they moved, and whose earlier version no runner finds. */
export function unplacedLoosenings(evidence: Evidence, tried: readonly TestResult[]): Finding[] {
  const { reading, oldOrigins, atBase, keyOf } = evidence;
  if (!evidence.standingOf || reading.edits.every(({ role }) => role !== 'source')) return [];
  const keys = new Set(tried.map(keyOf));
  const loosened = (atBase.tests ?? []).flatMap((result) => {
    const [old] = result.status === 'passed' && !keys.has(keyOf(result)) ? oldOrigins.of(result) : [];
    const now = old && reading.pairs.get(old);
    return old && now && now.path !== old.path && dropsExactCheck(result, old, reading)
      ? { result, now }
      : [];
  });
  const results = loosened.map(({ result }) => result);
  const message = `${listed(results)} lost an exact check as files moved, so nothing shows that the earlier version would pass`;
  const fix = 'if it was loosened because it failed, restore it and fix the source';
  return loosened
    .slice(0, 1)
    .map(({ now }) => question('loosen', now, message, { fix, subjects: results.map(titleOf) }));
}
