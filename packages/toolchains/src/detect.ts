import { besideEach, type Folder, openFolder } from './folder.js';
import { javascript } from './javascript.js';
import { findMakefile, makeRules } from './make.js';
import { python } from './python.js';
import type { Toolchain } from './toolchain.js';

function cargo(folder: Folder): Toolchain | undefined {
  if (!folder.has('Cargo.toml')) return undefined;
  // With a package at the root, a bare `cargo test` leaves the workspace's other members out.
  const members = /^\[workspace[\].]/m.test(folder.text('Cargo.toml')) ? ['--workspace'] : [];
  return { name: 'cargo', test: ['cargo', 'test', ...members], before: [], leftovers: ['target/**'] };
}

function go(folder: Folder): Toolchain | undefined {
  if (!folder.has('go.mod')) return undefined;
  return { name: 'go', test: ['go', 'test', './...'], before: [], leftovers: [] };
}

function maven(folder: Folder): Toolchain | undefined {
  if (!folder.has('pom.xml')) return undefined;
  const test = [folder.has('mvnw') ? './mvnw' : 'mvn', '--batch-mode', 'test'];
  return { name: 'maven', test, before: [], leftovers: besideEach(folder.modules('pom.xml'), 'target') };
}

function gradle(folder: Folder): Toolchain | undefined {
  const scripts = ['build.gradle', 'build.gradle.kts'];
  if (!folder.has(...scripts, 'settings.gradle', 'settings.gradle.kts')) return undefined;
  return {
    name: 'gradle',
    test: [folder.has('gradlew') ? './gradlew' : 'gradle', '--console=plain', 'test'],
    before: [],
    leftovers: ['**/{.gradle,.kotlin}/**', ...besideEach(folder.modules(...scripts), 'build')],
  };
}

function make(folder: Folder, root: string): Toolchain | undefined {
  const makefile = findMakefile(root);
  const rules = makeRules(makefile ? folder.text(makefile) : '');
  const target = ['test', 'tests'].find((name) => {
    const own = rules.filter((rule) => rule.targets.includes(name));
    // `check` runs the gates, so a target that leads to it would be a loop.
    return own.length > 0 && !own.some((rule) => rule.prerequisites.includes('check'));
  });
  if (!target) return undefined;
  return { name: 'make', test: ['make', target], before: [], leftovers: ['**/*.{o,gcda,gcno}'] };
}

/** Every toolchain at `root` that has a test command, the likeliest first. Nothing is run. */
export function detectToolchains(root: string): Toolchain[] {
  const folder = openFolder(root);
  if (!folder.has('')) return [];
  const hasTests = (toolchain: Toolchain | undefined): toolchain is Toolchain => !!toolchain?.test.length;
  const node = javascript(folder);
  const found = [node, cargo(folder), go(folder), maven(folder) ?? gradle(folder)].filter(hasTests);
  const byMake = found.length === 0 ? make(folder, root) : undefined;
  const byPython = python(folder, found.length === 0 && !byMake);
  const [first, ...rest] = [...found, byPython ?? byMake].filter(hasTests);
  if (!first) return [];
  // A package with no tests of its own still has its linter and its `node_modules`.
  const tooling = node && first !== node ? node : { before: [], leftovers: [] };
  return [
    {
      ...first,
      before: [...tooling.before, ...first.before],
      leftovers: [...first.leftovers, ...tooling.leftovers],
    },
    ...rest,
  ];
}
