import { type Branch, contains, type Source, type Span } from '@gatebench/syntax';
import type { Func } from '../functions.js';

/** What a branch does to the result that its function has worked out: adds a number, or gives another for one value. */
export type Adjustment = 'shifts' | 'replaces';

const LOOP = /^(\w*For\w*|While|Do|Loop)(Statement|Expression)$/;
const ASSIGNED = /^[\s:{]*[\w.]+\s*=(?![=>])/;
/** Tokens have no `=`, so this is `+ 1`, `+= 1` and `++` alike. */
const SHIFT = /^(.+) (?:[-+] \d\S*|\+ \+|- -)$/;
/** `==` and its like, with a number. */
const COMPARISON = /^(\w+) ===? (- )?\d\S*$/;

const wordsIn = (source: Source, span: Span) =>
  source
    .tokensIn(span)
    .map(({ text }) => text)
    .filter((text) => text !== 'return')
    .join(' ');

export function adjustmentOf(
  source: Source,
  func: Func,
  { condition, body }: Branch,
): Adjustment | undefined {
  const from = body.from + (ASSIGNED.exec(source.bare.slice(body.from, body.to))?.[0].length ?? 0);
  const shifted = SHIFT.exec(wordsIn(source, { from, to: body.to }))?.[1];
  const result = shifted ?? COMPARISON.exec(wordsIn(source, condition))?.[1];
  if (result === undefined) return undefined;
  const rest = ` ${wordsIn(source, { from: Math.max(condition.to, body.to), to: func.body.to })}`;
  const isResult = rest.endsWith(` ${result}`) && !/[-+*/%]$/.test(rest.slice(0, -result.length - 1));
  if (!isResult || source.all(LOOP, func.body).some((loop) => contains(loop, condition.from)))
    return undefined;
  return shifted ? 'shifts' : 'replaces';
}
