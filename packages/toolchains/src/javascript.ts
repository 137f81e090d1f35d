import { errorMessage, UserError } from '@gatebench/base';
import { besideEach, type Folder } from './folder.js';
import { canJudge, junitFlags } from './scripts.js';
import type { Toolchain } from './toolchain.js';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCKFILES;
const MANAGERS = Object.keys(LOCKFILES) as Manager[];

const TEST_SCRIPTS = ['test', 'test:ci', 'test:run'];
const QUICK_SCRIPTS = [
  { name: 'typecheck', scripts: ['typecheck', 'type-check', 'check-types'] },
  { name: 'lint', scripts: ['lint'] },
] as const;

interface PackageJson {
  packageManager?: unknown;
  scripts?: Record<string, unknown>;
  devDependencies?: Record<string, unknown>;
  'jest-junit'?: unknown;
}

function readPackage(folder: Folder): PackageJson {
  try {
    return JSON.parse(folder.text('package.json')) ?? {};
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UserError(`is not valid JSON: ${errorMessage(error)}`, {
      path: 'package.json',
      fix: 'mend it, so that its test script can be read',
    });
  }
}

/** A workspace's member has no lockfile of its own, so the folders above it are asked too. */
function managerOf(folder: Folder, declared: unknown): Manager {
  const named = MANAGERS.find((name) => String(declared).startsWith(`${name}@`));
  if (named) return named;
  for (const above of ['', '../', '../../', '../../../']) {
    const locked = MANAGERS.find((name) => folder.has(...LOCKFILES[name].map((file) => above + file)));
    if (locked) return locked;
    if (folder.has(`${above}.git`)) break;
  }
  return 'npm';
}

/** `bun test` is Bun's own runner, not the script of that name. */
const runScript = (manager: Manager, script: string) =>
  script === 'test' && manager !== 'bun' ? [manager, script] : [manager, 'run', script];

function withJunit(
  folder: Folder,
  test: string[],
  script: string,
  manifest: PackageJson,
): Toolchain['junit'] {
  const found = junitFlags(script, !!manifest.devDependencies?.['jest-junit'] && !manifest['jest-junit']);
  if (!found) return undefined;
  const { flags, file, node } = found;
  const isNpm = test[0] === 'npm';
  // This way keeps working when someone later adds a file name to the script, but it replaces any other options.
  if (node && isNpm && !/NODE_OPTIONS|node-options/.test(script + folder.text('.npmrc'))) {
    return { file, command: [...test, `--node-options=${flags.join(' ')}`] };
  }
  return node?.mayAppend === false
    ? undefined
    : { file, command: [...test, ...(isNpm ? ['--'] : []), ...flags] };
}

/** Has an empty `test` when the package has no script that could fail. */
export function javascript(folder: Folder): Toolchain | undefined {
  if (!folder.has('package.json')) return undefined;
  const manifest = readPackage(folder);
  const name = managerOf(folder, manifest.packageManager);
  const usable = (scripts: readonly string[]) =>
    scripts.find((script) => canJudge(manifest.scripts?.[script]));

  const script = usable(TEST_SCRIPTS);
  const builtIn = name === 'bun' && manifest.scripts?.test === undefined ? ['bun', 'test'] : [];
  const test = script ? runScript(name, script) : builtIn;
  return {
    name,
    test,
    junit: withJunit(folder, test, script ? String(manifest.scripts?.[script]) : builtIn.join(' '), manifest),
    before: QUICK_SCRIPTS.flatMap((quick) => {
      const found = usable(quick.scripts);
      return found ? [{ name: quick.name, command: runScript(name, found) }] : [];
    }),
    leftovers: [
      '**/node_modules/**',
      '**/.nyc_output/**',
      ...besideEach(folder.modules('package.json'), 'coverage'),
      '**/{.tap,.turbo}/**',
      '**/{.eslintcache,*.tsbuildinfo}',
      ...(name === 'yarn' ? ['.yarn/install-state.gz'] : []),
    ],
  };
}
