import { readHint } from '../checks/ci.js';
import { has } from '../checks/survey.js';
import { toolOf, withoutPython } from '../checks/tools.js';
import type { Survey } from '../checks/types.js';
import { readToml } from '../formats/toml.js';
import { pathFrom, type Tree } from '../tree.js';
import { listOf, stringsOf, tableAt } from '../values.js';
import { readPyproject } from './project.js';
import { codeIn } from './setuptools.js';

export const CHECKERS = /^(ruff|mypy|(based)?pyright|ty|flake8|pylint|black|isort|codespell|pre-commit)$/;

/** The read-only command for a hook of pre-commit's. */
const HOOKS: Record<string, string[]> = {
  ruff: ['ruff', 'check'],
  'ruff-check': ['ruff', 'check'],
  'ruff-format': ['ruff', 'format', '--check'],
  black: ['black', '--check', '.'],
  flake8: ['flake8'],
};

/** The lines of a section of an INI file. Undefined if no such file has it. */
export function iniSection(tree: Tree, folder: string, files: string[], name: RegExp): string | undefined {
  const sections = files.flatMap((file) => (tree.read(pathFrom(folder, file)) ?? '').split(/^\[/m).slice(1));
  return sections.find((section) => name.test(section.split(']')[0]?.trim() ?? ''));
}

function mypy(folder: string, { tree }: Survey): string[][] {
  const settings = tableAt(readPyproject(tree, folder), 'tool').mypy;
  const ini = iniSection(tree, folder, ['mypy.ini', '.mypy.ini', 'setup.cfg'], /^mypy$/);
  if (!settings && ini === undefined) return [];
  const keys = [...Object.keys(tableAt(settings)), ...(ini ?? '').split(/[\r\n]/)];
  if (keys.some((key) => /^(files|packages|modules)\b/i.test(key))) return [['mypy']];
  const { packages, modules } = codeIn(tree, folder);
  const code = tree.folders(folder).includes('src')
    ? ['src']
    : [...packages, ...modules.map((name) => `${name}.py`)];
  return [['mypy', ...(code.length > 0 ? code : ['.'])]];
}

function ruffSettings(folder: string, { tree }: Survey) {
  const own = ['.ruff.toml', 'ruff.toml'].map((name) => readToml(tree, pathFrom(folder, name)));
  return [...own, tableAt(readPyproject(tree, folder), 'tool').ruff].find(Boolean);
}

/** The commands of the tox environments that CI names, where tox is set up in TOML. */
function byTox(folder: string, { tree, ci }: Survey): string[][] {
  const tox =
    readToml(tree, pathFrom(folder, 'tox.toml')) ?? tableAt(readPyproject(tree, folder), 'tool', 'tox');
  const runs = ci.steps.map(({ argv }) => withoutPython(argv)).filter(([program]) => program === 'tox');
  const names = runs
    .flatMap((argv) => argv.filter((_, index) => argv[index - 1] === '-e'))
    .flatMap((list) => list.split(','));
  const commands = names.flatMap((name) => listOf(tableAt(tox, 'env', name).commands).map(stringsOf));
  return commands.filter((argv) => !argv.some((word) => word.includes('{')));
}

function byHooks(folder: string, { tree }: Survey): string[][] {
  const repos = listOf(readHint(tree, pathFrom(folder, '.pre-commit-config.yaml')).repos);
  const ids = repos
    .flatMap((repo) => listOf(tableAt(repo).hooks))
    .flatMap((hook) => stringsOf(tableAt(hook).id));
  return Object.entries(HOOKS).flatMap(([id, argv]) => (ids.includes(id) ? [argv] : []));
}

/** Ruff's settings can make a plain `ruff check` rewrite files. */
export function withoutFixes(argv: string[], folder: string, survey: Survey): string[] {
  const fixes = toolOf(argv)?.name === 'ruff check' && tableAt(ruffSettings(folder, survey)).fix;
  return fixes && !argv.includes('--no-fix') ? [...argv, '--no-fix'] : argv;
}

/** The checkers that a project has set up. One that CI runs by name is left to CI's own arguments. */
export function checkersOf(folder: string, survey: Survey): string[][] {
  const { tree, ci } = survey;
  const tools = tableAt(readPyproject(tree, folder), 'tool');
  const ruff = ruffSettings(folder, survey);
  const inTox = byTox(folder, survey).filter(([program = '']) => CHECKERS.test(program));
  const configured = [
    ...mypy(folder, survey),
    ...(tools.pyright || has(tree, folder, 'pyrightconfig.json') ? [['pyright']] : []),
    ...(ruff ? [['ruff', 'check']] : []),
    ...(tableAt(ruff).format ? [['ruff', 'format', '--check']] : []),
    ...(iniSection(tree, folder, ['.flake8', 'setup.cfg', 'tox.ini'], /^flake8$/) === undefined
      ? []
      : [['flake8']]),
    ...byHooks(folder, survey),
  ];
  const inCi = ci.steps.filter(
    (step) => step.folder === folder && !step.mayBeIgnored && !step.argv.join().includes('$'),
  );
  const run = [...inTox, ...inCi.map(({ argv }) => argv)].map((argv) => toolOf(argv)?.name);
  return [...inTox, ...configured.filter((argv) => !run.includes(toolOf(argv)?.name))];
}
