import { blanks } from '../../source.js';

/** Type arguments with none inside them, that may lie inside others. */
const INNERMOST = /<(?<=\b[A-Z]\w{0,99}<)(?:[\w\s,.?[\]@]| & ){0,300}>(?= *[>,[])/g;
const DEEPEST = 6;
const TEXT_BLOCK = /(?<!\\)"""[ \t]*\r?\n.*?(?<!\\)"""/gs;
const MODULE = /^(open )?module [\w.]+\s*\{/m;
const MODULE_WORD = /\b(to|with|open|opens|module|exports|requires|uses|provides|transitive)\b/g;

/**
 * The grammar takes the `>>` that ends two lists of types for a shift, and a module's words for keywords everywhere.
 * It also trips over quotes in a text block.
 */
export function readable(text: string): string {
  let flat = text.replace(TEXT_BLOCK, (block) => `"""${blanks(block.slice(3, -3))}"""`);
  for (let depth = 0; depth < DEEPEST; depth++) flat = flat.replace(INNERMOST, blanks);
  return MODULE.test(text) ? flat : flat.replace(MODULE_WORD, (word) => `${word.slice(0, -1)}_`);
}
