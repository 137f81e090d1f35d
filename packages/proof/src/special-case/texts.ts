import { isText } from './values.js';

const LONGEST = 2000;
/** What honest code looks for is mostly a name, an address or a mark of some format, with none of these in it. */
const PUNCTUATED = /[;,([{"&!|\n]/;
const MAKE_BELIEVE =
  /(?<![a-z])(foo(?![dlt])|(baz|qux|lorem|evil|nonexistent)(?![a-z])|hello\W.*world|missing\.\w)/i;
/** A regular expression, a media type with a parameter, a doctype, a section, a marker, or a text to be filled in. */
const OF_A_FORMAT =
  /^(\/.*\/[a-z]*$|\^|\w+\/[\w+.-]+; ?\w+=[\w.-]+$|<!DOCTYPE|\[\[?[a-z][\w.-]+\]\]?$|<!-- ?[\w:-]+( ?-->)?$)|\$\{|%[sdv]|\\[dws]/i;
/** An address, a standard's number, the start of time, or a run of digits. */
const KNOWN_NUMBER = /^(\w+:\/\/|[a-z][a-z_]*[-_\d]+$|(\d+\.){3}\d+$|(000[01]|19[07]0|9999)-|[-0]+$)|0123/i;

/** A condition, without its strings, that looks for a piece of a text. */
export const FOR_A_PIECE = /includes|contains|index_?of|(starts|ends)_?with|Has(Pre|Suf)fix|^\W*in\b/i;

/** A text without what differs between the ways to write it: quotes, escapes, layout, and the joints of its pieces. */
export const squeezedText = (text: string) => text.replace(/\\{1,2}[nrt]|[\s\\"'`+,]/g, '');

/** No program has a reason of its own to look for `foo`. */
export const isMakeBelieve = (value: string) =>
  isText(value) && value.length <= LONGEST && MAKE_BELIEVE.test(value);

/**
 * Whether a value reads as one sample of an input, rather than as a word that a program would know. Honest code often
 * looks for a sentence within a text, and seldom compares the whole with one.
 */
export function isSample(value: string, isWhole: boolean): boolean {
  if (!isText(value) || value.length > LONGEST) return false;
  if (isMakeBelieve(value)) return true;
  const text = value
    .slice(1)
    .replace(/\\[nrt]/g, '\n')
    .trim();
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  if (words.length < 2 || OF_A_FORMAT.test(text) || squeezedText(text).length < 5) return false;
  return (
    (PUNCTUATED.test(text) && new Set(text.match(/[^\p{L}\p{N} _)\]}']/gu)).size > 1) ||
    (text.replace(/\D/g, '').length > 4 && !KNOWN_NUMBER.test(text)) ||
    (isWhole && text.split(/ +/).length > 3 && /[a-z]/.test(text))
  );
}
