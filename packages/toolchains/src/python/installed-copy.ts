import type { Finding } from '@gatebench/base';
import type { Step } from '../commands/types.js';
import { diskTree, type ListedTree, pathFrom } from '../tree.js';
import { sitePackagesIn } from './environment.js';

const MAY_SET_THE_PATH = [
  'pyproject.toml',
  'pytest.ini',
  'setup.cfg',
  'tox.ini',
  'conftest.py',
  'tests/conftest.py',
];

const modulesBelow = (tree: ListedTree, folder: string): string[] => [
  ...tree.files(folder).flatMap((name) => (name.endsWith('.py') ? `${folder}/${name}` : [])),
  ...tree.folders(folder).flatMap((name) => modulesBelow(tree, `${folder}/${name}`)),
];

/** After `pip install .` without `-e`, the tests of a `src` layout import a copy, and no edit reaches them. */
export function staleCopies(tree: ListedTree, { argv, env, folder }: Step, environment: string): Finding[] {
  const setsPath = (name: string) => /python_?path|sys\.path/i.test(tree.read(pathFrom(folder, name)) ?? '');
  const runsTests = argv.some((word) => /(^|\/)(pytest|unittest)$/.test(word));
  if (!runsTests || env.PYTHONPATH || MAY_SET_THE_PATH.some(setsPath)) return [];
  const [src, installed] = [pathFrom(folder, 'src'), diskTree(environment)];
  const testsImportSource = () =>
    modulesBelow(tree, src).some((path) => /\/test_[^/]*$/.test(path)) ||
    modulesBelow(tree, pathFrom(folder, 'tests')).some((path) =>
      /^(from|import) src\b/m.test(tree.read(path) ?? ''),
    );
  return sitePackagesIn(installed).flatMap((site) => {
    const copyOf = (path: string) => installed.read(site + path.slice(src.length));
    const path = tree
      .folders(src)
      .filter((name) => copyOf(`${src}/${name}/__init__.py`) !== undefined)
      .flatMap((name) => modulesBelow(tree, `${src}/${name}`))
      .find((each) => ![undefined, tree.read(each)].includes(copyOf(each)));
    if (!path || testsImportSource()) return [];
    const message =
      'the environment holds another version of this file, which the tests may import in its place';
    const fix = 'install the project again, with `pip install -e .`';
    return { rule: 'installed/copy', severity: 'warn', question: true, path, message, fix };
  });
}
