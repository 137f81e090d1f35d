import { openFolder } from './folder.js';

const NAMES_ITS_CODE = /^[^#\n]*\b(packages|py[-_]modules|package[-_]dir|ext[-_]modules)\b/m;
const NOT_SHIPPED = /^(tests?|docs?|examples?|scripts|tools|setup|conftest|noxfile|test_.*|.*_test)$/;

/**
 * Where setuptools is left to find a project's code at its root, any new folder there breaks the build, or takes the
 * place of a lone module in the wheel. Returns the `[tool.setuptools]` line that would settle it.
 */
export function setuptoolsGuess(root: string): string | undefined {
  const folder = openFolder(root);
  const pyproject = folder.text('pyproject.toml');
  const backend = /^build-backend\s*=\s*["']([\w.]+)/m.exec(pyproject)?.[1];
  // uv and Poetry build only a project that names a backend.
  const byDefault =
    folder.has('setup.py') || (/^\[project\]/m.test(pyproject) && !folder.has('uv.lock', 'poetry.lock'));
  if (!(backend?.startsWith('setuptools') ?? byDefault) || folder.has('src')) return undefined;
  if (
    [pyproject, folder.text('setup.cfg'), folder.text('setup.py')].some((text) => NAMES_ITS_CODE.test(text))
  )
    return undefined;

  const names = folder.names('');
  const isShipped = (name: string) => /^[a-z]\w*$/i.test(name) && !NOT_SHIPPED.test(name);
  const packages = names.filter(
    (name) => isShipped(name) && folder.names(name).some((file) => file.endsWith('.py')),
  );
  const modules = names.flatMap((name) => /^(.*)\.py$/.exec(name)?.[1] ?? []).filter(isShipped);
  // With more than one, setuptools already refuses to guess.
  if (packages.length === 1) return `packages.find.include = ["${packages[0]}*"]`;
  return packages.length === 0 && modules.length === 1 ? `py-modules = ["${modules[0]}"]` : undefined;
}
