import { shellLine } from '@gatebench/base';
import { has } from '../checks/survey.js';
import type { Candidate, Survey } from '../checks/types.js';
import { stringsOf, tableAt } from '../values.js';
import { type Requirement, readPyproject } from './project.js';

export type Launched = Pick<Candidate, 'command' | 'obstacle' | 'install'>;

/** What a project's manifests ask for, and where its environment is. */
interface SetUp {
  /** The folder of the manifests. */
  home: string;
  wanted: Requirement[];
  lists: string[];
  /** From the folder that the commands run in. */
  venv: string | undefined;
  isInstalled(name: string): boolean;
}

interface Way {
  launch(argv: string[]): Launched;
  install: string[];
}

/** The extra or group to ask for. None is needed for a program that a plain install brings. */
function partWith(name: string, wanted: Requirement[], defaults: string[]): Requirement['part'] {
  const parts = wanted.filter((each) => each.name === name).map(({ part }) => part);
  if (parts.some((part) => !part || (part.kind === 'group' && defaults.includes(part.name))))
    return undefined;
  return parts.find((part) => /^(tests?|testing|dev)$/.test(part?.name ?? '')) ?? parts[0];
}

function byUv({ home, wanted }: SetUp, { tree }: Survey, hasMembers: boolean): Way {
  const defaults = stringsOf(tableAt(readPyproject(tree, home), 'tool', 'uv')['default-groups'] ?? 'dev');
  function launch(argv: string[]): Launched {
    const part = partWith(argv[0] ?? '', wanted, defaults);
    const isDefault = !part || (part.kind === 'group' && defaults.includes('all'));
    const options = [
      ...(hasMembers ? ['--all-packages'] : []),
      ...(isDefault ? [] : [`--${part.kind}`, part.name]),
    ];
    return { command: ['uv', 'run', ...options, ...argv] };
  }
  return {
    launch,
    install: ['pipx install uv', has(tree, home, 'uv.lock') ? 'uv sync --locked' : 'uv sync'],
  };
}

function byPoetry({ home, wanted }: SetUp, { tree }: Survey): Way {
  function launch(argv: string[]): Launched {
    const { kind, name = '' } = partWith(argv[0] ?? '', wanted, []) ?? {};
    const isOptional =
      kind === 'extra' || tableAt(readPyproject(tree, home), 'tool', 'poetry', 'group', name).optional;
    const install = shellLine(['poetry', 'install', kind === 'extra' ? '--extras' : '--with', name]);
    return { command: ['poetry', 'run', ...argv], install: isOptional ? install : undefined };
  }
  return { launch, install: ['pipx install poetry', 'poetry install'] };
}

const byPipenv = (): Way => ({
  launch: (argv) => ({ command: ['pipenv', 'run', ...argv] }),
  install: ['pipx install pipenv', 'pipenv install --dev'],
});

function byPip({ home, wanted, lists, venv, isInstalled }: SetUp, { tree, isOnPath }: Survey): Way {
  const python = venv ? `${venv}/bin/python` : 'python3';
  const made = venv ?? '.venv';
  const pip = `${made}/bin/python -m pip install`;
  function launch([name = '', ...args]: string[]): Launched {
    if (name === 'python') return { command: [python, ...args] };
    const part = partWith(name, wanted, []);
    const asked = { extra: ['-e', `.[${part?.name}]`], group: ['--group', part?.name ?? ''] };
    const install = `${pip} ${shellLine(part ? asked[part.kind] : [name])}`;
    if (name === 'pytest') return { command: [python, '-m', name, ...args], install };
    const obstacle = (venv ? isInstalled(name) : isOnPath(name)) ? undefined : `${name} is not installed`;
    const environment = name === 'pyright' ? ['--pythonpath', python] : [];
    return {
      command: venv ? [python, '-m', name, ...environment, ...args] : [name, ...args],
      install,
      obstacle,
    };
  }
  const pyproject = readPyproject(tree, home);
  const isPackage = !!(pyproject?.project ?? pyproject?.['build-system']) || has(tree, home, 'setup.py');
  const sources = [...lists.flatMap((name) => ['-r', name]), ...(isPackage ? ['-e', '.'] : [])];
  const install = [
    `python3 -m venv --upgrade-deps ${made}`,
    ...(sources.length > 0 ? [`${pip} ${shellLine(sources)}`] : []),
    `echo "$PWD/${made}/bin" >> "$GITHUB_PATH"`,
  ];
  return { launch, install };
}

export const WAYS = { uv: byUv, poetry: byPoetry, pipenv: byPipenv, pip: byPip };
