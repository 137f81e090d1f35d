import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { checkout } from '#testing';
import { PUBLIC, workspaces } from './packages.js';

/** From the ground up. A package imports only from rows below its own. */
const ROWS = [
  ['base', 'stats'],
  ['config'],
  ['manifest', 'hosts', 'sandbox', 'toolchains', 'report', 'cli', 'syntax'],
  ['gates', 'models', 'baseline', 'runners'],
  ['ledger', 'reach', 'trial'],
  ['policy', 'criteria', 'review', 'integrity', 'proof', 'suite', 'turn'],
  ['project'],
  ['progress'],
  ['plan'],
  ['stamp', 'agent', 'attest', 'done-gate-core'],
  ['fleet', 'replay', 'eval'],
  ['gatebench', 'done-gate'],
];
const rowOf = (name) => ROWS.findIndex((row) => row.includes(name));
const packageOf = (specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

/** A path of imports that ends where it began, if there is one. */
function circleIn(graph, files = graph.keys(), trail = [], cleared = new Set()) {
  for (const file of files) {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file].join(' > ');
    const circle = !cleared.has(file) && circleIn(graph, graph.get(file) ?? [], [...trail, file], cleared);
    if (circle) return circle;
    cleared.add(file);
  }
}

test('the design page has the same rows', () => {
  const cells = readFileSync(join(checkout, 'docs/DESIGN.md'), 'utf8').match(/^\| [*`][^|]*/gm);
  expect(cells.map((cell) => cell.match(/[a-z-]+/g)).reverse()).toEqual(ROWS);
});

test('a circle is found however long it is', () => {
  const graph = (edges) => new Map(Object.entries(edges));
  expect(circleIn(graph({ a: ['b', 'c'], b: ['c'], c: [] }))).toBeUndefined();
  expect(circleIn(graph({ a: ['b'], b: ['c'], c: ['d'], d: ['b'] }))).toBe('b > c > d > b');
});

describe.each(workspaces)('$name', ({ name, folder, manifest, isApp }) => {
  const paths = readdirSync(join(folder, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'));
  const sources = paths.map((path) => readFileSync(join(folder, 'src', path), 'utf8'));
  const importsByFile = sources.map((source) =>
    ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName),
  );
  const imports = new Set(importsByFile.flat());
  const external = [...new Set([...imports].filter((each) => !/^(\.|node:)/.test(each)).map(packageOf))];

  test('imports only from the rows below its own', () => {
    expect(rowOf(name)).not.toBe(-1);
    const siblings = external
      .filter((each) => each.startsWith('@gatebench/'))
      .map((each) => each.split('/')[1]);
    expect(siblings.filter((sibling) => rowOf(sibling) >= rowOf(name))).toEqual([]);
    expect(imports.has('node:child_process')).toBe(name === 'base');
  });

  test('has no circle of imports, not even of types', () => {
    const ownImports = (path, index) =>
      importsByFile[index]
        .filter((each) => each.startsWith('.'))
        .map((each) => join(dirname(path), each.replace(/js$/, 'ts')));
    expect(circleIn(new Map(paths.map((path, index) => [path, ownImports(path, index)])))).toBeUndefined();
  });

  if (isApp) return;

  test('depends on what it imports, and nothing else', () => {
    const declared = Object.keys(manifest.dependencies ?? {}).filter((each) => !each.startsWith('@types/'));
    const typesOnly = Object.keys(manifest.devDependencies ?? {}).map((each) => each.replace('@types/', ''));
    expect(declared.filter((each) => !external.includes(each))).toEqual([]);
    expect(external.filter((each) => !declared.includes(each) && !typesOnly.includes(each))).toEqual([]);
  });

  test('never prints, exits or reads the arguments, and says if it is internal', () => {
    const statements = sources.flatMap((source) =>
      source.replace(/`[^`]*`|"[^"\n]*"|'[^'\n]*'/g, '').split('\n'),
    );
    expect(
      statements.filter(
        (line) => /\bprocess\.(argv|exit|stdout|stderr)\b/.test(line) && !/^\s*(\/\/|\*|\/\*)/.test(line),
      ),
    ).toEqual([]);
    const isInternal = !PUBLIC.includes(name);
    expect([manifest.description.startsWith('Internal'), manifest.private === true]).toEqual([
      isInternal,
      isInternal,
    ]);
  });
});

test('every package has the version that heads the changelog', () => {
  const read = (path) => readFileSync(join(checkout, path), 'utf8');
  const manifests = [JSON.parse(read('package.json')), ...workspaces.map(({ manifest }) => manifest)];
  expect([...new Set(manifests.map(({ version }) => version))]).toEqual([
    /^## (.+)/m.exec(read('CHANGELOG.md'))[1],
  ]);
});
