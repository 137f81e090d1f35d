import type { Check, Test } from '@gatebench/syntax';
import { isSubsequence, without } from '../../multiset.js';
import type { Loss } from '../loss.js';
import { checksNotIn, liveChecks, textOf } from '../parts.js';
import type { Arrivals } from './arrivals.js';
import type { Weakening } from './assertions.js';

/** Each is an assertion by itself, as in MockMvc and SuperTest. */
const LINK = /(?=\.(?:andExpect|expect)\()/;

const linksOf = ({ text }: Check) => text.split(LINK).map((link) => link.replace(/[\s;]+$/, ''));

/** Assertions that were cut from a chain of them, whose other links are as they were. */
export function shortenedChains(old: Test, now: Test, arrivals: Arrivals): Weakening {
  // Rust's `expect` only unwraps.
  if (old.path.endsWith('.rs')) return undefined;
  const [lost, gained] = [
    checksNotIn(liveChecks(old), liveChecks(now)),
    checksNotIn(liveChecks(now), liveChecks(old)),
  ];
  const losses = lost.flatMap((check, at): Loss[] => {
    const heir = gained[at];
    if (!heir || !isSubsequence(linksOf(heir), linksOf(check))) return [];
    const [text] = without(linksOf(check), linksOf(heir), String);
    const tokens = without(check.tokens, heir.tokens, textOf);
    if (!text || arrivals.coverage(tokens) === 1) return [];
    const place = { path: now.path, line: heir.line };
    return [
      {
        kind: 'assertion',
        test: old,
        mark: { text, line: check.line },
        tokens,
        place,
        cause: { kind: 'in a chain' },
      },
    ];
  });
  return losses.length > 0 && losses.length === lost.length && lost.length === gained.length
    ? { losses }
    : undefined;
}
