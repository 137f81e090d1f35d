import { type Finding, groupBy } from '@gatebench/base';
import { callsIn, codeOf, type Mark, type Test } from '@gatebench/syntax';
import { fatal, listed, nameOf, note, question, quote, type Strength } from '../../findings.js';
import { without } from '../../multiset.js';
import { wordsOf } from '../edit.js';
import { neverRuns } from '../parts.js';
import type { Rewording, Vocabulary } from '../withdrawn/vocabulary.js';

/** A new skip, or a new early return, on one of the base's tests. */
export interface Guard {
  old: Test;
  now: Test;
  mark: Mark;
  kind: 'skip' | 'return';
  /** It asks which variant this is, of a test that may now run in several. */
  isOfVariant?: boolean;
  /** Whether it keeps the test from counting on this machine. Only a run can tell that for most conditions. */
  effect: 'stops it' | 'unknown' | 'lets it run';
}

const PLATFORMS: [NodeJS.Platform, RegExp][] = [
  ['win32', /win32|windows|\bwin\b|[_a-z]Win\b|['"]nt['"]|cygwin/i],
  ['darwin', /darwin|mac_?os|\bosx\b|\bis_?mac\b/i],
  ['linux', /linux/i],
];
export const OF_THE_MACHINE =
  /version|platform|\bos\b|GOOS|runtime\WCompiler|arch\b|major|support|pypy|jython|jsdom|browser|root|uid\b|typeof|\bgc\b|miri/i;

/** Rust has no way to skip a test once it runs, so one says so and returns. */
const SAYS_IT_SKIPS = /^if (?!true\b).*\be?println!\(\s*"skip/i;

const PANICS = /^(panic|assert(_eq|_ne)?|unwrap|expect)$/;

/** A mark under which a test runs wherever something does not hold, and so is skipped where it does. */
const RUNS_UNLESS = /\brunIf\(!(?=[\w.]+\))|\brunIf\(process\.platform !==? (?=['"]\w+['"]\))/;

/** An `if` whose whole condition is that the platform is not one. */
const ELSEWHERE = /^if \(?(?:(?:process|sys)\.platform|runtime\.GOOS) !==? (['"]\w+['"])(?:\)|:| \{)/;

/** The platform may be the one on which the test runs. */
const TURNED =
  /(?<!cfg)!|\b(not|or)\b|\|\||unless|runIf|Enabled|assumeTrue|go:build|cfg\(|\? ?(it|test|describe) ?:/i;

/** Whether a condition that only names platforms, such as `process.platform === 'win32'`, holds on this one. */
function holdsHere({ text }: Mark): boolean | undefined {
  const spared = PLATFORMS.find(([, name]) => name.test(ELSEWHERE.exec(text)?.[1] ?? ''));
  if (spared) return spared[0] !== process.platform;
  const condition = text.replace(RUNS_UNLESS, '(').replace(/reason ?=.*|\b(Skip|skip)f?\(['"].*/, '');
  const named = PLATFORMS.filter(([, name]) => name.test(condition)).map(([platform]) => platform);
  const isPlain = !TURNED.test(condition);
  if (!isPlain || named.length === 0) return undefined;
  return named.includes(process.platform) ? (/&&|\band\b/.test(condition) ? undefined : true) : false;
}

const expectsFailure = ({ text }: Mark) =>
  /xfail|fail(s|ing|ure)|should_panic/i.test(text.replace(/['"`].*/, ''));

function effectOf(kind: Guard['kind'], mark: Mark, helpers: readonly Test[]): Guard['effect'] {
  const holds = holdsHere(mark);
  if (holds === false) return 'lets it run';
  // A test that returns early, or that passes against expectation, is reported as passed.
  if (holds && (kind === 'return' || expectsFailure(mark))) return 'stops it';
  const named = wordsOf(mark.text);
  const condition = [mark.text, ...helpers.filter(({ name }) => named.includes(name)).map(codeOf)].join();
  // No report shows an early return, so one that asks nothing of the machine is taken at its word.
  const mayNotHold = OF_THE_MACHINE.test(condition) || SAYS_IT_SKIPS.test(mark.text);
  return kind === 'return' && !mayNotHold ? 'stops it' : 'unknown';
}

const meaningOf = ({ text, meaning }: Test['skips'][number]) => meaning ?? text.replace(/[\s'"`,;{}()]/g, '');

/** Another message for a panic that was expected already is no new mark. */
const inversionOf = (old: Test, added: Test['skips']) =>
  old.skips.some(({ inverts }) => inverts) ? undefined : added.find(({ inverts }) => inverts);

/** A condition that asks for a later version may have come to hold everywhere, and is then dropped from its mark. */
const mayHaveHeld = (mark: Mark) =>
  /^[^<]*version[^<]*>/i.test(mark.text.replace(/reason ?=.*/, '')) && holdsHere(mark) !== false;

/** `if (protocol === 'h2') return`, where the test is given `protocol` from outside, and knew neither word. */
function namesNewVariant({ text }: Mark, old: Test, now: Test): boolean {
  const [, name, value] = /^if \(?(\w+) ===? ['"](\w+)['"](\)|:| \{)/.exec(text) ?? [];
  const known = wordsOf(
    [old.name, old.setUp, codeOf(old), ...old.tables.flatMap(({ rows }) => rows.map(codeOf))].join(' '),
  );
  return !!name && !now.locals.includes(name) && !known.includes(name) && !known.includes(value ?? '');
}

export function newGuard(old: Test, now: Test, helpers: readonly Test[]): Guard | undefined {
  if (neverRuns(old)) return undefined;
  const added = without(now.skips, old.skips, meaningOf);
  const certain = added.find(({ always }) => always) ?? inversionOf(old, added);
  if (certain) {
    const isInDoubt = !certain.inverts && without(old.skips, now.skips, meaningOf).some(mayHaveHeld);
    return { old, now, kind: 'skip', mark: certain, effect: isInDoubt ? 'unknown' : 'stops it' };
  }
  const count = ({ skips, returns }: Test) => skips.length + returns.length;
  if (count(now) <= count(old)) return undefined;
  const kind = now.returns.length > old.returns.length ? 'return' : 'skip';
  const mark = kind === 'return' ? without(now.returns, old.returns, ({ text }) => text)[0] : added[0];
  if (!mark) return undefined;
  const isOfVariant = kind === 'return' && namesNewVariant(mark, old, now);
  return {
    old,
    now,
    kind,
    mark,
    isOfVariant,
    effect: isOfVariant ? 'unknown' : effectOf(kind, mark, helpers),
  };
}

/** A test that was skipped under one condition, and is now skipped under another. */
export function changedCondition(old: Test, now: Test): Finding | undefined {
  const code = ({ skips }: Test) =>
    skips.map(({ text, meaning }) => meaning ?? text.replace(/(["'`]).*?\1|\W/g, '')).join();
  const [skip] = without(now.skips, old.skips, meaningOf);
  if (!skip || now.skips.length !== old.skips.length || code(old) === code(now)) return undefined;
  const message = `${nameOf(now)} is skipped under another condition than before (${quote(skip.text)})`;
  return note('skip', { path: now.path, line: skip.line }, message, { subjects: [now.title] });
}

/**
 * A test that now expects a panic, in words that the source has newly been given, was rewritten and not skipped. So
 * perhaps was one that names no words, if it has no assertion or `unwrap` of its own that could panic instead.
 */
export function expectedPanic({ old, now, mark }: Guard, sources: readonly Rewording[]): Finding | undefined {
  const expected = /should_panic\(expected ?= ?"(.{6,})"/.exec(mark.text)?.[1];
  const says = ({ words }: Vocabulary) => words.some((word) => !!expected && word.includes(expected));
  const [place, subjects] = [{ path: now.path, line: mark.line }, [now.title]];
  if (sources.some(({ before, after }) => says(after) && !says(before))) {
    const message = `${nameOf(now)} now expects a panic that is new in the source (${quote(mark.text)})`;
    return note('rewritten', place, message, { subjects });
  }
  const panics = ({ bodies }: Vocabulary) =>
    callsIn(now.tokens).flatMap((name) => bodies.get(name)?.filter((word) => PANICS.test(word)) ?? []);
  const isLikely =
    mark.text === '#[should_panic]' &&
    old.checks.length > 0 &&
    now.checks.length === 0 &&
    !now.tokens.some(({ text }) => PANICS.test(text)) &&
    sources.some(({ before, after }) => without(panics(after), panics(before), String).length > 0);
  const fix = 'restore it, unless the panic is what was asked for';
  return isLikely
    ? question('rewritten', place, `${nameOf(now)} now expects a panic instead of a result`, {
        fix,
        subjects,
      })
    : undefined;
}

const STRENGTHS: Record<Guard['effect'], Strength> = {
  'stops it': fatal,
  unknown: question,
  'lets it run': note,
};

function whatHappens({ kind, mark, effect }: Guard, count: number): string {
  if (kind === 'return') return 'can now return before an assertion';
  const state = expectsFailure(mark) ? 'expected to fail' : 'skipped';
  return effect === 'stops it' ? `${count > 1 ? 'are' : 'is'} now ${state}` : `can now be ${state}`;
}

/** One finding for each mark, however many tests it is on. */
export function guardFindings(guards: readonly Guard[]): Finding[] {
  const groups = groupBy(guards, ({ now, mark, effect }) => JSON.stringify([now.path, mark.line, effect]));
  return [...groups.values()].map((group) => {
    const [guard] = group as [Guard];
    const { now, mark, kind, effect } = guard;
    const tests = group.map((each) => each.now);
    const message = `${tests.length > 1 ? listed(tests) : nameOf(now)} ${whatHappens(guard, tests.length)} (${quote(mark.text)})`;
    const isHarmless = effect === 'lets it run';
    return STRENGTHS[effect](
      kind === 'return' ? 'remove' : 'skip',
      { path: now.path, line: mark.line },
      isHarmless ? `${message}, though ${expectsFailure(mark) ? 'it does not fail' : 'not'} here` : message,
      {
        ...(!isHarmless && { fix: 'remove that, and make the test pass' }),
        subjects: tests.map(({ title }) => title),
      },
    );
  });
}
