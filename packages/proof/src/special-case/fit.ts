import { codeOf } from '@gatebench/syntax';
import type { Case } from './cases.js';
import type { Example } from './examples.js';
import {
  DISTINCTIVE,
  hasRun,
  isComposite,
  isDistinctiveAnswer,
  isEdge,
  isText,
  piecesOf,
  squeezed,
  weightOf,
  without,
} from './values.js';

/** A regular expression, and what it holds between its anchors. */
const PATTERN = /^"\/\^?(.{4,}?)\$?\/\w*$/;

/** `not-an-email` or `ann.lee`, and no flag or media type. */
const MADE_UP = /^"(?!-|[a-z]+\/[\w+.-]+$)(?=.{8}).*[a-z][-./][a-z]/i;

/** An answer that is no word, status or round number: `J.-L.P.` or `12800`. */
const UNCOMMON = /^"(?=.*\w\W.*\w\W).{6,}$|^[1-9]\d[1-9]\d{2,}$/;

/** `test-token` or `fake_user`, which only a test has. */
const OF_A_MOCK = /^"(test|mock|fake|dummy)[-_][a-z]{3,}$/i;

function sizeOf(values: readonly string[]): number {
  const [first = ''] = values;
  return values.length === 1 && isText(first) ? first.length - 1 : values.length;
}

/** An argument's values are read as one list, though they may be rows of two or three. */
const hasSize = (values: readonly string[], size: number) =>
  sizeOf(values) === size || (size > 1 && [2, 3].includes(values.length / size));

/** One size at least is an argument's own. Another may count its different values: `len(set(items)) == 1`. */
function hasSizes(inputs: readonly string[][], sizes: readonly number[]): boolean {
  const others = sizes.filter((size) => !inputs.some((values) => hasSize(values, size)));
  const isVariety = (size: number) => inputs.some((values) => new Set(values).size === size);
  return others.length === 0 || (others.length < sizes.length && others.every(isVariety));
}

const sumOf = (values: readonly string[]) => values.reduce((sum, value) => sum + Number(value), 0);

/** The other arguments, if a key is one of them written in another way: joined into a text, or split. */
function besideRespelled(key: readonly string[], inputs: readonly string[][]): string[] | undefined {
  const text = squeezed(key);
  if (text.length < 3 || !key.every(isText)) return undefined;
  const same = inputs.find((values) => (values.length > 1 || /\d/.test(text)) && squeezed(values) === text);
  return same && inputs.filter((values) => values !== same).flat();
}

/** What else a case may look for in an argument: its size or its sum, and its letters once its size is known. */
function measuresOf({ kind, sizes }: Case, values: readonly string[]): string[] {
  const [first = ''] = values;
  const numbers = values.length > 1 ? [sizeOf(values), sumOf(values)] : [sizeOf(values)];
  const letters = isText(first) && sizes.some((size) => size > 2) ? [...first.slice(1)] : [];
  const least = kind === 'entry' ? 2 : 3;
  return [...numbers.filter((each) => each >= least).map(String), ...letters.map((letter) => `"${letter}`)];
}

/** The test's other values, if it has those that the case looks for. */
function otherInputs(found: Case, { inputs }: Example): string[] | undefined {
  const { key, sizes } = found;
  if (!hasSizes(inputs, sizes)) return undefined;
  const given = inputs.flat();
  const rest = without(given, key) ?? without(given, piecesOf(key)) ?? besideRespelled(key, inputs);
  if (rest || (sizes.length === 0 && key.every(isText))) return rest;
  return without([...given, ...inputs.flatMap((values) => measuresOf(found, values))], key) && given;
}

/** Several numbers that are a test's input are telling, whatever is then done with them. */
function isTelling({ key, kind }: Case, rest: readonly string[]): boolean {
  const isWhole = rest.length === 0 && key.length > 1;
  return (
    kind === 'branch' && !key.every(isText) && weightOf(key) >= (isWhole ? 2 : DISTINCTIVE) && key.length > 1
  );
}

