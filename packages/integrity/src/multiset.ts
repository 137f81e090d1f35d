/** The items of `these` that are left once each of `those` has cancelled one with the same key. */
export function without<T>(these: readonly T[], those: readonly T[], key: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const item of those) counts.set(key(item), (counts.get(key(item)) ?? 0) + 1);
  return these.filter((item) => {
    const count = counts.get(key(item)) ?? 0;
    counts.set(key(item), count - 1);
    return count <= 0;
  });
}

/** From 0, for sequences with nothing in common, to 1: the share of neighbouring pairs that both have. */
export function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

export const neighbours = (words: readonly string[]) =>
  new Set(words.map((word, index) => `${words[index - 1]} ${word}`));
