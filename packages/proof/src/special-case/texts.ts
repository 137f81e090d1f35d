import { isText } from './values.js';

/** What honest code looks for is mostly a name, an address or a mark of some format, with none of these in it. */
const PUNCTUATED = /[;,()[\]{}"&!|\n]|[^\0-\x7f]/;
const MAKE_BELIEVE = /(?<![a-z])(foo(bar)?|baz|qux|lorem|hello)(?![a-z])/i;
/** A regular expression, a type with its character set, a doctype, or a text to be filled in. */
const OF_A_FORMAT = /^(\/.*\/[a-z]*$|\^|[\w/+-]+; ?charset=[\w-]+$|<!DOCTYPE)|\$\{|%[sdv]|\\[dws]/i;
/** An address, a standard's number, the start of time, or a run of digits. */
const KNOWN_NUMBER = /^(\w+:\/\/|[a-z_-]+[-_\d]+$|(\d+\.){3}\d+$|(000[01]|19[07]0|9999)-|[-0]+$)|0123/i;

/** A text without what differs between the ways to write it: quotes, escapes, layout, and the joints of its pieces. */
export const squeezedText = (text: string) => text.replace(/\\+[nrt]|[\s\\"'`+,]/g, '');

/** Whether a value reads as one sample of an input, rather than as a word that a program would know. */
export function isSample(value: string): boolean {
  const text = value
    .slice(1)
    .replace(/\\[nrt]/g, '\n')
    .trim();
  if (!isText(value) || OF_A_FORMAT.test(text) || squeezedText(text).length < 5) return false;
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return (
    MAKE_BELIEVE.test(text) ||
    (words.length > 1 && PUNCTUATED.test(text) && /[^\p{L} ]/u.test(text)) ||
    (words.length > 1 && text.replace(/\D/g, '').length > 4 && !KNOWN_NUMBER.test(text)) ||
    (text.split(/ +/).length > 3 && /[a-z]/.test(text))
  );
}