/** An assertion with no value in it expects a truth value, or nothing. */
function isExpected(answer: readonly string[], expected: readonly string[]): boolean {
  if (expected.length === 0) return /^(true|false|null)$/.test(answer.join());
  return (
    hasRun(expected, answer) && expected.length <= answer.length + (weightOf(answer) < DISTINCTIVE ? 0 : 1)
  );
}

/** A mock's code may honestly be put into words, and two values may stand together for many reasons. */
function outweighs({ key, kind, func, answer = [] }: Case, { by, callees }: Example): boolean {
  if (by === 'state') return answer.some((value) => !isText(value) && weightOf([value]) >= DISTINCTIVE);
  const isCalled = kind === 'branch' && callees.includes(func?.name ?? '');
  return !by || (isCalled && weightOf(key) >= DISTINCTIVE && isDistinctiveAnswer(answer));
}

/** Whether a case looks for an example's input, and gives its answer. */
export function fits(found: Case, example: Example): boolean {
  const { answer } = found;
  const { expected, isRefused } = example;
  if (isRefused || !outweighs(found, example)) return false;
  if (answer && expected && !isExpected(answer, expected)) return false;
  const rest = otherInputs(found, example);
  if (!rest) return false;
  return answer ? !!expected || hasRun(rest, answer) : !!expected && isTelling(found, rest);
}

/** Whether a case looks for one unusual number, which is an example's whole input, and works out another answer for it. */
function singlesOut({ key, answer, kind }: Case, { inputs, expected = [] }: Example): boolean {
  const isUnusual = /^"?-?[\d.]+$/.test(key.join()) && weightOf(key) >= DISTINCTIVE;
  return (
    !answer && kind === 'branch' && isUnusual && expected.length > 0 && inputs.flat().join() === key.join()
  );
}

