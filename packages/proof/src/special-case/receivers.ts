import type { Literals, Source, Span, Test, Token } from '@gatebench/syntax';

const LONGEST = 400;

/** All that a method is called on: `Money { cents: 5 }.`, of `Money { cents: 5 }.to_string()`. Empty for a function. */
export function receiverOf({ bare }: Source, { from: to, isMember }: Token): Span {
  let from = to;
  for (let depth = 0; isMember && from > Math.max(0, to - LONGEST); from--) {
    const character = bare.charAt(from - 1);
    if (')]}'.includes(character)) depth++;
    else if ('([{'.includes(character)) depth--;
    if (depth < 0 || (depth === 0 && ',;=!&|+*\n'.includes(character))) break;
  }
  return { from, to };
}

/** The values with which a test made the object that it calls, and those of its earlier calls on it. */
export function stateOf(literals: Literals, { tokens }: Test, call: Token): string[][] {
  const { source } = literals;
  const holderOf = (method: Token) => source.tokensIn(receiverOf(source, method)).at(-1);
  const holder = holderOf(call);
  if (holder?.kind !== 'word' || holder.isCalled) return [];
  const earlier = tokens.filter(
    (each) => each.isCalled && each.from < call.from && holderOf(each)?.text === holder.text,
  );
  return [
    [holder],
    ...earlier.flatMap((each) => literals.argumentsOf(each).map((span) => source.tokensIn(span))),
  ]
    .map((given) => literals.of(literals.expand(given)))
    .filter((values) => values.length > 0);
}
