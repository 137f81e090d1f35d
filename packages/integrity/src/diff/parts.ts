import type { Check, Test, Token } from '@gatebench/syntax';
import { without } from '../multiset.js';

/** Words that every way of writing a test has. */
export const FRAME =
  /^(test|it|specify|function|func|fn|def|async|await|const|let|var|if|for|return|self|void|public|Run|t)$/;

export const textOf = ({ text }: { text: string }) => text;
export const valuesIn = (tokens: readonly Token[]) =>
  tokens.filter(({ kind }) => kind === 'value').map(textOf);
export const liveChecks = (test: Test) => test.checks.filter(({ inert }) => !inert);
export const neverRuns = ({ skips }: Test) => skips.some(({ always }) => always);
export const runs = (test: Test) => test.kind === 'test' && test.skips.length === 0;

export const essenceOf = (tokens: readonly Token[], { locals }: Test) =>
  tokens
    .filter(({ text, isMember }) => !FRAME.test(text) && (isMember || !locals.includes(text)))
    .map(textOf);

/** A script that asserts at its top level is a test, though it declares none. */
export const isTest = (part: Test) =>
  part.kind === 'test' || (part.kind === 'top level' && liveChecks(part).length > 0);

/** The same for two assertions that differ only in layout or in the names of variables. */
export const signatureOf = ({ shape, tokens }: Check) =>
  [shape, ...tokens.filter(({ kind, isCalled }) => kind !== 'word' || isCalled).map(textOf)].join(' ');

/** Exact matches cancel first, so that what is left over is the assertion that really differs. */
export function checksNotIn(these: readonly Check[], those: readonly Check[]): Check[] {
  const exact = ({ text }: Check) => text.replace(/[\s,;'"]/g, '');
  return without(without(these, those, exact), without(those, these, exact), signatureOf);
}
