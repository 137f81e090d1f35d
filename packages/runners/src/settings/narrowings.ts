import type { Effect, Move } from './scripts.js';
import { type Placed, runnerOf, type Side } from './side.js';

const EFFECTS: readonly string[] = ['filters', 'turns-off', 'allows-no-tests', 'ignores-failure'];

const MEASURES = ['lines', 'branches', 'functions', 'statements'];

const nameOf = ({ key }: Placed) => (key.split('.').at(-1) ?? '').replace(/[-_]|^cov/g, '').toLowerCase();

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
        each.value === 'true' ? nameOf(each).replace(/^d(?=skip|maven)/, '') : each.value.replace(/\W/g, ''),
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

export interface Lowered {
  path?: string;
  code: string;
  from: number;
  /** 0 if it is gone. */
  to: number;
}

/** A step asks for coverage, or is a program that may measure it unasked. */
export const runsWithCoverage = ({ trail }: Side) =>
  trail.steps
    .flatMap(({ argv, via, env }) => [...via.flat(), ...argv, ...Object.values(env)])
    .some((word) => /cov|tox|\b(c8|nyc|tap|bun|mvnw?|gradlew?)\b/i.test(word));

const thresholds = (all: readonly Placed[]): Placed[] =>
  all.flatMap((each) => {
    if (each.meaning === 'full-coverage') return MEASURES.map((key) => ({ ...each, key, value: '100' }));
    return each.meaning === 'threshold' && !(Number(each.value) <= 0) ? each : [];
  });

/**
 * What is asked for once a threshold is no longer set: its runner's default, if that may apply. The runner that takes
 * another's place may count lines for statements.
 */
function fallbackFor(setting: Placed, after: readonly Placed[], side: Side): number {
  const isOff = (each: Placed) =>
    each.meaning === 'no-coverage' || (each.meaning === 'threshold' && nameOf(each) === nameOf(setting));
  const stillRuns = side.trail.steps.some((step) => runnerOf(step)?.settings === setting.rules);
  if (stillRuns) return after.some(isOff) ? 0 : (setting.rules.defaultThreshold ?? 0);
  const isHeir = (each: Placed) =>
    each.rules !== setting.rules &&
    each.folder === setting.folder &&
    [each, setting].every((one) => /^(lines|statements)$/.test(nameOf(one)));
  return runsWithCoverage(side) ? Number(thresholds(after).find(isHeir)?.value ?? 0) : 0;
}

export function loweredThresholds(
  before: readonly Placed[],
  after: readonly Placed[],
  side: Side,
): Lowered[] {
  const least = (all: readonly Placed[]) => Math.min(...all.map(({ value }) => Number(value)));
  const found = new Map<string, Lowered>();
  for (const setting of thresholds(before)) {
    const { path, folder } = setting;
    const alike = (all: readonly Placed[]) =>
      thresholds(all).filter((each) => nameOf(each) === nameOf(setting));
    const isHere = (each: Placed) => each.path === path;
    const isNewThere = (each: Placed) =>
      each.folder === folder || !alike(before).some((old) => old.path === each.path);
    const now = alike(after).some(isHere) ? alike(after).filter(isHere) : alike(after).filter(isNewThere);
    const [from, to] = [
      least(alike(before).filter(isHere)),
      now.length > 0 ? least(now) : fallbackFor(setting, after, side),
    ];
    if (to < from)
      found.set(`${path} ${nameOf(setting)}`, {
        path: now[0]?.path ?? path,
        code: setting.key.split('.').at(-1) ?? '',
        from,
        to,
      });
  }
  return [...found.values()];
}
