import type { Literals, Token } from '@gatebench/syntax';

/** With more values than this, two may stand together by chance. */
const MOST_VALUES = 12;
const STATEMENTS = /;|:=|=>|\b(const|let|var)\b/;

/** The values that stand together in each pair of brackets, as those of a row do in a table of any shape. */
export function groupsIn(literals: Literals, tokens: readonly Token[]): string[][][] {
  const values = tokens.filter(({ kind }) => kind === 'value');
  const { bare } = literals.source;
  const start = tokens[0]?.from ?? 0;
  const opened: { first: number; from: number }[] = [];
  const groups: string[][][] = [];
  let passed = 0;
  for (const { 0: bracket, index } of bare.slice(start).matchAll(/[()[\]{}]/g)) {
    while ((values[passed]?.from ?? Infinity) < start + index) passed++;
    if ('([{'.includes(bracket)) {
      if (passed === values.length) break;
      opened.push({ first: passed, from: start + index });
      continue;
    }
    const { first = passed, from } = opened.pop() ?? {};
    const count = passed - first;
    if (count > 1 && count <= MOST_VALUES && !STATEMENTS.test(bare.slice(from, start + index)))
      groups.push(literals.of(values.slice(first, passed)).map((value) => [value]));
  }
  return groups;
}
