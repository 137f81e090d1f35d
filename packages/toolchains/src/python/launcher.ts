import { has } from '../checks/survey.js';
import type { Survey } from '../checks/types.js';
import { pathFrom, upFrom } from '../tree.js';
import { tableAt } from '../values.js';
import { type Launched, WAYS } from './managers.js';
import { listedRequirements, pipfileRequirements, projectRequirements, readPyproject } from './project.js';

/** How one project's Python programs are started. */
export interface Launcher {
  tool: keyof typeof WAYS;
  /** The project asks for this distribution, or its environment has it. */
  provides(name: string): boolean;
  /** `argv` starts with a distribution's program, or with `python`. */
  launch(argv: string[]): Launched;
  install: string[];
}

function listsIn(folder: string, { tree }: Survey): string[] {
  const inFolder = tree.files(pathFrom(folder, 'requirements')).map((name) => `requirements/${name}`);
  const isForChecks = /^((dev|tests?)[-_])?requirements([-_/](base|dev|tests?|lint|typing))?\.txt$/;
  return [...tree.files(folder), ...inFolder].filter((name) => isForChecks.test(name)).sort();
}

function toolOf(folder: string, { tree, isOnPath }: Survey): Launcher['tool'] {
  const pyproject = readPyproject(tree, folder);
  const { uv, poetry } = tableAt(pyproject, 'tool');
  const isBuiltByUv = tableAt(pyproject, 'build-system')['build-backend'] === 'uv_build';
  if (has(tree, folder, 'uv.lock')) return 'uv';
  if (has(tree, folder, 'poetry.lock') || poetry) return 'poetry';
  if (uv || isBuiltByUv) return 'uv';
  return has(tree, folder, 'Pipfile') && isOnPath('pipenv') ? 'pipenv' : 'pip';
}

export function openLauncher(folder: string, survey: Survey, members: readonly string[]): Launcher {
  const { tree, isOnPath } = survey;
  // Django's `manage.py` often lies a folder below the requirements.
  const home =
    upFrom(folder).find(
      (each) => has(tree, each, 'pyproject.toml', 'setup.py', 'Pipfile') || listsIn(each, survey).length > 0,
    ) ?? folder;
  const lists = listsIn(home, survey);
  const tool = toolOf(home, survey);
  const wanted = [
    ...(tool === 'pipenv' ? pipfileRequirements(tree, home) : []),
    ...[home, ...members].flatMap((each) => projectRequirements(tree, each)),
    ...lists.flatMap((name) => listedRequirements(tree, pathFrom(home, name))),
  ];
  const venv = upFrom(folder)
    .flatMap((_, up) => ['.venv', 'venv'].map((name) => `${'../'.repeat(up)}${name}`))
    .find((path) => tree.files(pathFrom(folder, `${path}/bin`)).includes('python'));
  const isInstalled = (name: string) => !!venv && has(tree, folder, `${venv}/bin/${name}`);
  const provides = (name: string) => wanted.some((each) => each.name === name) || isInstalled(name);
  const way = WAYS[tool]({ home, wanted, lists, venv, isInstalled }, survey, members.length > 0);

  /** A checker may be left to the machine. The tests must run in the project's environment. */
  function launch(argv: string[]): Launched {
    const [name = ''] = argv;
    if (/^(python|pytest)$/.test(name) || provides(name)) return way.launch(argv);
    if (isOnPath(name)) return { command: argv, install: `pipx install ${name}` };
    return { command: ['uvx', ...argv], obstacle: `${name} is not among the project’s dependencies` };
  }
  return { tool, provides, launch, install: home === folder ? way.install : [] };
}
