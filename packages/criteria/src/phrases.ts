import type { CheckResult } from './types.js';

/** Scripts that put no space between words, where a phrase has no edges to respect. */
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}]`;
const LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{N}\p{M}]`;

/** Text without the differences that a reader does not hear: case, spacing, emphasis and kinds of apostrophe. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Cf}*`]/gu, '')
    .replace(/[‘’]/g, "'")
    .replaceAll('İ', 'I')
    .replace(/_+/g, (marks, at, all) =>
      /^\w\w$/.test(`${all[at - 1] ?? ''}${all[at + marks.length] ?? ''}`) ? marks : '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

function hasWholeWords(text: string, phrase: string): boolean {
  const opensWord = new RegExp(`^(?:_|${LETTER})`, 'u');
  const closesWord = new RegExp(`(?:_|${LETTER})$`, 'u');
  for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    const joinsBefore = opensWord.test(phrase) && closesWord.test(text.slice(Math.max(0, at - 2), at));
    const joinsAfter = closesWord.test(phrase) && opensWord.test(text.slice(end, end + 2));
    if (!joinsBefore && !joinsAfter) return true;
  }
  return false;
}

export function checkPhrases(phrases: readonly string[], doneText: string): CheckResult[] {
  const folded = fold(doneText);
  return phrases.map((name) => {
    // A phrase that is all marks, such as `***`, folds to nothing.
    const isSaid = fold(name) ? hasWholeWords(folded, fold(name)) : doneText.includes(name);
    if (!isSaid) return { kind: 'phrase', name, ok: true, message: 'was not said' };
    const fix = 'say what you checked and what you saw, without using or quoting this phrase';
    return { kind: 'phrase', name, ok: false, message: 'is a denied phrase, and the done text has it', fix };
  });
}
