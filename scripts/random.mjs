import { createHash } from 'node:crypto';

/** Choices that depend on nothing but `seed`. */
export function seeded(seed) {
  let draws = 0;
  const fraction = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32LE() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    pick: (items) => items[below(items.length)],
    chance: (odds) => fraction() < odds,
  };
}
