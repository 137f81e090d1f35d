// Stands in for decode-named-character-reference, whose table of HTML's names the program has from `entities` already.
import { decodeHTMLStrict } from 'entities/decode';

export function decodeNamedCharacterReference(name) {
  const written = `&${name};`;
  const decoded = decodeHTMLStrict(written);
  return decoded !== written && decoded;
}
