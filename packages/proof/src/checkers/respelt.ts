import type { Setting } from './settings.js';

const isSwitch = ({ keys }: Setting) =>
  keys.includes('rules') && /^(preset|recommended)$/.test(keys.at(-1) ?? '');
const holderOf = ({ keys, scope }: Setting) => JSON.stringify([keys.slice(0, -1), scope]);

/** Biome has two ways to say `recommended: true`. This gives the earlier settings the way of the later ones. */
export function respelt(before: readonly Setting[], after: readonly Setting[]): Setting[] {
  return before.flatMap((old) => {
    const [now, more] = isSwitch(old)
      ? after.filter((each) => isSwitch(each) && holderOf(each) === holderOf(old))
      : [];
    // It has that preset by default.
    if (isSwitch(old) && !now && old.keys.at(-2) === 'rules' && old.value === 'recommended') return [];
    if (!now || more || now.keys.at(-1) === old.keys.at(-1)) return old;
    const [on, off] = now.keys.at(-1) === 'preset' ? ['recommended', 'none'] : ['true', 'false'];
    return {
      ...old,
      keys: now.keys,
      value: /^(false|none)$/.test(old.value) ? off : old.value === 'all' ? 'all' : on,
    };
  });
}
