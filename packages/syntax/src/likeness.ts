/** From 0, for sets with nothing in common, to 1. */
export function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

/** Each word with the one before it, so that `similarity` sees some of their order. */
export const neighbours = (words: readonly string[]) =>
  new Set(words.map((word, index) => `${words[index - 1]} ${word}`));
