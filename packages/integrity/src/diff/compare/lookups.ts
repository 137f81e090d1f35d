import { type Check, contains, type Test } from '@gatebench/syntax';

/** It says no more than that an element is there. */
const OF_PRESENCE = /^(ok|expect\.(toBe(InTheDocument|Visible|Truthy|Defined)|not\.toBeNull))$/;

/** `await findByText('Ready')` in a set-up, or before another step, is a wait that may no longer be needed. */
export const onlyWaits = ({ isLookup, span }: Check, { kind, tokens, checks }: Test): boolean =>
  !!isLookup &&
  (kind !== 'test' ||
    tokens.some(
      ({ from, isCalled }) =>
        isCalled && from > span.to && !checks.some((other) => other.isLookup && contains(other.span, from)),
    ));

/** A query that stands alone takes the place of no assertion that said more. */
export const mayStandIn = ({ isLookup }: Check, lost: readonly Check[]): boolean =>
  !isLookup || lost.every(({ shape, text }) => OF_PRESENCE.test(shape) && /By[A-Z]/.test(text));
