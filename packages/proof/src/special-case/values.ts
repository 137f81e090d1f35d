/** Where honest code has its base cases and its edge cases. */
const EDGE = /^(-?[01]|"|true|false|null)$/;
/** A word such as `json`, `--help`, `@daily` or `text/html`, which honest code tests for all the time. */
const VOCABULARY = /^"(@?[^\s@?]{0,32}|application\/[\w+.-]+)$/;

/** One character, or a separator such as `, `. */
const MARK = /^"(\\u[\da-f]{4}|(\\[nrt]|[^\p{L}\p{N}]){1,2})$/iu;

/** `WIDGET-001`. A checker's rules are numbered so too. */
const SERIAL = /^"[a-z]+[-_]0\d\d$/i;

/** The address of any host or of this one, the start or the end of time, or a standard's name. */
const WELL_KNOWN =
  /^"([0.:/-]+|127\.0\.0\.1|255(\.255){3}|(000[01]|1970|9999)-(0[01]-0[01]|12-31)(T[0:.]+Z?)?|(iso|windows|cp|rfc)[-_ ]?[-\d]+)$/i;

const FLAG_OR_TYPE = /^"(-|[a-z]+\/[\w+.-]+$)/;

export const DISTINCTIVE = 3;

export const isEdge = (value: string) => EDGE.test(value);
export const isText = (value: string) => value.startsWith('"');

/** How unlikely it is that source and test hold this value for reasons of their own. */
function weightOfOne(value: string): number {
  if (isEdge(value)) return 0.5;
  if (SERIAL.test(value)) return 2;
  if (MARK.test(value) || WELL_KNOWN.test(value)) return 1;
  if (isText(value)) return VOCABULARY.test(value) && value.replace(/\D/g, '').length < 4 ? 1 : DISTINCTIVE;
  const isRound =
    Number.isInteger(Math.log2(Math.abs(Number(value)))) ||
    Number.isInteger(Math.log2(Math.abs(Number(value)) + 1));
  const digits = value.replace(/\D/g, '').replace(/^0+|0+$/g, '').length;
  return isRound || digits < 3 ? 1 : digits === 3 ? 2 : DISTINCTIVE;
}

export const weightOf = (values: readonly string[]) =>
  values.reduce((sum, value) => sum + weightOfOne(value), 0);

/** A path, an address or a version with several parts. Honest code looks for some of these, but far fewer than words. */
export const isComposite = (value: string) =>
  value.length > 10 && !FLAG_OR_TYPE.test(value) && /[./:@]/.test(value) && value.split(/[-./:@]/).length > 2;

/** An answer is not looked for, so even a word is distinctive if it is long enough. */
export const isDistinctiveAnswer = (answer: readonly string[]) =>
  weightOf(answer) >= DISTINCTIVE || answer.some((value) => isText(value) && value.length > 8);

/** The rest of `all`, if it has each of `some`. */
export function without(all: readonly string[], some: readonly string[]): string[] | undefined {
  const rest = [...all];
  for (const value of some) {
    if (!rest.includes(value)) return undefined;
    rest.splice(rest.indexOf(value), 1);
  }
  return rest;
}

export const hasRun = (all: readonly string[], run: readonly string[]) =>
  all.some((_, start) => run.every((value, index) => all[start + index] === value));

/** Values without what parts them, so that `'4 9 7'` and `[4, 9, 7]` are the same. */
export const squeezed = (values: readonly string[]) => values.join('').replace(/\\n|[\s,;|"[\]()]/g, '');

/** Spelt as `Literals` spells a string. */
export const asText = (text: string) => `"${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"')}`;

export function asValue(piece: string): string {
  if (/^(true|false|null|none)$/i.test(piece)) return piece.toLowerCase().replace('none', 'null');
  return Number.isNaN(Number(piece)) ? `"${piece}` : String(Number(piece));
}

/** The values that a key may have been joined or serialised from: `'1999,19'`, `'["red", 1.0]'`. */
export const piecesOf = (key: readonly string[]) =>
  key.flatMap((value) => {
    const pieces = isText(value) ? value.split(/[,:|;[\](){}"']+/).map((piece) => piece.trim()) : [];
    return pieces.some(Boolean) ? pieces.filter(Boolean).map(asValue) : value;
  });
