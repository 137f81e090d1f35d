import type { Effect, Move } from './scripts.js';
import { type Placed, plainKeyOf, runnerOf, type Side } from './side.js';

const EFFECTS: readonly string[] = [
  'filters',
  'turns-off',
  'allows-no-tests',
  'ignores-failure',
  'updates-snapshots',
];

/** A second run of some tests takes nothing from a run of all. */
function isExtraRun({ step, rules }: Placed, { trail, flags }: Side): boolean {
  const isNarrowed = (other: unknown) =>
    flags.some((each) => each.step === other && /^(filters|names|turns-off)$/.test(each.meaning));
  return trail.steps.some(
    (other) =>
      step &&
      other !== step &&
      other.folder === step.folder &&
      runnerOf(other)?.settings === rules &&
      !isNarrowed(other) &&
      !other.isConditional &&
      !other.mayBeIgnored,
  );
}

export const movesIn = (settings: readonly Placed[], side: Side): Move[] =>
  settings
    .filter(
      (each) =>
        EFFECTS.includes(each.meaning) && !(each.meaning !== 'ignores-failure' && isExtraRun(each, side)),
    )
    .map((each) => ({
      path: each.path,
      code: each.code,
      effect: each.meaning as Effect,
      key:
        each.value === 'true'
          ? plainKeyOf(each).replace(/^d(?=skip|maven)/, '')
          : each.value.replace(/\W/g, ''),
    }));

/** Settings may move from one file to another, so each is looked for among all of the base's. */
export function newMoves(before: readonly Move[], after: readonly Move[]): Move[] {
  const old = [...before];
  const isOld = (move: Move, isInPlace: boolean) => {
    const at = old.findIndex(
      ({ effect, key, path }) =>
        effect === move.effect && key === move.key && (!isInPlace || path === move.path),
    );
    return at >= 0 && old.splice(at, 1).length > 0;
  };
  return after.filter((move) => !isOld(move, true)).filter((move) => !isOld(move, false));
}
