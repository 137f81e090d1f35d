import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { pathWithin, sha256, someOf, UserError } from '@gatebench/base';
import { git, tryGit } from '@gatebench/manifest/internal';
import { isFolder } from '../scratch.js';
import type { Experiment } from './experiment.js';
import type { AbReport } from './report.js';

const FIX = 'commit it before the run, or pass --exploratory for a pilot';

/** What a scratch project would get: ignored files too, and what links point to. */
function filesIn(path: string): string[] {
  if (!isFolder(path)) return [path];
  return readdirSync(path).flatMap((name) => (name === '.git' ? [] : filesIn(join(path, name))));
}

const inputFiles = ({ inputs }: Experiment) => [...new Set(inputs.flatMap(filesIn))].sort();

/** Differs whenever the plan, its tasks, its starting files or the adapter does. */
export function digestOf(experiment: Experiment): string {
  const nameOf = (path: string) => relative(experiment.project.root, path);
  const listing = inputFiles(experiment).map((path) => [nameOf(path), sha256(readFileSync(path))]);
  return sha256(JSON.stringify([nameOf(experiment.path), listing]));
}

export function assertUnchanged(experiment: Experiment, digest: string): void {
  if (digestOf(experiment) === digest) return;
  throw new UserError('the plan or the adapter changed during the run', {
    fix: 'undo the change, and run the same command to resume',
  });
}

const linesOf = (output: Buffer, end = '\n') => output.toString().split(end).filter(Boolean);

/**
 * The last commit that changed any input. Refuses unless every input is as HEAD has it. Contents are compared,
 * since `git status` can be told to overlook a file.
 */
export async function registrationOf(
  experiment: Experiment,
  shownAs: string,
): Promise<AbReport['registration']> {
  const found = await tryGit(dirname(experiment.path), ['rev-parse', '--show-toplevel', 'HEAD']);
  const [top] = found ? linesOf(found) : [];
  if (top === undefined)
    throw new UserError('is not committed to a git repository', { path: shownAs, fix: FIX });

  const inRepository = (paths: string[]) =>
    paths.map((path) => {
      const inner = pathWithin(top, realpathSync(path));
      if (inner !== undefined) return inner || '.';
      throw new UserError(`uses ${path}, which is outside its repository`, { path: shownAs, fix: FIX });
    });
  const present = [...new Set(inRepository(inputFiles(experiment)))];
  const scope = [...new Set([...inRepository(experiment.inputs), ...present])];
  const ask = (...args: string[]) => git(top, ['--literal-pathspecs', ...args]);

  const committed = new Map(
    linesOf(await ask('ls-tree', '-rz', 'HEAD', '--', ...scope), '\0')
      // A link counts through the file that it points to.
      .filter((entry) => !entry.startsWith('120000'))
      .map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.split(/[ \t]/)[2]]),
  );
  const hashes = linesOf(await ask('hash-object', '--', ...present));
  const now = new Map(present.map((path, index) => [path, hashes[index]]));
  const differing = [...new Set([...present, ...committed.keys()])].filter(
    (path) => now.get(path) !== committed.get(path),
  );
  if (differing.length > 0) {
    const problem = `is not committed as it stands; HEAD differs in ${someOf(differing)}`;
    throw new UserError(problem, { path: shownAs, fix: FIX });
  }

  const [commit = '', committedAt = ''] = linesOf(
    await ask('log', '-1', '--no-show-signature', '--format=%H%n%cI', '--', ...scope),
  );
  return { commit, committedAt };
}
