import { describe, expect, test } from 'vitest';
import { adapter, json, project } from './support.js';

const base = 'main';
const suite = (units = ['u/*']) => ({ name: 'tests', units, command: ['node', '--test'] });
const unit = (folder, name, passes = true) => ({
  [`${folder}/${name}.js`]: `exports.${name} = () => 1;\n`,
  [`${folder}/test/${name}.test.js`]: `require('node:test')('${name}', () => require('node:assert').ok(${passes}));\n`,
});
const strengthOf = ({ severity, question }) =>
  severity === 'fatal' ? 'fatal' : question ? 'question' : 'note';
const said = ({ loosened, findings = [] }) =>
  [...loosened, ...findings]
    .filter(({ rule }) => rule !== 'gate/none-judged')
    .map((each) => `${strengthOf(each)} ${each.rule}`);

describe('a unit that leaves', () => {
  function moved(to, ...gates) {
    const repo = project({ ...unit('u/a', 'a'), ...unit('u/b', 'b'), ...adapter(suite(), ...gates) });
    repo.remove('u/b');
    if (to) repo.write(unit(to, 'b'));
    return repo;
  }

  test('with its tests, for a place that no gate sees, is a loosened rule until `units` follows it', async () => {
    const repo = moved('apps/b');
    const verdict = await repo.check({ base });
    expect([verdict.ok, said(verdict)]).toEqual([false, ['fatal loosened/unit']]);
    expect(verdict.loosened[0]).toMatchObject({ path: 'apps/b', subjects: ['u/b'] });
    expect(await repo.check({ base, accept: [verdict.approvable[0].digest] })).toMatchObject({ ok: true });
    expect(said(await repo.check())).toEqual(['question gate/unit-moved']);
    repo.write(adapter(suite(['u/*', 'apps/*'])));
    const mended = await repo.check({ base });
    expect([mended.ok, said(mended)]).toEqual([true, []]);
  });

  test('is only asked about if a gate of the root may run it', async () => {
    const repo = moved('apps/b', { name: 'root-tests', command: ['true'] });
    expect(said(await repo.check({ base }))).toEqual(['question gate/unit-moved']);
  });

  test('is only asked about if just the names are alike', async () => {
    const repo = moved();
    repo.write({ 'apps/b/b.js': '// other', 'apps/b/test/b.test.js': '// other' });
    expect(said(await repo.check({ base }))).toEqual(['note gate/unit-gone', 'question gate/stray-tests']);
  });

  test('for another name within the glob draws nothing', async () => {
    const verdict = await moved('u/c').check({ base });
    expect([verdict.ok, said(verdict)]).toEqual([true, []]);
  });

  test.each([
    [true, 'note'],
    [false, 'question'],
  ])('for good, where passing was %s, is a %s', async (passes, strength) => {
    const repo = project({ ...unit('u/a', 'a'), ...unit('u/b', 'b', passes), ...adapter(suite()) });
    await repo.check();
    repo.remove('u/b');
    const verdict = await repo.check({ base });
    expect([verdict.ok, said(verdict)]).toEqual([true, [`${strength} gate/unit-gone`]]);
  });
});

describe('tests in no unit', () => {
  const files = {
    ...unit('u/a', 'a'),
    'u/b/b.js': '',
    'e2e/old.test.js': '',
    ...adapter(suite(['u/*', '!u/b'])),
  };

  test.each([
    [unit('u/b', 'b'), ['question gate/stray-tests']],
    [unit('apps/c', 'c'), ['question gate/stray-tests']],
    [{ 'crates/c/src/lib.rs': '#[test]\nfn it() {}\n' }, ['question gate/stray-tests']],
    [{ 'e2e/new.test.js': '//' }, ['note gate/stray-tests']],
    [{ 'u/b/b.js': '//', 'u/a/test/more.test.js': '//', 'docs/a.md': '' }, []],
  ])('%j', async (edit, expected) => {
    const repo = project(files);
    repo.write(edit);
    const verdict = await repo.check();
    expect([verdict.ok, said(verdict)]).toEqual([true, expected]);
  });

  test('are named again by a check that runs nothing, until they are gone', async () => {
    const repo = project({
      ...files,
      ...adapter({ name: 'all', command: ['true'] }, suite(['u/*', '!u/b'])),
    });
    expect(said(await repo.check())).toEqual([]);
    repo.write(unit('u/b', 'b'));
    await repo.check();
    expect(said(await repo.check())).toEqual(['question gate/stray-tests']);
    repo.remove('u/b/test');
    expect(said(await repo.check())).toEqual([]);
  });

  test.each([
    [['u/*'], []],
    [['!u/a', 'u/*', '!u/b'], ['fatal loosened/gate']],
    [['u/*', '!u/*'], ['fatal loosened/gate']],
  ])('`units` may lose an exclusion, and gain none: %j', async (units, expected) => {
    const repo = project(files);
    repo.write(adapter(suite(units)));
    expect(said(await repo.status({ base }))).toEqual(expected);
  });
});

