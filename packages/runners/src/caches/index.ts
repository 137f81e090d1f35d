import { join, resolve } from 'node:path';
import { parse } from 'smol-toml';
import type { Survey } from '../survey.js';
import { forgetCargoBuilds, forgetWireitRuns, removeStaleBytecode, type Sources } from './compiled.js';
import { remakingFile } from './make.js';
import { classOf, forgetMavenBuilds } from './maven.js';
import { copiesOfModule, forgetSetuptoolsBuilds } from './setuptools.js';

const SKIPS_WORK = /^(turbo|nx|lerna|wireit|go|gotestsum|cargo|mvnw?|gradlew?|g?make)$/;

/** These may install a Python project from its folder. */
const INSTALLS = /(^|[ /])((nox|tox)( |$)|pip3? install\b)/;

/** What a build makes of a source file, and would go on using without it. */
export const builtFrom = (root: string, path: string): string[] =>
  [classOf(path) ?? [], copiesOfModule(root, path)].flat();

export const cachesIn = ({ programs }: Survey) => [...programs].filter((program) => SKIPS_WORK.test(program));

/** A task that runs tests is never replayed, but a build may be; and a linter's cache may go by a file's time. */
export const skipsFiles = ({ steps, programs, runners }: Survey) =>
  steps.some(({ argv }) => argv.includes('--cache')) ||
  (runners.length === 0 && ['turbo', 'nx', 'lerna'].some((program) => programs.has(program)));

interface Run extends Sources {
  survey: Survey;
  /** It runs some of the tests, so no tool may keep its result as that of the whole. */
  isPartial: boolean;
  exchange(): string;
  env: NodeJS.ProcessEnv;
}

function crateName(manifest = ''): string[] {
  try {
    const { name } = (parse(manifest).package ?? {}) as { name?: string };
    return name ? [name] : [];
  } catch {
    // Cargo itself will say what is wrong with it.
    return [];
  }
}

function forgetCargo(run: Run): void {
  const { root, files, survey, env } = run;
  const manifests = files.filter((path) => path === 'Cargo.toml' || path.endsWith('/Cargo.toml'));
  // A member is built in the folder of its workspace.
  const above = (path: string) => path.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
  const homes = new Set(manifests.flatMap(above));
  const named = env.CARGO_TARGET_DIR ?? env.CARGO_BUILD_TARGET_DIR;
  const targets = named ? [resolve(survey.cwd, named)] : [...homes].map((home) => join(root, home, 'target'));
  const packages = new Set(manifests.flatMap((path) => crateName(survey.tree.read(path))));
  if (packages.size > 0) forgetCargoBuilds(targets, packages, run);
}

/** A replayed task reports no tests, so one that runs tests is never replayed. */
function taskRunners({ survey, fresh, isPartial, exchange }: Run): Record<string, string> {
  const uses = (...names: string[]) => fresh || names.some((name) => survey.programs.has(name));
  if (!fresh && survey.runners.length === 0) return {};
  return {
    ...(uses('turbo') && { TURBO_FORCE: 'true' }),
    ...(uses('turbo') &&
      isPartial && { TURBO_CACHE_DIR: join(exchange(), 'turbo'), TURBO_REMOTE_CACHE_READ_ONLY: 'true' }),
    ...(uses('nx', 'lerna') && { NX_SKIP_NX_CACHE: 'true' }),
  };
}

interface Variables {
  /** For the tools on the way to the runner. A probe puts back what they were, so that the tests do not see them. */
  untilRunner: Record<string, string>;
  /** For a runner that reads them after its probe has run. */
  throughout: Record<string, string>;
}

/** Makes the run one of the bytes that are there. Gives the variables that it needs for that. */
export async function distrustCaches(run: Run): Promise<Variables> {
  const { survey, fresh, exchange, env } = run;
  const uses = (pattern: RegExp) => [...survey.programs].some((program) => pattern.test(program));
  const joined = (name: string, value: string) => ({ [name]: `${env[name] ?? ''} ${value}`.trim() });

  const isBytecodeClean = removeStaleBytecode(run, env.PYTHONPYCACHEPREFIX);
  forgetCargo(run);
  if (survey.steps.some(({ argv }) => INSTALLS.test(argv.join(' ')))) await forgetSetuptoolsBuilds(run);
  if (uses(/^mvnw?$/)) await forgetMavenBuilds(run);
  if (fresh && uses(/^wireit$/)) forgetWireitRuns(run);
  const makefile = uses(/^g?make$/) ? remakingFile(run, survey, exchange()) : undefined;
  const hasUnseenGo =
    run.files.some((path) => path.endsWith('_test.go')) && !survey.steps.some(({ argv }) => argv[0] === 'go');

  const untilRunner = {
    ...taskRunners(run),
    ...(!isBytecodeClean && { PYTHONPYCACHEPREFIX: join(exchange(), 'bytecode') }),
    ...(makefile && joined('MAKEFILES', makefile)),
    ...(fresh && {
      WIREIT_CACHE: 'none',
      RUFF_NO_CACHE: 'true',
      MYPY_CACHE_DIR: '/dev/null',
      ...(hasUnseenGo && joined('GOFLAGS', '-count=1')),
    }),
  };
  const isFreshGradle = fresh && uses(/^gradlew?$/);
  return {
    untilRunner,
    throughout: isFreshGradle ? joined('GRADLE_OPTS', '-Dorg.gradle.caching=false') : {},
  };
}
