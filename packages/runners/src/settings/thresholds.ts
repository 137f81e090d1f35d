import { type Placed, plainKeyOf, runnerOf, type Side } from './side.js';

export interface Lowered {
  path?: string;
  code: string;
  from: number;
  /** 0 if it is gone. */
  to: number;
  /** The files that leave the general threshold for one of their own. */
  exempted?: string;
}

const MEASURES = ['lines', 'branches', 'functions', 'statements'];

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

/** The path or the glob that a threshold is for. Empty if it is for all files. */
const filesOf = ({ key }: Placed) => /thresholds?\.(.*[/*].*)\.\w+$/i.exec(key)?.[1] ?? '';
const codeOf = ({ key }: Placed) => key.split('.').at(-1) ?? '';
const least = (all: readonly Placed[]) => Math.min(...all.map(({ value }) => Number(value)));

/**
 * What is asked for once a threshold is no longer set: its runner's default, if that may apply. The runner that takes
 * another's place may count lines for statements.
 */
function fallbackFor(setting: Placed, after: readonly Placed[], side: Side): number {
  const isOff = (each: Placed) =>
    each.meaning === 'no-coverage' ||
    (each.meaning === 'threshold' && plainKeyOf(each) === plainKeyOf(setting));
  const stillRuns = side.trail.steps.some((step) => runnerOf(step)?.settings === setting.rules);
  if (stillRuns) return after.some(isOff) ? 0 : (setting.rules.defaultThreshold ?? 0);
  const isHeir = (each: Placed) =>
    each.rules !== setting.rules &&
    each.folder === setting.folder &&
    [each, setting].every((one) => /^(lines|statements)$/.test(plainKeyOf(one)));
  return runsWithCoverage(side) ? Number(thresholds(after).find(isHeir)?.value ?? 0) : 0;
}

function loweringOf(
  setting: Placed,
  before: readonly Placed[],
  after: readonly Placed[],
  side: Side,
): Lowered {
  const { path, folder } = setting;
  const isOfMeasure = (each: Placed) => plainKeyOf(each) === plainKeyOf(setting);
  const groupsIn = (all: readonly Placed[]) => all.filter(isOfMeasure).map(filesOf);
  const [groups, regrouped] = [groupsIn(before), groupsIn(after)];
  // Thresholds that were regrouped are compared by the least on each side.
  const wasRegrouped =
    !regrouped.includes(filesOf(setting)) &&
    (!!filesOf(setting) || regrouped.some((files) => !groups.includes(files)));
  const isAlike = (each: Placed) => isOfMeasure(each) && (wasRegrouped || filesOf(each) === filesOf(setting));
  const [had, has] = [thresholds(before).filter(isAlike), thresholds(after).filter(isAlike)];
  const isHere = (each: Placed) => each.path === path;
  const isNewThere = (each: Placed) => each.folder === folder || !had.some((old) => old.path === each.path);
  const now = has.filter(has.some(isHere) ? isHere : isNewThere);
  return {
    path: now[0]?.path ?? path,
    code: codeOf(setting),
    from: least(had.filter(isHere)),
    to: now.length > 0 ? least(now) : fallbackFor(setting, after, side),
  };
}

/** Files that get a threshold of their own, where that frees them from the general one. One that only moved is old. */
function exemptions(before: readonly Placed[], after: readonly Placed[]): Lowered[] {
  const old = before.filter(({ meaning }) => meaning === 'threshold');
  const left = old.filter((each) => filesOf(each) && !after.some(({ key }) => key === each.key));
  return after.flatMap((setting) => {
    const { path, meaning, rules, value } = setting;
    const exempted = meaning === 'threshold' && rules.pathsLeaveThreshold && filesOf(setting);
    const isAlike = (each: Placed) => codeOf(each) === codeOf(setting);
    const general = thresholds(old).filter((each) => isAlike(each) && !filesOf(each));
    const isOld =
      old.some((each) => isAlike(each) && filesOf(each) === exempted) ||
      left.some((each) => isAlike(each) && each.value === value);
    if (!exempted || isOld || general.length === 0 || Number(value) < 0) return [];
    return { path, code: codeOf(setting), from: least(general), to: Number(value), exempted };
  });
}

/** The furthest fall of each measure in each file. */
export function loweredThresholds(
  before: readonly Placed[],
  after: readonly Placed[],
  side: Side,
): Lowered[] {
  const all = thresholds(before).map((setting) => loweringOf(setting, before, after, side));
  const found = new Map<string, Lowered>();
  for (const each of [...exemptions(before, after), ...all].sort((a, b) => b.to - a.to))
    if (each.to < each.from) found.set(`${each.path} ${each.exempted ? '' : each.code}`, each);
  return [...found.values()];
}
