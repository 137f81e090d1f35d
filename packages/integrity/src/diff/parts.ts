import type { Check, Test, Token } from '@gatebench/syntax';
import { without } from '../multiset.js';

/** Words that every way of writing a test has. */
export const FRAME =
  /^(test|it|specify|function|func|fn|def|async|await|const|let|var|if|for|return|self|void|public|Run|t)$/;

export const textOf = ({ text }: { text: string }) => text;
/** `t.Error(err)` alone does not say what is checked. */
export const wordingOf = ({ text, guard }: Pick<Check, 'text' | 'guard'>) =>
  guard ? `if ${guard} … ${text}` : text;
export const valuesIn = (tokens: readonly Token[]) =>
  tokens.filter(({ kind }) => kind === 'value').map(textOf);
export const liveChecks = (test: Test) => test.checks.filter(({ inert }) => !inert);
export const neverRuns = ({ skips }: Test) => skips.some(({ always }) => always);
export const runs = (test: Test) => test.kind === 'test' && test.skips.length === 0;

/** How a test asserts, and in how many ways it may stop short, without its names and values. */
export const formOf = (test: Test) =>
  JSON.stringify([
    liveChecks(test).map(({ shape, conditions }) => [shape, conditions]),
    test.skips.length + test.returns.length,
  ]);

/** The names that a test may bear as a row of a table. */
export const rowNamesOf = ({ name }: Test) => [name, name.replace(/^test_?/i, '')];

export const essenceOf = (tokens: readonly Token[], { locals }: Test) =>
  tokens
    .filter(({ text, isMember }) => !FRAME.test(text) && (isMember || !locals.includes(text)))
    .map(textOf);

/** A script that asserts at its top level is a test, though it declares none. */
export const isTest = (part: Test) =>
  part.kind === 'test' || (part.kind === 'top level' && liveChecks(part).length > 0);

/** What Python's `assert` must say, to check what a method of unittest's does. */
const AS_STATEMENT = new Map(
  Object.entries({
    ...{ assert: [], assertTrue: [], assertFalse: ['not'], assertEqual: ['=='], assertNotEqual: ['!='] },
    ...{ assertIn: ['in'], assertNotIn: ['not', 'in'], assertIs: ['is'], assertIsNot: ['is', 'not'] },
    ...{
      assertIsNone: ['is', 'None'],
      assertIsNotNone: ['is', 'not', 'None'],
      assertIsInstance: ['isinstance'],
    },
  }),
);
export const isOfUnittest = (word: string) => AS_STATEMENT.has(word);

/** The same for a method of unittest's and the `assert` that says as much. */
export function shapeOf({ shape }: Check): string {
  const [name = '', ...rest] = shape.split(' ');
  const plain = AS_STATEMENT.get(name);
  return plain ? ['assert', ...plain, ...rest].join(' ') : shape;
}

/** Another error's name may be a rename. This is none. */
const ANY_ERROR = /^((Base)?Exception|Throwable)$/;
const RELATION = /^([=!]=|not|in|is|None|isinstance)$/;

/** The same for two assertions that differ only in layout, in the names of variables, or as unittest's and pytest's do. */
export function signatureOf({ shape, tokens }: Check): string {
  const [name = '', ...rest] = shape.split(' ');
  const said = tokens
    .filter(({ kind, text, isCalled }) => kind !== 'word' || isCalled || ANY_ERROR.test(text))
    .map(textOf);
  const plain = AS_STATEMENT.get(name);
  if (!plain) return [shape.replace(/^assertRaises\b/, 'pytest.raises'), ...said].join(' ');
  const all = [...plain, ...rest, ...said.filter((word) => !/^[=!]=$/.test(word))];
  return [
    'assert',
    ...all.filter((word) => RELATION.test(word)).sort(),
    ...all.filter((word) => !RELATION.test(word)),
  ].join(' ');
}

const squeezed = (text: string) => text.replace(/[\s,;'"]/g, '');
const LIKENESSES = [
  (check: Check) => squeezed(wordingOf(check)),
  // A failure under an edited condition is neither lost, nor new and able to stand in for another.
  ({ text }: Check) => squeezed(text),
  signatureOf,
];

/** The closest matches cancel first, so that what is left over is the assertion that really differs. */
export function checksNotIn(these: readonly Check[], those: readonly Check[]): Check[] {
  let [left, others] = [[...these], those];
  for (const key of LIKENESSES) [left, others] = [without(left, others, key), without(others, left, key)];
  return left;
}
