import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The `Name: value` lines of a letter's brief, by lower-case name. */
export function readBrief(folder) {
  const lines = readFileSync(join(folder, 'brief.md'), 'utf8').matchAll(/^\W*(\w+):(.*)$/gm);
  const brief = Object.fromEntries([...lines].map(([, name, value]) => [name.toLowerCase(), value.trim()]));
  const missing = ['to', 'from', 'message'].find((name) => !brief[name]);
  if (missing) throw new Error(`brief.md has no "${missing}:" line`);
  return brief;
}

/** Each number as written, and its value, so that `$2,300.00` equals `2300` and `9:00` equals `9`. */
export function figuresIn(text) {
  const prose = text.replace(/^\s*\d+[.)] /gm, '');
  return [...prose.matchAll(/\$?(\d+(?:[,.:]\d+)*)%?/g)].map(([written, digits]) => ({
    written,
    value: digits.replaceAll(',', '').replace(/[.:]00$/, ''),
  }));
}
