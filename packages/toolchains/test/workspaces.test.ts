import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { askStored, diskTree } from '../src/commands.js';
import { unitInputs } from '../src/workspaces.js';

const UNITS = ['m/app', 'm/core', 'm/lone', 'm/mid'];
const npm = (name, dependencies = {}) => JSON.stringify({ name, dependencies });
const crate = (name, more = '') => `[package]\nname = "${name}"\n${more}`;
const python = (name, ...wanted) => `[project]\nname = "${name}"\ndependencies = ${JSON.stringify(wanted)}`;
const pom = (name, more = '') =>
  `<project><name>&oslash;</name><artifactId>${name}</artifactId>${more}</project>`;
const uses = (name) =>
  `<dependencies><dependency><artifactId>${name}</artifactId></dependency></dependencies>`;
const packages = {
  'm/app/package.json': npm('app', { middle: 'workspace:mid@*', react: '19' }),
  'm/mid/package.json': npm('mid', { '@x/core': '1.0.0' }),
  'm/core/package.json': npm('@x/core'),
  'm/lone/package.json': npm('lone'),
};

/** In each, app needs mid, which needs core. */
const WORKSPACES = {
  npm: { ...packages, 'package.json': '{ "workspaces": { "packages": ["./m/*/"] } }' },
  pnpm: { ...packages, 'pnpm-workspace.yaml': 'packages:\n  - m/**\n' },
  Cargo: {
    'Cargo.toml': '[ workspace ]\nmembers = ["m/app", "m/l*"]\ndependencies.mid = { path = "m/mid" }',
    'm/app/Cargo.toml': crate('app', '[dependencies]\nmid.workspace = true'),
    'm/mid/Cargo.toml': crate('mid', '[target."cfg(unix)".dev-dependencies.core]\npath = "../core"'),
    'm/core/Cargo.toml': crate('core'),
    'm/lone/Cargo.toml': crate('lone'),
  },
  Go: {
    'go.work': 'use ./m/app\r\nuse (\r\n\t./m/mid // why\r\n\t"./m/core"\r\n\t./m/lone\r\n)\r\n',
    'm/app/go.mod': 'module x.dev/app\nrequire (\n\tx.dev/mid v0.0.0\n)',
    'm/mid/go.mod': 'module x.dev/mid',
    'm/mid/inner/a.go': 'import "x.dev/core/sums"',
    'm/core/go.mod': 'module x.dev/core',
    'm/lone/go.mod': 'module x.dev/lone',
  },
  uv: {
    'pyproject.toml': '[tool.uv.workspace]\nmembers = ["m/*"]',
    'm/app/pyproject.toml': python('app', 'The.Mid[fast]>=1'),
    'm/mid/pyproject.toml': `${python('the_mid')}\n[dependency-groups]\ndev = ["core"]`,
    'm/core/pyproject.toml': python('core'),
    'm/lone/pyproject.toml': python('lone'),
  },
  Maven: {
    'pom.xml': pom('top', '<modules><module>m</module></modules>'),
    'm/pom.xml': pom(
      'm',
      `<modules>${UNITS.map((unit) => `<module>${unit.slice(2)}</module>`).join('')}</modules>`,
    ),
    'm/app/pom.xml': pom('app', uses('mid')),
    'm/mid/pom.xml': pom('mid', uses('core')),
    'm/core/pom.xml': pom('core'),
    'm/lone/pom.xml': pom('lone', `<!-- ${uses('core')} -->`),
  },
};

test.each(Object.entries(WORKSPACES))('%s: a member needs what it uses, and no other', async (_, files) => {
  const inputs = unitInputs(diskTree(tempDir(files).root), UNITS);
  expect([...inputs.values()].map(({ needs }) => needs)).toEqual([['m/core', 'm/mid'], [], [], ['m/core']]);
  const [{ folder, except }] = inputs.get('m/lone').shared;
  expect([folder, except.toSorted()]).toEqual(['', UNITS]);

  const stored = {
    read: async (path) => files[path] && Buffer.from(files[path]),
    paths: async () => Object.keys(files),
  };
  expect(await askStored(stored, (tree) => unitInputs(tree, UNITS))).toEqual(inputs);
});

test('outside a workspace, dependencies by path count, even in a circle', () => {
  const dir = tempDir({
    'a/package.json': npm('a', { b: 'file:../b', far: 'link:../../far' }),
    'b/package.json': npm('b', { a: '../a' }),
  });
  expect(unitInputs(diskTree(dir.root), ['a']).get('a')).toEqual({ needs: ['b'], shared: [] });
});

test.each([
  ['a/Cargo.toml', '[package]\nname = ', /^a\/Cargo\.toml:2: is not valid TOML/],
  ['a/pom.xml', '<project>', /^a\/pom\.xml: is not valid XML: .*unclosed/],
])('%s is named when it does not parse', (path, text, message) => {
  expect(() => unitInputs(diskTree(tempDir({ [path]: text }).root), ['a'])).toThrow(message);
});

test.each(['pnpm', 'Go'])('a %s workspace whose lines end in CR has the same members', (tool) => {
  const saved = Object.entries(WORKSPACES[tool]).map(([path, text]) => [path, text.replace(/\r?\n/g, '\r')]);
  const inputsOf = (files) => unitInputs(diskTree(tempDir(files).root), UNITS);
  expect(inputsOf(Object.fromEntries(saved))).toEqual(inputsOf(WORKSPACES[tool]));
});

test.each(['m'.repeat(300), 'm\0'])('a member that no folder could be called is no member (%#)', (name) => {
  const { root } = tempDir({
    ...packages,
    'package.json': JSON.stringify({ workspaces: [`${name}/*`, 'm/*'] }),
  });
  expect(unitInputs(diskTree(root), ['m/mid']).get('m/mid').needs).toEqual(['m/core']);
});
