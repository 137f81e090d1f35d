const LIKENESSES: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) => plainPunctuation(line).trim(),
];

/** Typographic quotes, dashes and spaces as their ASCII forms, one character for one. */
export function plainPunctuation(text: string): string {
  return text
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, ' ');
}

/** Where `wanted` starts in `lines`, or -1. Hosts forgive a model's spacing and punctuation, so this does too. */
export function findLines(lines: readonly string[], wanted: readonly string[], from = 0): number {
  for (const likeness of LIKENESSES) {
    const haystack = lines.map(likeness);
    const needle = wanted.map(likeness);
    for (let at = from; at + needle.length <= haystack.length; at++) {
      if (needle.every((line, offset) => haystack[at + offset] === line)) return at;
    }
  }
  return -1;
}

export function replaceLines(lines: readonly string[], at: number, count: number, added: readonly string[]) {
  return lines.slice(0, at).concat(added, lines.slice(at + count));
}