describe('what a unit begins to use', () => {
  const manifest = (folder, more) =>
    json(`${folder}/package.json`, { name: `@x/${folder.slice(2)}`, ...more });
  const start = (gate = {}) =>
    project({
      ...json('package.json', { workspaces: ['u/*'] }),
      ...manifest('u/a'),
      ...manifest('u/b'),
      ...unit('u/a', 'a'),
      ...unit('u/b', 'b'),
      'u/a/old.js': "require('../b/b.js');",
      'v/c/c.py': '',
      'data/order.json': '{}',
      ...adapter({ ...suite(['u/*', 'v/*']), command: ['true'], ...gate }),
    });
  const byName = { 'u/a/new.js': "require('@x/b');" };
  const inParts = { 'v/c/c.py': 'Path(__file__).parents[2] / "data" / "order.json"' };

  test.each([
    [byName, 'u/b'],
    [{ 'u/a/new.js': "import '../b/b';" }, 'u/b'],
    [{ 'u/a/new.js': "import '../b/test/b.test.js';" }, 'u/b'],
    [inParts, 'data'],
    [{ 'v/c/c.go': 'filepath.Join("..", "..", "data")' }, 'data'],
  ])('is asked about if nothing says so: %j', async (edit, need) => {
    const repo = start();
    repo.write(edit);
    expect(await repo.check()).toMatchObject({
      ok: true,
      findings: [
        { rule: 'gate/undeclared-need', question: true, path: Object.keys(edit)[0], subjects: [need] },
      ],
    });
  });

  test('draws nothing if a file that used it only moves', async () => {
    const repo = start();
    repo.remove('u/a/old.js');
    repo.write({ 'u/a/src/moved.js': "require('../../b/b.js');" });
    expect(said(await repo.check())).toEqual([]);
  });

  test.each([
    ['the manifest names it', { ...byName, ...manifest('u/a', { dependencies: { '@x/b': '*' } }) }],
    ['`needs` names it', byName, { needs: { 'u/a': ['u/b'] } }],
    ['`needs` matches its files', inParts, { needs: ['data/*.json'] }],
    ['`files` reaches it', inParts, { files: ['**', '/data/**'] }],
    ['the workspace shares it', { 'u/a/new.js': "require('../../data/order.json');" }],
    ['it is a file at the top', { 'u/a/tsconfig.json': '{ "extends": "../../package.json" }' }],
    ['only a comment names it', { 'u/a/new.js': "/**\n * import { b } from '@x/b';\n */" }],
    ['its pieces stay in the unit', { 'u/a/test/new.js': "join(__dirname, '..', 'b');" }],
    ['the file used it before', { 'u/a/old.js': "require('../b/b.js'); // edited" }],
    ['the unit has its own', { ...inParts, 'v/c/data/own.json': '{}' }],
    ['it is no path of the project', { 'v/c/c.py': 'tmp_path / "data"; open("../../etc/passwd")' }],
  ])('draws nothing if %s', async (_, edit, gate = {}) => {
    const repo = start(gate);
    repo.write(edit);
    expect(said(await repo.check())).toEqual([]);
  });
});

describe('a package without the gate’s script', () => {
  const manifest = (folder, scripts, name = folder.slice(2)) =>
    json(`${folder}/package.json`, { name, scripts });
  const scripted = { test: 'node -e 0' };
  const start = (more = {}, command = ['npm', 'test']) =>
    project({
      ...manifest('u/a', scripted),
      ...manifest('u/b', scripted),
      ...adapter({ name: 'tests', units: 'u/*', command }),
      ...more,
    });
  const gateIn = async (repo, folder, options) =>
    (await repo.check({ units: [folder], ...options })).gates[0];

  test('passes with a note while it is new, and runs once it has the script', async () => {
    const repo = start();
    repo.write(manifest('u/types'));
    expect(await gateIn(repo, 'u/types')).toMatchObject({
      state: 'passed',
      findings: [{ rule: 'gate/no-script' }],
    });
    repo.commit();
    expect(await gateIn(repo, 'u/types')).toMatchObject({ state: 'passed', findings: [] });
    repo.write(manifest('u/types', { test: 'exit 1' }));
    expect(await gateIn(repo, 'u/types')).toMatchObject({ state: 'failed' });
  });

  test.each([
    ['it has tests', 'u/c', { ...manifest('u/c'), ...unit('u/c', 'c') }],
    ['it had the script', 'u/b', manifest('u/b', { spec: 'node -e 0' }, 'other')],
    ['it had the script under its old folder', 'u/c', manifest('u/c', {}, 'b'), 'u/b'],
    [
      'the project’s own command fails on it too',
      'u/c',
      { ...manifest('u/c'), ...manifest('.', { test: 'npm test --workspaces' }) },
    ],
  ])('fails if %s', async (_, folder, edit, removed = undefined) => {
    const repo = start();
    if (removed) repo.remove(removed);
    repo.write(edit);
    expect(await gateIn(repo, folder)).toMatchObject({ state: 'failed' });
  });

  test('fails if no unit has it', async () => {
    expect(await gateIn(start({}, ['npm', 'run', 'tset']), 'u/a')).toMatchObject({ state: 'failed' });
  });

  test('a pass after the commit that took the script away does not serve the branch', async () => {
    const repo = start();
    repo.git('checkout', '-qb', 'work');
    repo.write(manifest('u/b'));
    repo.commit();
    expect(await gateIn(repo, 'u/b')).toMatchObject({ state: 'passed' });
    expect(await gateIn(repo, 'u/b', { base })).toMatchObject({ state: 'failed' });
  });
});
