import { hasTests, testsBy } from '../checks/common.js';
import { has } from '../checks/survey.js';
import { toolOf, withoutPython } from '../checks/tools.js';
import type { Candidate, Project, Survey } from '../checks/types.js';
import { unitGlobs } from '../checks/units.js';
import { MAKEFILES, makeRules } from '../make/makefile.js';
import { pathFrom, upFrom } from '../tree.js';
import { stringsOf, tableAt } from '../values.js';
import { iniSection } from './checkers.js';
import type { Launcher } from './launcher.js';
import { readPyproject } from './project.js';

export const PROJECT_FILES = [
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'tox.ini',
  'pytest.ini',
  'requirements.txt',
  'manage.py',
];
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;

const configuresPytest = (folder: string, { tree }: Survey) =>
  has(tree, folder, 'pytest.ini', '.pytest.ini', 'pytest.toml') ||
  !!tableAt(readPyproject(tree, folder), 'tool').pytest ||
  iniSection(tree, folder, ['setup.cfg', 'tox.ini'], /^(tool:)?pytest$/) !== undefined;

const testFilesNear = (folder: string, { tree }: Survey) =>
  ['.', 'tests', 'test']
    .flatMap((name) => tree.files(pathFrom(folder, name)).map((file) => pathFrom(folder, `${name}/${file}`)))
    .filter((path) => TEST_FILE.test(path));

function testCommand(folder: string, survey: Survey, { provides, tool }: Launcher): string[] {
  const { tree, ci, isOnPath } = survey;
  const isDjango = /django/i.test(tree.read(pathFrom(folder, 'manage.py')) ?? '');
  const isConfigured = configuresPytest(folder, survey);
  if (isDjango && !isConfigured && !provides('pytest-django')) return ['python', 'manage.py', 'test'];
  if (isConfigured || provides('pytest')) return ['pytest'];

  const inCi = ci.steps.find((step) => step.folder === folder && toolOf(step.argv)?.name === 'unittest');
  if (inCi) return ['python', '-m', ...withoutPython(inCi.argv)];
  const files = testFilesNear(folder, survey);
  const hasOwnEnvironment = tool !== 'pip' || has(tree, folder, '.venv/pyvenv.cfg', 'venv/pyvenv.cfg');
  const usesUnittest = files.length > 0 && files.every((path) => /\bTestCase\b/.test(tree.read(path) ?? ''));
  if (!usesUnittest || (isOnPath('pytest') && !hasOwnEnvironment)) return ['pytest'];
  const start = pathFrom(files[0] ?? '', '..');
  const isFound = start === folder || has(tree, start, '__init__.py');
  return ['python', '-m', 'unittest', ...(isFound ? [] : ['discover', '-s', start.replace(/.*\//, '')])];
}

/** In a uv workspace whose tests all lie in its members, each of those is a unit. */
function inMembers(folder: string, members: string[], survey: Survey): Partial<Candidate> {
  const files = survey.filesBelow(folder).filter((path) => TEST_FILE.test(path));
  const homes = files.map((path) => members.find((member) => path.startsWith(`${member}/`)));
  const tested = members.filter((member) => homes.includes(member));
  // From a member's folder, pytest would not read the settings at the top.
  if (tested.length === 0 || homes.includes(undefined) || configuresPytest(folder, survey)) return {};
  const globs = stringsOf(tableAt(readPyproject(survey.tree, folder), 'tool', 'uv', 'workspace').members);
  return { folders: tested, units: unitGlobs(folder, globs, tested, survey) };
}

function makesTests(folder: string, { tree }: Survey): boolean {
  const rules = MAKEFILES.flatMap((name) => makeRules(tree.read(pathFrom(folder, name)) ?? ''));
  return rules.some(({ targets }) => targets.includes('test') || targets.includes('tests'));
}

export const showsTests = (folder: string, survey: Survey) =>
  configuresPytest(folder, survey) ||
  has(survey.tree, folder, 'manage.py') ||
  testFilesNear(folder, survey).length > 0;

/** Whether the folder has tests that are not those of a project below it. At the root, code with no tests yet counts too. */
function hasOwnCode(folder: string, { tree, filesBelow }: Survey): boolean {
  const files = filesBelow(folder).filter((path) => path.endsWith('.py'));
  const homeOf = (path: string) =>
    upFrom(pathFrom(path, '..')).find((each) => has(tree, each, ...PROJECT_FILES));
  const tests = files.filter((path) => TEST_FILE.test(path) || path.endsWith('/manage.py'));
  if (tests.length > 0) return tests.some((path) => homeOf(path) === folder);
  return folder === '' && (files.length > 0 || has(tree, folder, 'pyproject.toml'));
}

/** They may run more than the plain command does. */
function orchestratorsIn(folder: string, { tree }: Survey): Candidate[] {
  const { tox, hatch } = tableAt(readPyproject(tree, folder), 'tool');
  const isUsed = {
    tox: !!tox || iniSection(tree, folder, ['tox.ini'], /^testenv$/) !== undefined,
    nox: has(tree, folder, 'noxfile.py'),
    'hatch run test': !!tableAt(hatch, 'envs', 'default', 'scripts').test,
  };
  const obstacle = 'it builds environments of its own, though it may check more';
  return Object.entries(isUsed).flatMap(([line, used]) =>
    used ? { ...testsBy(line.split(' '), folder), name: line.replace(/ .*/, ''), obstacle } : [],
  );
}

interface Place {
  folder: string;
  members: string[];
  launcher: Launcher;
  /** The other toolchains' projects in the folder. */
  others: readonly Project[];
}

export function testsOf({ folder, members, launcher, others }: Place, survey: Survey): Candidate[] {
  // A `pyproject.toml` may only configure a linter, so beside another toolchain it takes a sign of tests.
  const isAlone = !hasTests(others) && !makesTests(folder, survey);
  const isTested =
    [folder, ...members].some((each) => showsTests(each, survey)) || (isAlone && hasOwnCode(folder, survey));
  if (!isTested) return [];
  return [
    {
      ...testsBy([], folder),
      ...launcher.launch(testCommand(folder, survey, launcher)),
      ...inMembers(folder, members, survey),
    },
    ...orchestratorsIn(folder, survey),
  ];
}
