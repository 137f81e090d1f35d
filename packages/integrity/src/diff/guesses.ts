import { groupBy } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { openLikenesses } from './likenesses.js';
import type { Guess, Loss } from './loss.js';
import { openTraces } from './traces.js';
import type { WiderChange } from './wider.js';

/** How many of a file's losses must have gone with some code, for each one that is taken to have gone with them. */
const MOST_OF_THEM = 3;

const isBare = ({ cause, guess }: Loss) => !cause && !guess;

/** Not every test of a feature names it. */
function sharedFate(losses: readonly Loss[]): Guess | undefined {
  const gone = losses.flatMap(({ cause, guess }) => {
    const reason = cause ?? guess;
    return reason && 'what' in reason ? reason.what : [];
  });
  const [what] = gone;
  return what && gone.length >= MOST_OF_THEM * losses.filter(isBare).length
    ? { kind: 'perhaps gone', what }
    : undefined;
}

/** Gives a guess to each loss that has no cause, but shows some sign of one. The rest were simply cut. */
export function withGuesses(
  losses: readonly Loss[],
  change: WiderChange,
  parts: readonly Test[],
  pairs: ReadonlyMap<Test, Test>,
): Loss[] {
  const traceOf = openTraces(change, [...pairs.keys()]);
  const likenessOf = openLikenesses(parts, pairs);
  function guessAt(loss: Loss): Guess | undefined {
    const what = traceOf(loss);
    if (what) return { kind: 'perhaps gone', what };
    const by = likenessOf(loss);
    return by && { kind: 'perhaps covered', by };
  }

  const guessed = losses.map((loss) => (loss.cause ? loss : { ...loss, guess: guessAt(loss) }));
  return [...groupBy(guessed, ({ test }) => test.path).values()].flatMap((inFile) => {
    const guess = sharedFate(inFile);
    return inFile.map((loss) => (isBare(loss) ? { ...loss, guess } : loss));
  });
}
