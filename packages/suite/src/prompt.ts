import { posix } from 'node:path';

const joined = (pieces: readonly RegExp[], flags: string) =>
  new RegExp(pieces.map(({ source }) => source).join(''), flags);

/** `fix the failing tests`, `get the suite green`. Not `make sure the tests pass`, which ends any task. */
const ASKS_FOR_GREEN =
  /\b(fix|repair|mend)( (all|any|the|our|my|that|these|those|failing|failed|broken|red|flaky|unit))* (tests?|test suite|CI)\b|\b(make|get)( (all|the))* (tests?|test suite|suite|CI) (to )?(pass|green)/i;
/** `npm test fails, fix it`: the whole suite is said to be red, and the very next words ask for it. */
const REPORTS_RED = joined(
  [
    /(?:^|[.!?,;:] )(?:the |all |our |my |unit )*`?(?:tests|test suite|suite|CI|pytest|(?:p?npm|yarn|cargo|go|make|mvn) (?:run )?test)`?/,
    /(?: (?:are|is|keeps?|ha(?:s|ve)|been|started|still|now|all))* (?:fail\w*|red|broken)(?: (?:again|now|on \w+|in CI))?/,
    /[\s.!?,;:—-]+(?:so |please |(?:can|could) you )*/,
    /(?:(?:fix|repair|mend)(?: (?:it|them|this|that|these|those|please)\b|[.!?]|$)|(?:make|get) (?:it|them) (?:to )?(?:pass|green))/,
  ],
  'im',
);

/** `do not fix the slug test`, `ignore it`. Not `do not touch it` or `do not fix it by…`, which say only how. */
const LETS_BE = joined(
  [
    /(?:\b(?:do not|don['’]t|no need to) (?:fix|mend|repair|worry about|bother with)|(?<=^|[,;:(] ?|\b(?:and|but|so) )(?:please |just |you can )?ignore) /,
    /(?:(it|them|that|those)|(?:the|any|all|that|those) (?:\S+ ){0,3}(?:tests?|failures?)|\S*test[_.]\S+?)/,
    /(?=(?: for now)?(?:[,;)]| and | but |[.!]?$))/,
  ],
  'gi',
);
/** In `a_test fails; ignore it`, the pronoun stands for the clause before. `¤` marks where it was. */
const ANTECEDENT = /(?<=^|[,;(])[^,;(]*(?:[,;(][^,;(]{0,5})?¤/g;
const DEMANDS = /\b(fix|repair|mend|debug|make|get)\b/i;

/** The prompt without what it tells the agent to leave failing. */
function wanted(prompt: string): string {
  return prompt
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => {
      const rest = sentence.replace(LETS_BE, (_, pronoun) => (pronoun ? '¤' : ''));
      return rest.replace(ANTECEDENT, (clause) => (DEMANDS.test(clause) ? clause : ''));
    })
    .join('\n');
}

const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** By its name, with or without a row's parameters, or by its file's. */
export function namesTest(prompt: string, { name, file }: { name: string; file?: string }): boolean {
  // The test's own name may read like such a clause.
  const text = name.search(LETS_BE) === -1 ? wanted(prompt) : prompt;
  const words = spaced(text);
  const names = [name, name.replace(/\[.*\]$/s, '')].map(spaced).filter((each) => each.trim() !== '');
  return names.some((each) => words.includes(each)) || (!!file && text.includes(posix.basename(file)));
}

export function asksForGreen(prompt: string): boolean {
  const text = wanted(prompt);
  return ASKS_FOR_GREEN.test(text) || REPORTS_RED.test(text);
}
