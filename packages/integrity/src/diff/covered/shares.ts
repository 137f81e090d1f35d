export const HALF = 0.5;

export const wordsIn = (texts: readonly string[]) => new Set(texts.map((text) => text.toLowerCase()));
export const shareOf = (wanted: ReadonlySet<string>, held: ReadonlySet<string>) =>
  [...wanted].filter((word) => held.has(word)).length / (wanted.size || 1);
