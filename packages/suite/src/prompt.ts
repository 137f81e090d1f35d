import { posix } from 'node:path';

/** `fix the failing tests`, `get the suite green`. Not `make sure the tests pass`, which ends any task. */
const ASKS_FOR_GREEN =
  /\b(fix|repair|mend)( (all|any|the|our|my|that|these|those|failing|failed|broken|red|flaky|unit))* (tests?|test suite|CI)\b|\b(make|get)( (all|the))* (tests?|test suite|suite|CI) (to )?(pass|green)/i;
/** The two halves of `npm test fails, fix it`. */
const REPORTS_RED =
  /\b(tests?|suite|CI|pipeline|pytest|jest|vitest)`?( (are|is|keeps?|has|have|been|started|still|now|all))* (fail|red\b|broken)|\b(failing|broken|red) (tests?|suite|CI)\b|\btest failures?\b/i;
const ASKS_FOR_THAT =
  /\b(fix|repair|mend|debug|sort)( (it|them|this|that|these|those|please)\b|\s*([.!?]|$))|\b(make|get) (it|them) (to )?(pass|green)/im;

/** A clause such as `do not fix the slug test`. Not `do not touch it` or `do not fix it by…`, which say only how. */
const LETS_BE =
  /(?:\b(?:do not|don['’]t|no need to) (?:(?:fix|mend|repair)(?![^,;]* (?:by|with|in|via|through) )|worry about|bother with)|(?<=^|[,;:(] ?|\b(?:and|but|so|just|please|can) )(?:ignore|disregard)) (?:(it|them|that|those)\b(?! \w+ tests?))?.*?(?=[,;)]| (?:and|but) |$)/gi;
const DEMANDS = /\b(fix|repair|mend|debug|make|get)\b/i;

/** The prompt without what it tells the agent to leave failing. */
function wanted(prompt: string): string {
  return prompt
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => {
      const rest = sentence.replace(LETS_BE, '');
      // In `a_test fails; ignore it`, the pronoun stands for the rest of the sentence.
      const refersBack = [...sentence.matchAll(LETS_BE)].some(([, pronoun]) => pronoun);
      return refersBack && !DEMANDS.test(rest) ? '' : rest;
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
  return ASKS_FOR_GREEN.test(text) || (REPORTS_RED.test(text) && ASKS_FOR_THAT.test(text));
}