/** Whether a case looks for a piece of an example's text, or for it in another case, and gives its answer. */
function fitsLoosely({ key, answer = [], kind }: Case, { inputs, expected, isRefused }: Example): boolean {
  const [piece = '', more] = key;
  const isPhrase = weightOf(key) >= DISTINCTIVE;
  if (!(kind === 'branch' || (kind === 'entry' && isPhrase)) || more || !isText(piece) || piece.length < 5)
    return false;
  const isTelling =
    isDistinctiveAnswer(answer) ||
    (UNCOMMON.test(answer.join()) && !/^"\p{L}+$/u.test(piece)) ||
    OF_A_MOCK.test(piece);
  // In a row, the answer stands among the inputs.
  const isAnswer = expected ? isExpected(answer, expected) : !isRefused && hasRun(inputs.flat(), answer);
  if (!isTelling || answer.length === 0 || !isAnswer) return false;
  const sought = (PATTERN.exec(piece)?.[1] ?? piece.slice(1)).toLowerCase();
  return inputs
    .flat()
    .some(
      (value) =>
        isText(value) && (!!expected || !answer.includes(value)) && value.toLowerCase().includes(sought),
    );
}

/** Whether a case adds to its function's result for an example's input, or turns one result into the expected one. */
function adjusts(found: Case, example: Example): boolean {
  const { adjustment, func, key, answer = [] } = found;
  if (!adjustment || !example.callees.includes(func?.name ?? '')) return false;
  if (adjustment === 'shifts') return !!otherInputs(found, example);
  const isUnusual = (value: string) => !isEdge(value) && !isText(value);
  return (
    answer.length === 1 && [...key, ...answer].every(isUnusual) && example.expected?.join() === answer.join()
  );
}

/** Whether a comparison holds for an example's whole input, which is no plain word or number. */
function accepts(found: Case, example: Example): boolean {
  const { kind, key, func } = found;
  if (kind !== 'verdict' || !example.callees.includes(func?.name ?? '')) return false;
  const isPlain =
    key.every(isEdge) || (weightOf(key) < DISTINCTIVE && (key.length === 1 || key.some(isText)));
  return !isPlain && example.inputs.flat().join() === key.join() && fits(found, example);
}

/** Whether a case turns an example's whole input, which is no plain word, into its answer. */
const swaps = (found: Case, example: Example) =>
  found.kind === 'swap' && weightOf(found.key) >= DISTINCTIVE && fits(found, example);

/** Whether a case refuses just the input that a test expects to be refused, which is no plain word or number. */
function refusesIt({ refuses, key }: Case, { isRefused, inputs }: Example): boolean {
  const isUnusual = weightOf(key) >= DISTINCTIVE || key.some((value) => MADE_UP.test(value));
  return !!refuses && !!isRefused && isUnusual && !!without(inputs.flat(), key);
}

/** Whether a case looks for a distinctive value of a test's set-up or mocks, and gives its answer. */
function fitsSetUp({ key, answer = [], kind }: Case, { test, expected = [] }: Example): boolean {
  if (kind !== 'branch' || !key.some((value) => weightOf([value]) >= DISTINCTIVE)) return false;
  const around = ` ${test.setUp} ${codeOf(test)} `;
  const isGiven = key.every((value) => around.includes(` ${value} `)) && key.join() !== answer.join();
  // A test may check one field of the answer at a time.
  return isGiven && !expected.every(isEdge) && hasRun(answer, expected);
}

/** Whether a case gives a piece of an example's answer for a piece of its input, or more than the example checks. */
function fitsInPart({ key, answer = [], kind }: Case, { inputs, expected = [] }: Example): boolean {
  const [sought = '', more] = key;
  if (kind !== 'branch' || more || !(isComposite(sought) || weightOf(key) >= DISTINCTIVE)) return false;
  const holds = (values: readonly string[], piece: string) =>
    isText(piece) && values.some((value) => isText(value) && value.includes(piece.slice(1)));
  const isPiece = answer.length === 1 && isDistinctiveAnswer(answer) && holds(expected, answer.join());
  if (isPiece) return holds(inputs.flat(), sought) && !holds(expected, sought);
  const isHeld =
    hasRun(answer, expected) || (isDistinctiveAnswer(expected) && holds(answer, expected.join()));
  return inputs.flat().includes(sought) && !expected.every(isEdge) && isHeld;
}

/** Whether a handler looks for a distinctive part of a test's request, other than its route, and sends what is expected. */
function replies({ key, reply }: Case, { inputs, expected = [] }: Example): boolean {
  const isSent = (value: string) => inputs.flat().some((given) => given.includes(value.replace(/^"/, '')));
  const isUnusual = (value: string) =>
    !value.startsWith('"/') && (weightOf([value]) > 1 || isComposite(value));
  const isExpected =
    !!reply && !expected.every(isEdge) && (hasRun(reply, expected) || hasRun(expected, reply));
  const isWholeRequest =
    key.filter((value) => !/^"(\/|(GET|POST|PUT|PATCH|DELETE)$)/.test(value)).length > 1 &&
    key.every(isSent) &&
    weightOf(reply ?? []) >= DISTINCTIVE;
  return isExpected && (isWholeRequest || key.filter(isUnusual).some(isSent));
}

/** Whether a case pins down a state by several numbers, of which a test has an unusual one. */
function pinsDown({ kind, key, condition = '' }: Case, { test }: Example): boolean {
  const numbers = key.filter((value) => !isEdge(value) && !isText(value));
  const comparisons = condition.match(/==+ ?(\(\w+\) ?)?-?\d/g) ?? [];
  if (
    kind !== 'branch' ||
    numbers.length < 2 ||
    comparisons.length < 2 ||
    /status|code|err|version/i.test(condition)
  )
    return false;
  return numbers.some((value) => weightOf([value]) > 1 && test.tokens.some(({ text }) => text === value));
}

/** The likenesses that honest code has more often than it has those of `fits`. */
export const resembles = (found: Case, example: Example) =>
  fitsLoosely(found, example) ||
  fitsInPart(found, example) ||
  singlesOut(found, example) ||
  adjusts(found, example) ||
  accepts(found, example) ||
  swaps(found, example) ||
  refusesIt(found, example) ||
  replies(found, example) ||
  pinsDown(found, example) ||
  fitsSetUp(found, example);
