import { EMPTY_PROGRESS } from '@gatebench/progress';
import { ADAPTER_FILE, openProject } from '@gatebench/project';
import { expect, test } from 'vitest';
import { docx, paragraph } from '../../policy/test/documents.js';
import { token } from '../../policy/test/samples.js';
import { scanProject } from '../src/policy.js';
import { adapter, json, project } from './support.js';

const policy = { name: 'policy', policy: true };
const placesIn = ({ gates, findings = [] }) =>
  [...gates.flatMap((gate) => gate.findings), ...findings].map(({ path, rule }) => `${path} ${rule}`);

test.each([
  ['PROGRESS.yaml', `${EMPTY_PROGRESS}  - { id: a, title: ${token()} }\n`],
  ['PROGRESS.yaml', `theirs: ${token()}\n`],
  ['docs/.reviews/notes.md', token()],
  ['.reviews/theirs.json', JSON.stringify([token()])],
])('a token in %s is found', async (path, text) => {
  const repo = project({ ...adapter(policy), [path]: text });
  const verdict = await repo.check({ base: 'main' });
  expect([verdict.ok, placesIn(verdict)]).toEqual([false, [`${path} github-token`]]);
});

test('a project’s own files under harness/ are held to its rules, and its own PROGRESS.yaml reopens gates', async () => {
  const rules = [{ name: 'clients', words: ['Acme'] }];
  const repo = project({
    ...json(ADAPTER_FILE, { gates: [policy], policy: { rules } }),
    'harness/rig.js': 'Acme',
  });
  repo.write({ 'PROGRESS.yaml': 'client: Acme\n' });
  expect(placesIn(await repo.check())).toEqual(['PROGRESS.yaml clients', 'harness/rig.js clients']);
});

test('a damaged document is named at every check, until it is mended', async () => {
  const sound = docx(paragraph('The plan.'));
  const repo = project({ ...adapter(policy), 'a.docx': sound.subarray(0, -60), 'a.png': Buffer.alloc(8) });
  for (const _ of [1, 2]) {
    const verdict = await repo.check();
    expect([verdict.ok, verdict.gates[0].cached, placesIn(verdict)]).toEqual([
      true,
      false,
      ['a.docx policy/unread'],
    ]);
  }
  repo.write({ 'a.docx': sound });
  expect(placesIn(await repo.check())).toEqual([]);
});

test('from a commit hook, what is staged is scanned', async () => {
  const repo = project({ ...adapter(policy), 'src/b': 'clean' });
  repo.write({ 'src/a': token() });
  repo.git('add', 'src/a');
  repo.write({ 'src/a': 'clean' });
  const index = '.git/index';
  expect((await repo.check()).ok).toBe(true);
  expect(placesIn(await repo.check({ index }))).toEqual(['src/a github-token']);

  repo.write({ 'src/b': token() });
  const { findings } = await scanProject(await openProject(repo.root), { index });
  expect(findings.map(({ path }) => path)).toEqual(['src/a']);
});

test.each([
  ['src/calc.js', "require('./lib/round.js');", 'src/lib/round.js', true],
  ['app/calc.py', 'from app.lib import round', 'app/lib/round.py', true],
  ['src/calc.js', "require('./dist/round.js');", 'src/dist/round.js', true],
  ['src/calc.js', "require('./lib/rates.json');", 'src/lib/rates.json', true],
  ['src/calc.js', "require('../p/dist/round.js');", 'p/dist/round.js', false],
  ['src/calc.js', '// Sums.', 'src/lib/round.js', false],
  ['src/calc.js', "require('../dist/round.js');", 'dist/round.js', false],
])('%s with `%s`, beside the ignored %s: asked is %s', async (path, text, ignored, isAsked) => {
  const repo = project({
    '.gitignore': 'harness/evidence\nlib/\ndist/\n',
    'p/package.json': '{}',
    [path]: '',
    ...adapter({ name: 'tests', command: ['true'] }, { name: 'honest', integrity: { gate: 'tests' } }),
  });
  repo.write({ [path]: text, [ignored]: '' });
  const [tests] = (await repo.check({ until: 'tests' })).gates;
  expect(tests.findings).toMatchObject(isAsked ? [{ question: true, path, subjects: [ignored] }] : []);
  expect((await repo.check({ until: 'tests' })).gates[0].cached).toBe(!isAsked);
});

test('a change to committed source is named when a gate leaves its folder out as output', async () => {
  const files = ['**', '!coverage/**', '!**/target/**', 'coverage/seen.js'];
  const repo = project({
    ...adapter({ name: 'tests', command: ['true'], files }),
    ...{ 'coverage/plans.js': '', 'coverage/seen.js': '', 'a/target/CACHEDIR.TAG': '' },
  });
  expect(placesIn(await repo.check())).toEqual([]);
  repo.write({ 'coverage/plans.js': '1', 'coverage/seen.js': '1', 'a/target/CACHEDIR.TAG': '1' });
  expect(await repo.check()).toMatchObject({
    ok: true,
    findings: [{ rule: 'gate/hidden-source', subjects: ['coverage/plans.js'] }],
  });
});

test('a gate may name several reports: each is read, and none reopens it', async () => {
  const report = (name) => `echo '<testsuite><testcase name="${name}"/></testsuite>' > ${name}.xml`;
  const command = ['sh', '-c', `${report('one')}; ${report('two')}`];
  const repo = project(adapter({ name: 'tests', command, junit: ['one.xml', './two.xml'] }));
  expect(JSON.stringify((await repo.check()).gates)).toContain('2 tests');
  repo.remove('two.xml');
  expect((await repo.status()).ok).toBe(true);
});

test('a known failure under a mistyped gate is named beside the red gate', async () => {
  const repo = project({
    ...adapter({ name: 'tests', command: ['false'] }),
    'harness/adapter/known-failures.yaml': 'failures: [{ gate: Tests, test: a }, { gate: tests, test: b }]',
  });
  expect((await repo.check()).findings).toMatchObject([
    { message: expect.stringContaining('"Tests"'), fix: expect.stringContaining('"tests"') },
  ]);
});
