import { type Check, callsIn, type Mark, similarity } from '@gatebench/syntax';
import { wordsOf } from '../edit.js';
import { valuesIn } from '../parts.js';

const ALIKE = 0.8;
const MOST_PAIRS = 10_000;

/** The lost rows or assertions that were only edited, with the gained one that each became. The most alike pair first. */
export function editsAmong<T extends Mark>(lost: readonly T[], gained: readonly T[]): Set<T> {
  const paired = new Set<T>();
  if (lost.length * gained.length > MOST_PAIRS) return paired;
  const spelt = (marks: readonly T[]) => marks.map((mark) => ({ mark, words: new Set(wordsOf(mark.text)) }));
  const later = spelt(gained);
  const candidates = spelt(lost).flatMap((old) =>
    later.map((now) => ({ old: old.mark, now: now.mark, alike: similarity(old.words, now.words) })),
  );
  for (const { old, now, alike } of candidates.sort((a, b) => b.alike - a.alike))
    if (alike >= ALIKE && !paired.has(old) && !paired.has(now)) paired.add(old).add(now);
  return paired;
}

/** It says only that something is there, or that its own line is not reached. */
const SAYS_LITTLE =
  /(\w+)\.(?:is_(?:ok|some|err)|isPresent|exists|assert_called_once)\(\)|^(?:assert False\b|panic!|(?:assert\.)?fail\()/;

const formOf = ({ shape, tokens }: Check) => [shape, ...callsIn(tokens)];

/**
 * Such an assertion and one of a value became one of another form, as `is_ok()` and `unwrap()` become `Ok(…)`. That is
 * like the second only by a long value that it kept.
 */
function wereMerged(lost: readonly Check[], gained: readonly Check[], edited: ReadonlySet<Check>): boolean {
  const earlier = new Set(lost.filter((check) => edited.has(check)).flatMap(formOf));
  const words = new Set([...edited].flatMap(({ text }) => wordsOf(text)));
  const isTakenIn = (check: Check) => {
    const [said, subject] = SAYS_LITTLE.exec(check.text) ?? [];
    return edited.has(check) || (subject ? words.has(subject) : !!said && !check.guard);
  };
  const isReformed = (check: Check) => edited.has(check) && formOf(check).some((word) => !earlier.has(word));
  return gained.some(isReformed) && lost.every(isTakenIn);
}

/** A new text holds the texts of all that was lost: `--mode=fast`, for `--mode` and `fast`. */
function wereJoined(lost: readonly Check[], gained: readonly Check[]): boolean {
  // An index is no part of what is expected.
  const valuesOf = ({ tokens }: Check) => valuesIn(tokens).filter((value) => !/^-?[01]$/.test(value));
  const had = [...new Set(lost.flatMap(valuesOf))];
  const holdsAll = (text: string) =>
    !had.includes(text) && had.every((value) => /^".{3}/s.test(value) && text.includes(value.slice(1)));
  return (
    had.length > 1 &&
    lost.every((check) => valuesOf(check).length > 0) &&
    gained.flatMap(valuesOf).some(holdsAll)
  );
}

/** An assertion that was edited, and checks no more than it did, stands in for no other. */
export function onlyEdited(lost: readonly Check[], gained: readonly Check[]): Set<Check> {
  const sizeOf = (checks: readonly Check[]) => checks.flatMap(({ tokens }) => valuesIn(tokens)).length;
  const edited = lost.length > gained.length ? editsAmong(lost, gained) : new Set<Check>();
  const hasGrown = sizeOf(gained) > sizeOf(lost.filter((check) => edited.has(check)));
  return hasGrown || wereJoined(lost, gained) || wereMerged(lost, gained, edited) ? new Set() : edited;
}
