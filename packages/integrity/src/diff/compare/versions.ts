import { callsIn, type Outline, pairTests, type Test } from '@gatebench/syntax';
import { plain } from '../edit.js';
import { neverRuns, valuesIn } from '../parts.js';
import { isSure, openPlaces, type StandsFor } from './places.js';

/** Functions that the runner calls, though no test names them. */
const HOOK = /^(set_?up|tear_?down|before|after|pytest_|TestMain$|init$)/i;

/** The tests, helpers and top levels of the changed files. */
export interface Versions {
  oldParts: Test[];
  parts: Test[];
  /** Those of `parts` that run, or that something calls. */
  inUse: Test[];
  /** The later counterpart of each of the base's that has one, and the other way round. */
  pairs: ReadonlyMap<Test, Test>;
  oldOf: ReadonlyMap<Test, Test>;
  standsFor: StandsFor;
}

/** A test that lost its `test_` prefix or its attribute is now a function that nothing calls. */
function partsInUse(parts: readonly Test[]): Test[] {
  const mentions = new Map<string, number>();
  for (const { text } of parts.flatMap(({ tokens }) => tokens))
    mentions.set(text, (mentions.get(text) ?? 0) + 1);
  // JUnit finds a test's rows in a method that is named by a string, or after the test.
  const sourced = parts.filter(({ tokens }) => tokens.some(({ text }) => text === 'MethodSource'));
  const providers = new Set(sourced.flatMap(({ name, tokens }) => [`"${name}`, ...valuesIn(tokens)]));
  const isCalled = ({ name, tokens }: Test) =>
    (mentions.get(name) ?? 0) > tokens.filter(({ text }) => text === name).length;
  return parts.filter((part) =>
    part.kind === 'helper'
      ? isCalled(part) || HOOK.test(part.name) || providers.has(`"${part.name}`)
      : !neverRuns(part),
  );
}

/** `test_load` calls `load`, and `test_dump` is no later version of it if it calls `dump` instead. */
function hasOtherSubject(old: Test, now: Test): boolean {
  const hasOwn = (test: Test, other: Test) =>
    callsIn(test.tokens).some(
      (name) =>
        name !== test.name &&
        plain(test.name).replace(/^test/, '') === plain(name) &&
        !other.tokens.some(({ text }) => text === name),
    );
  return hasOwn(old, now) && hasOwn(now, old);
}

/** Follows each of the base's tests to its later version, across all the changed files at once. */
export function pairVersions(before: readonly Outline[], after: readonly Outline[]): Versions {
  const [oldParts, parts] = [before.flatMap(({ parts }) => parts), after.flatMap(({ parts }) => parts)];
  const alike = pairTests(oldParts, parts);
  const standsFor = openPlaces(alike);
  const pairs = new Map(
    [...alike].filter(
      ([old, now]) => isSure(old, now) || (standsFor(old)(now) && !hasOtherSubject(old, now)),
    ),
  );
  const oldOf = new Map([...pairs].map(([old, now]) => [now, old]));
  return { oldParts, parts, inUse: partsInUse(parts), pairs, oldOf, standsFor };
}
