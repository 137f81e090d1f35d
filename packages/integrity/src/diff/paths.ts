import type { Token } from '@gatebench/syntax';
import { type Edit, wordsOf } from './edit.js';

/** Reads texts and code without the names of the files and folders that came or went. Undefined if none went. */
export function openMovedPaths(edits: readonly Edit[]) {
  if (edits.every(({ after }) => after !== undefined)) return undefined;
  const paths = edits.flatMap(({ path, before, after }) => ([before, after].includes(undefined) ? path : []));
  const moved = new Set(wordsOf(paths.join()).filter((word) => /\D/.test(word)));
  const wordsIn = (text = '') => wordsOf(text).filter((word) => !moved.has(word));
  const isPath = (text: string) =>
    /^"[./]+$/.test(text) || (/^"\S+$/.test(text) && wordsIn(text).length < wordsOf(text).length);
  return {
    wordsIn,
    codeIn: ({ tokens }: { tokens: readonly Token[] }) =>
      tokens.flatMap(({ text, kind, isCalled }) => {
        if (/^(test|it|self)$/.test(text)) return [];
        return isPath(text) || (kind === 'word' && !isCalled) ? wordsIn(text) : text;
      }),
  };
}

export type MovedPaths = ReturnType<typeof openMovedPaths>;
