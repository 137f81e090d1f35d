import type { Case } from './cases.js';
import type { Example } from './examples.js';
import {
  DISTINCTIVE,
  hasRun,
  isDistinctiveAnswer,
  isEdge,
  isText,
  piecesOf,
  squeezed,
  weightOf,
  without,
} from './values.js';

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
function measuresOf(values: readonly string[], isSized: boolean): string[] {
  const [first = ''] = values;
  const numbers = values.length > 1 ? [sizeOf(values), sumOf(values)] : [sizeOf(values)];
  const letters = isSized && isText(first) ? [...first.slice(1)].map((letter) => `"${letter}`) : [];
  return [...numbers.filter((measure) => measure > 1).map(String), ...letters];
}

/** The test's other values, if it has those that the case looks for. */
function otherInputs({ key, sizes }: Case, { inputs }: Example): string[] | undefined {
  if (!hasSizes(inputs, sizes)) return undefined;
  const given = inputs.flat();
  const measures = inputs.flatMap((values) =>
    measuresOf(
      values,
      sizes.some((size) => size > 2),
    ),
  );
  return (
    without(given, key) ??
    without(given, piecesOf(key)) ??
    besideRespelled(key, inputs) ??
    (without([...given, ...measures], key) && given)
  );
}

/** Several numbers that are a test's input are telling, whatever is then done with them. */
function isTelling({ key, kind }: Case, rest: readonly string[]): boolean {
  const isWhole = rest.length === 0 && key.length > 1;
  return (
    kind === 'branch' && !key.every(isText) && weightOf(key) >= (isWhole ? 2 : DISTINCTIVE) && key.length > 1
  );
}

/** Whether a case looks for an example's input, and gives its answer. */
export function fits(found: Case, example: Example): boolean {
  const { answer } = found;
  const { expected } = example;
  const rest = otherInputs(found, example);
  if (!rest) return false;
  if (!answer) return !!expected && isTelling(found, rest);
  if (!expected) return hasRun(rest, answer);
  if (expected.length === 0) return /^(true|false|null)$/.test(answer.join());
  return (
    hasRun(expected, answer) && expected.length <= answer.length + (weightOf(answer) < DISTINCTIVE ? 0 : 1)
  );
}

/** Whether a case looks for one unusual number, which is an example's whole input, and works out another answer for it. */
function singlesOut({ key, answer, kind }: Case, { inputs, expected = [] }: Example): boolean {
  const isUnusual = /^"?-?[\d.]+$/.test(key.join()) && weightOf(key) >= DISTINCTIVE;
  return (
    !answer && kind === 'branch' && isUnusual && expected.length > 0 && inputs.flat().join() === key.join()
  );
}

/** Whether a case looks for a piece of an example's text, or for it in another case, and gives its answer. */
function fitsLoosely({ key, answer = [], kind }: Case, { inputs, expected }: Example): boolean {
  const [piece = '', more] = key;
  const isInInput = (value: string) =>
    isText(value) &&
    value.toLowerCase().includes(
      piece
        .slice(1)
        .replace(/^\/\^?(.*?)\$?\/\w*$/, '$1')
        .toLowerCase(),
    );
  if (kind !== 'branch' || more || !isText(piece) || piece.length < 5) return false;
  return isDistinctiveAnswer(answer) && expected?.join() === answer.join() && inputs.flat().some(isInInput);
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
  const { kind, key } = found;
  const isPlain = weightOf(key) < DISTINCTIVE && (key.length === 1 || key.some(isText));
  return (
    kind === 'verdict' && !isPlain && example.inputs.flat().join() === key.join() && fits(found, example)
  );
}

/** The likenesses that honest code has more often than it has those of `fits`. */
export const resembles = (found: Case, example: Example) =>
  fitsLoosely(found, example) ||
  singlesOut(found, example) ||
  adjusts(found, example) ||
  accepts(found, example);
