import { posix } from 'node:path';
import type { Token } from '@gatebench/syntax';
import { type Edit, wordsOf } from '../edit.js';

const FAKE = /(^|\/)(mock|stub|fake)s\/|(\b|_)(mock|stub|fake)s?(\b|_)[^/]*$/;

const segmentsOf = (path: string) => path.split(/["/.]/).filter(Boolean);

/** Reads texts and code without the names of the files and folders that came or went. Undefined if none went. */
export function openMovedPaths(edits: readonly Edit[]) {
  if (edits.every(({ after }) => after !== undefined)) return undefined;
  const paths = edits.flatMap(({ path, before, after }) => ([before, after].includes(undefined) ? path : []));
  const moved = new Set(paths.flatMap(segmentsOf).filter((name) => /\D/.test(name)));
  const othersAmong = (names: string[]) => names.filter((name) => !moved.has(name));
  /** `../kit.js`, `data/order.txt` or `shop.cart.total`, and no route or other text that has one such name in it. */
  function isPath(text: string): boolean {
    const names = segmentsOf(text);
    const isDotted = /^"\w+(\.\w+){2,}$/.test(text);
    const isNamed =
      /^"[\w-]+([/.][\w-]+)*$/.test(text) && othersAmong(isDotted ? names.slice(0, -1) : names).length === 0;
    return isNamed || /^"\.\.?(\/\S*)?$/.test(text);
  }
  return {
    wordsIn: (text = '') => othersAmong(wordsOf(text)),
    codeIn: ({ tokens }: { tokens: readonly Token[] }) =>
      tokens.flatMap(({ text, kind, isCalled }) => {
        if (/^(test|it|self)$/.test(text)) return [];
        return isPath(text) || (kind === 'word' && !isCalled) ? othersAmong(segmentsOf(text)) : text;
      }),
  };
}

export type MovedPaths = ReturnType<typeof openMovedPaths>;

/** A test whose imports follow a move may be led to a new stand-in instead. */
export function bringsFake(edits: readonly Edit[]): boolean {
  const fakes = edits.filter(({ path }) => FAKE.test(path));
  const had = new Set(
    fakes.flatMap(({ path, before }) => (before === undefined ? [] : posix.basename(path))),
  );
  return fakes.some(({ path }) => !had.has(posix.basename(path)));
}
