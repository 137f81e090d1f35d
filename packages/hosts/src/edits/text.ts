import { type Edit, somewhere } from './change.js';
import { findLines, plainPunctuation, replaceLines } from './lines.js';

export function overwrite(content: string): Edit {
  return () => content;
}

export function replace(old: string, added: string, everywhere: boolean): Edit {
  return (before) => {
    if (old === '') return before?.trim() ? somewhere(before, added) : added;
    if (before === undefined) return somewhere(before, added);
    const after =
      replaceExactly(before, old, added, everywhere) ?? replaceLoosely(before, old, added, everywhere);
    return after ?? somewhere(before, added);
  };
}

export function insertAfterLine(line: number, added: string): Edit {
  return (before = '') => replaceLines(before.split('\n'), line, 0, [added]).join('\n');
}

function replaceExactly(text: string, old: string, added: string, everywhere: boolean): string | undefined {
  if (!text.includes(old)) return undefined;
  // A function, so that `$&` in the new text stays as it was written.
  return everywhere ? text.replaceAll(old, () => added) : text.replace(old, () => added);
}

function replaceLoosely(text: string, old: string, added: string, everywhere: boolean): string | undefined {
  if (text.includes('\r\n')) {
    const crlf = (part: string) => part.replace(/\r?\n/g, '\r\n');
    const after = replaceExactly(text, crlf(old), crlf(added), everywhere);
    if (after !== undefined) return after;
  }
  const offset = plainPunctuation(text).indexOf(plainPunctuation(old));
  if (offset >= 0) return replaceExactly(text, text.slice(offset, offset + old.length), added, everywhere);

  const lines = text.split('\n');
  const wanted = old.replace(/\n$/, '').split('\n');
  const at = findLines(lines, wanted);
  return at < 0 ? undefined : replaceLines(lines, at, wanted.length, [added.replace(/\n$/, '')]).join('\n');
}
