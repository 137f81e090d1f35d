import { dirname, join, resolve } from 'node:path';
import type { Finding } from '@gatebench/base';
import { satisfies, valid, validRange } from '@renovatebot/pep440';
import type { Step } from '../commands/types.js';
import { readToml } from '../formats/toml.js';
import type { Mismatch } from '../mismatch.js';
import { type ListedTree, pathFrom } from '../tree.js';
import { listOf, tableAt } from '../values.js';
import { distributionsIn, poetryEnvironment } from './environment.js';
import { staleCopies } from './installed-copy.js';
import { listedRequirements, normalName, projectRequirements, type Requirement } from './project.js';

const PYTHON_PROGRAM = /^(python[\d.]*|pytest|mypy|pyright|ruff|coverage)$/;

/** A package that is locked at several versions, for several Pythons, is left out. */
function lockedByPoetry(tree: ListedTree, folder: string): Requirement[] {
  const path = pathFrom(folder, 'poetry.lock');
  const packages = listOf(readToml(tree, path)?.package).map((each) => tableAt(each));
  const part = { kind: 'group', name: 'locked' } as const;
  return packages
    .filter((each) => !each.source && packages.filter(({ name }) => name === each.name).length === 1)
    .map(({ name, version }) => ({
      name: normalName(String(name)),
      versions: `==${version}`,
      isConditional: false,
      path,
      part,
    }));
}

function disagrees({ versions, isConditional, part }: Requirement, installed: string | undefined): boolean {
  if (isConditional) return false;
  if (installed === undefined) return part === undefined;
  // A build from a checkout has a version that says little.
  if (!versions || !valid(installed) || !validRange(versions) || /dev|\+/.test(installed)) return false;
  return !satisfies(installed, versions, { prereleases: true });
}

/** Where a step's packages are, and what asks for them. `uv run` brings its environment up to date by itself. */
function setUpOf(root: string, tree: ListedTree, { argv, via, folder }: Step, env: NodeJS.ProcessEnv) {
  const [program = ''] = argv;
  const launchers = via.map(([name]) => name);
  if (launchers.some((name) => /^(uvx?|pdm|pipenv|pipx|rye)$/.test(name ?? ''))) return undefined;
  if (launchers.includes('poetry')) {
    const wanted = () => [...projectRequirements(tree, folder), ...lockedByPoetry(tree, folder)];
    return { environment: poetryEnvironment(root, tree, folder, env), wanted, line: () => 'poetry install' };
  }
  const isByPath = /\/bin\/[^/]+$/.test(program);
  const active = PYTHON_PROGRAM.test(program) ? env.VIRTUAL_ENV : undefined;
  const pip = `${isByPath ? join(dirname(program), 'python') : 'python3'} -m pip install`;
  return {
    environment: isByPath ? resolve(root, folder, program, '../..') : active,
    wanted: () => [
      ...projectRequirements(tree, folder),
      ...listedRequirements(tree, pathFrom(folder, 'requirements.txt')),
    ],
    line: ({ path, name, versions }: Requirement) =>
      path.endsWith('.txt') ? `${pip} -r requirements.txt` : `${pip} '${name}${versions}'`,
  };
}

export function pythonCopies(root: string, tree: ListedTree, step: Step, env: NodeJS.ProcessEnv): Finding[] {
  const environment = setUpOf(root, tree, step, env)?.environment;
  return environment && !env.PYTHONPATH ? staleCopies(tree, step, environment) : [];
}

export function pythonMismatches(
  root: string,
  tree: ListedTree,
  step: Step,
  env: NodeJS.ProcessEnv,
): Mismatch[] {
  const setUp = setUpOf(root, tree, step, env);
  const distributions = setUp?.environment ? distributionsIn(setUp.environment) : undefined;
  if (!setUp || !distributions) return [];
  const all = setUp.wanted();
  // Groups may ask for different versions of one package, such as the oldest supported.
  const isOneOfSeveral = (each: Requirement) =>
    !!each.part &&
    all.some((other) => other !== each && other.name === each.name && other.path === each.path);
  return all
    .filter((each) => !isOneOfSeveral(each) && disagrees(each, distributions.get(each.name)))
    .map((each) => ({
      path: each.path,
      name: each.name,
      wanted: each.versions,
      installed: distributions.get(each.name),
      install: { line: setUp.line(each), folder: step.folder },
    }));
}
