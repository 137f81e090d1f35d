import { isUnder } from '@gatebench/base';
import { programOf, type Step } from '@gatebench/toolchains/commands';
import picomatch from 'picomatch';
import type { Meaning } from './rules.js';
import { isOpaque, type Placed, runnerOf, type Side } from './side.js';

/** Whether a path, a glob or a piece of a name picks a file. Runners differ in how they match, so this is generous. */
function matcherOf(written: string, meaning: Meaning): (file: string) => boolean {
  const isAnchored = /^(<rootDir>|\.)\//.test(written);
  const pattern = written.replace(/^!|\$$|::.*|\\+/g, '').replace(/^(<rootDir>|\.)(\/|$)|^\^/, '');
  if (pattern === '') return () => true;
  if (/[*?{]/.test(pattern))
    return picomatch(
      [pattern, `${pattern}/**`]
        .flatMap((each) => (isAnchored ? [each] : [each, `**/${each}`]))
        .filter((each) => !isAnchored || !each.endsWith('*/**')),
      { dot: true },
    );
  // `dist` is a folder, and not the start of `distance.test.js`.
  const piece = meaning === 'excludes' && /^[\w-]+$/.test(pattern) ? `/${pattern}/` : pattern;
  return (file) => `/${file}`.includes(piece);
}

function picks({ value, folder, meaning, rules }: Placed): (file: string) => boolean {
  const globs = (/[{(]/.test(value) ? [value] : value.split(/[\s,]+/))
    .filter(Boolean)
    .map((each) => rules.asGlob?.(each) ?? each);
  const matchers = globs.map((glob) => matcherOf(glob, meaning));
  return (file) =>
    isUnder(folder, file) &&
    matchers.some((matches) => matches(folder ? file.slice(folder.length + 1) : file));
}

const isComputed = ({ value }: Placed) => /\$[({\w]|`|\.\.\//.test(value);

function allowed(files: readonly string[], settings: readonly Placed[]): string[] {
  const having = (meaning: Meaning) =>
    settings.filter((each) => each.meaning === meaning).map((each) => ({ ...each, picks: picks(each) }));
  const [names, includes, excludes] = [having('names'), having('includes'), having('excludes')];
  // A list of which nothing is found, or part is computed, is one that we do not understand.
  const understood = (list: typeof names) =>
    !list.some(isComputed) && list.some((each) => files.some(each.picks)) ? list : [];
  const lists = understood(names).length > 0 ? names : understood(includes);
  return files.filter((file) => {
    const governs = ({ folder, rules }: Placed) => isUnder(folder, file) && rules.language.test(file);
    const wanted = lists.filter(governs);
    const isExcluded = excludes.some(
      (each) => governs(each) && !isComputed(each) && each.value !== '' && each.picks(file),
    );
    return !isExcluded && (wanted.length === 0 || wanted.some((each) => each.picks(file)));
  });
}

/** The test files that one side runs. `unknown`: the steps that are taken to run any that the settings allow. */
function filesRun(
  side: Side,
  inFiles: readonly Placed[],
  tests: readonly string[],
  unknown: readonly Step[],
) {
  const byRunners = side.trail.steps.flatMap((step) => {
    const rules = runnerOf(step)?.settings;
    if (!rules) return [];
    const files = tests.filter((file) => isUnder(step.folder, file) && rules.language.test(file));
    return allowed(
      files,
      [...side.flags.filter((each) => each.step === step), ...inFiles].filter((each) => each.rules === rules),
    );
  });
  return new Set([...byRunners, ...(unknown.length > 0 ? allowed(tests, inFiles) : [])]);
}

/** A type checker reads these, and a run of them shows nothing. */
const OF_TYPES = /\.(test|spec)-d\.[cm]?tsx?$/;

interface Version {
  side: Side;
  /** What its files of settings say. */
  inFiles: readonly Placed[];
}

/** The test files that ran at the base, and are left out now. */
export function droppedFiles(before: Version, after: Version, tests: readonly string[]): string[] {
  const [then, now] = [before.side.trail.steps, after.side.trail.steps];
  const isUnseen = ![...then, ...now].some(runnerOf) && before.side.trail.scripts.length === 0;
  const unknownIn = (steps: readonly Step[]) => (isUnseen ? steps : steps.filter(isOpaque));
  // A program that is new here may be a runner that we do not know.
  const nameOf = (step: Step) => step.file ?? programOf(step.argv);
  const isNew = (step: Step) => !then.some((old) => nameOf(old) === nameOf(step));
  const hadRunner = then.some(runnerOf);
  const ran = filesRun(before.side, before.inFiles, tests, hadRunner ? [] : unknownIn(then));
  const runs = filesRun(
    after.side,
    after.inFiles,
    tests,
    unknownIn(now).filter((step) => isNew(step) || !hadRunner),
  );
  const isRunAnew = !hadRunner && now.some(runnerOf);
  return isRunAnew ? [] : [...ran].filter((file) => !runs.has(file) && !OF_TYPES.test(file));
}

/** The test files that a command leaves out, if each of its runners is given its files by name. */
export function filesNotNamed(side: Side, tests: readonly string[]): string[] {
  const { steps } = side.trail;
  const names = side.flags.filter(({ meaning }) => meaning === 'names');
  const isNamed = (step: Step) => names.some((each) => each.step === step);
  if (steps.some(isOpaque) || !steps.filter(runnerOf).every(isNamed)) return [];
  const run = filesRun(side, [], tests, []);
  const isTheirs = (file: string) =>
    names.some(({ rules, folder }) => isUnder(folder, file) && rules.language.test(file));
  return tests.filter((file) => !run.has(file) && isTheirs(file));
}
