import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { matcher } from '@gatebench/manifest/internal';
import { SETTINGS_FILES } from '@gatebench/runners/tools';
import { DEPENDENCY_FOLDERS, MAKEFILES, SNAPSHOT_FILES, TEST_FILES } from '@gatebench/toolchains';

/** `data` is what tests read: fixtures, samples and expected output. It is never taken for a test. */
export type Role = 'test' | 'data' | 'config' | 'source' | 'other';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|groovy|scala|cs|rb|php|swift|c|cc|cpp|h|exs?|sh|bats)$/;
const DATA = /(^|\/)(_*fixtures?_*|testdata|test-data|data|resources|samples|ui|compile-fail)\//;
/** Gatebench's own folders. A project may keep its tests beside them. */
const OURS = /^harness\/(adapter|core|evidence)\//;
const OUTPUT = /(^|\/)(dist|build|out|target|coverage)\//;
const COMPILED = /^((?!src\/)[^/]+\/)*(dist|build|out)\/.*\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED = /(^|\/)(gen|generated|__pycache__|\.[^/]+)\/|[._](min|gen|generated|pb|pb2)\.\w+$/;
/** In these languages, a folder of this name is a package like any other. Python may keep its tests in one at the top. */
const SPEC_PACKAGE = /(?<=^|\/)spec\/(?=.*\.(go|rs|java)$)|(?<=\/)spec\/(?=.*\.py$)/;
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
];

/** The names by which each language's runner finds its tests. */
const COLLECTED =
  /[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)(test(-[^/]*)?\.[cm]?[jt]s|test[^/]*\.py)$|_(test|spec)\.(py|go|rb)$|(^|\/)(Test[^/]*|[^/]*(Tests?|TestCase|IT))\.(java|kt|groovy|scala|cs)$|\.bats$/;

export const isDependency = (path: string) =>
  path.split('/').some((name) => DEPENDENCY_FOLDERS.includes(name));
export const isGenerated = (path: string) => GENERATED.test(path);
export const isBuildOutput = (path: string) => OUTPUT.test(path) || isGenerated(path);
/** For a file that git lists, which is source whatever its folder is called, unless it is compiled JavaScript. */
export const isCommittedOutput = (path: string) => COMPILED.test(path) || isGenerated(path);
export const isNamedAsTest = (path: string) => COLLECTED.test(path);
export const hasInlineTests = (path: string, text = '') =>
  path.endsWith('.rs') && /#\[[\w:]*test\b/.test(text);
/** Elsewhere in Rust's source, an assertion is a precondition. */
export const isRustKit = (path: string) => /((^|[/_-])test|support|helper|assert).*\.rs$/.test(path);
export const isRunnerConfig = (path: string) => !isDependency(path) && matchesConfig()(path);

/** A folder such as `build` is a tool's only at the top of a package. */
export function isToolsOutput(root: string, path: string): boolean {
  if (isGenerated(path)) return true;
  const names = path.split('/').slice(0, -1);
  const isPackage = (depth: number) =>
    depth === 0 || MANIFESTS.some((name) => existsSync(join(root, ...names.slice(0, depth), name)));
  return names.some((name, depth) => OUTPUT.test(`${name}/`) && isPackage(depth));
}

let configMatcher: ((path: string) => boolean) | undefined;
const matchesConfig = () =>
  (configMatcher ??= matcher([...SETTINGS_FILES, `**/{${MAKEFILES},settings.gradle,settings.gradle.kts}`]));

/** `tests` are globs that replace each language's usual names. */
export function roles(tests?: readonly string[]): (path: string) => Role {
  const isTestSide = matcher(tests ?? TEST_FILES);
  const isSnapshot = matcher(SNAPSHOT_FILES);
  return (path) => {
    if (isDependency(path) || OURS.test(path) || path.endsWith('.pyc')) return 'other';
    if (isSnapshot(path)) return 'data';
    if (isTestSide(tests ? path : path.replace(SPEC_PACKAGE, ''))) {
      const isData = DATA.test(path) && (!isNamedAsTest(path) || /fixture|testdata/.test(path));
      if (!isData && isRunnerConfig(path) && !path.endsWith('.py')) return 'config';
      return CODE.test(path) && !isData ? 'test' : 'data';
    }
    if (isRunnerConfig(path)) return 'config';
    return CODE.test(path) ? 'source' : 'other';
  };
}

/** What a file is about: `cart` for `src/cart.js`, `cart/index.js`, `test_cart.py` and `CartTest.java`. */
export function subjectOf(path: string): string {
  const stem = posix.basename(path).replace(/\..*/, '');
  const name = stem.replace(/^test[_-]|^Test(?=[A-Z])|[_-](tests?|spec)$|(Tests?|TestCase|IT)$/g, '');
  const isNameless = /^(index|__init__|mod|lib|main|tests?|)$/.test(name);
  return (isNameless ? posix.basename(posix.dirname(path)) : name).toLowerCase().replace(/[_-]/g, '');
}
