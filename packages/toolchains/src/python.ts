import type { Folder } from './folder.js';
import { JUNIT_FILE, type Toolchain } from './toolchain.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'requirements.txt'];
const TEST_FILE = /^(test_.*|.*_test|conftest)\.py$/;

function launcher(folder: Folder): [Toolchain['name'], ...string[]] {
  const pyproject = folder.text('pyproject.toml');
  if (folder.has('uv.lock') || /^\[tool\.uv[\].]|"uv_build"/m.test(pyproject))
    return ['uv', 'uv', 'run', 'pytest'];
  if (folder.has('poetry.lock') || /^\[tool\.poetry[\].]/m.test(pyproject)) {
    return ['poetry', 'poetry', 'run', 'pytest'];
  }
  const python = ['.venv/bin/python', 'venv/bin/python'].find((path) => folder.has(path)) ?? 'python3';
  return ['pytest', python, '-m', 'pytest'];
}

/** A `pyproject.toml` may only configure a linter, so beside another toolchain it takes a sign of tests. */
export function python(folder: Folder, alone: boolean): Toolchain | undefined {
  const hasTests =
    folder.has('pytest.ini') ||
    PROJECT_FILES.some((path) => /^\[(tool[.:])?pytest/m.test(folder.text(path))) ||
    ['', 'tests', 'test'].some((path) => folder.names(path).some((name) => TEST_FILE.test(name)));
  if (!hasTests && !(alone && folder.has(...PROJECT_FILES, 'uv.lock', 'poetry.lock'))) return undefined;

  const [name, ...test] = launcher(folder);
  return {
    name,
    test,
    junit: { command: [...test, `--junitxml=${JUNIT_FILE}`], file: JUNIT_FILE },
    before: [],
    leftovers: [
      '**/__pycache__/**',
      '**/.pytest_cache/**',
      '**/{.hypothesis,.mypy_cache,.ruff_cache,*.egg-info}/**',
      '{.venv,venv,.tox,htmlcov}/**',
      '{.coverage,.coverage.*,coverage.xml}',
    ],
  };
}
