import type { Patch } from './syntax.js';

/** The patches must not overlap. */
export const patched = (text: string, patches: readonly Patch[]): string =>
  patches
    .toSorted((a, b) => b.from - a.from)
    .reduce((result, patch) => result.slice(0, patch.from) + patch.text + result.slice(patch.to), text);
