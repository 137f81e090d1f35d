import { wire } from '@gatebench/hosts/settings';
import { matcher } from '@gatebench/manifest/internal';
import { ADAPTER_FILE, openProject } from '@gatebench/project';
import { parseAdapter } from '@gatebench/project/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { coversAll } from '../../project/src/kinds/covers.js';
import { checkProject, projectStatus } from '../src/index.js';
import { loosenedAdapter } from '../src/rules/adapter.js';

const tests = { name: 'tests', command: ['true'], files: ['src/**', 'test/**'], env: ['MODE'] };
const log = { name: 'log', file: 'LOG.md', contains: 'New' };
const base = { retries: 2, sandbox: 'auto', check_after: 'step', gates: [tests, log] };
const withTests = (keys) => ({ gates: [{ ...tests, ...keys }, log] });

function loosened(edit, before = base) {
  const [old, now] = [before, { ...before, ...edit }].map((adapter) =>
    parseAdapter(Buffer.from(JSON.stringify(adapter))),
  );
  return loosenedAdapter(old, now).map(({ message }) => message);
}

test.each([
  [{ gates: [log] }, 'the gate "tests" was removed'],
  [withTests({ command: ['echo'] }), 'command was ["true"] and is now ["echo"]'],
  [withTests({ expect_exit: 1 }), 'expect_exit'],
  [withTests({ reruns: 3 }), 'reruns'],
  [withTests({ files: ['src/**'] }), 'files'],
  [withTests({ files: ['**', '!src/hard.ts'] }), 'files'],
  [withTests({ units: 'easy' }), 'units'],
  [withTests({ env: undefined }), 'env'],
  [withTests({ network: true }), 'network'],
  [withTests({ sandbox: false }), 'sandbox'],
  [{ gates: [tests, { ...log, contains: 'N' }] }, 'contains'],
  [{ sandbox: false }, 'sandbox'],
  [{ retries: 0 }, 'retries was 2 and is now 0'],
  [{ check_after: 'turn' }, 'check_after'],
  [{ hold_until: 'tests' }, 'no longer holds a stop to the gate "log"'],
])('%j is looser', (edit, words) => {
  expect(loosened(edit)[0]).toContain(words);
});

test('moving a gate behind hold_until is looser', () => {
  expect(loosened({ gates: [log, tests] }, { ...base, hold_until: 'log' })).toHaveLength(1);
});

test('the tests gate may be renamed, but the integrity gate may not be left watching a decoy', () => {
  const honest = (gate) => ({ name: 'honest', integrity: { gate } });
  const before = { gates: [tests, honest('tests')] };
  const real = { ...tests, name: 'real' };
  expect(loosened({ gates: [real, honest('real')] }, before)).toEqual([]);
  expect(loosened({ gates: [real, { name: 'tests', command: ['echo'] }, honest('tests')] }, before)).toEqual([
    'the gate "honest" now watches another run of the tests',
  ]);
});

test.each([
  { gates: [tests, log, { name: 'more', file: 'x' }] },
  { gates: [log, { ...tests, name: 'renamed' }] },
  withTests({ files: undefined }),
  withTests({ files: ['./src/', 'test', 'docs/**'] }),
  withTests({ cache: false, timeout: '1m', junit: 'out.xml', env: ['MODE', 'TZ'], expect_exit: 0 }),
  { retries: 3, sandbox: true, hold_until: 'log' },
])('%j is not', (edit) => {
  expect(loosened(edit)).toEqual([]);
});

test('coversAll says yes only if no path is lost', () => {
  const glob = fc.constantFrom(
    '**',
    'a',
    'a/**',
    'a/*',
    'a/*/**',
    'a/b',
    'a/b/**',
    '**/*.x',
    '**/b',
    'c/',
    '*',
  );
  const list = fc.array(
    fc.tuple(fc.constantFrom('', '', '!'), glob).map((parts) => parts.join('')),
    { minLength: 1, maxLength: 4 },
  );
  const paths = ['f', 'f.x', 'a/f', 'a/f.x', 'a/b/f', 'a/b/f.x', 'a/d/f', 'c/f', 'c/b/f'];
  const isSound = (after, before) =>
    !coversAll(after, before) || paths.filter(matcher(before)).every(matcher(after));
  fc.assert(
    fc.property(list, list, (after, before) => isSound(after, before) && coversAll(before, before)),
    { seed: 1, numRuns: 2000 },
  );
});

describe('against a base', () => {
  const CHECK = 'harness/adapter/checks/strict';
  const adapter = (...gates) => ({ [ADAPTER_FILE]: JSON.stringify({ gates }) });
  const strict = { name: 'strict', command: [CHECK] };

  function branch(files = {}) {
    const repo = tempRepo({
      ...adapter(strict),
      [CHECK]: '#!/bin/sh\ngrep -q good a\n',
      a: 'good',
      ...files,
    });
    repo.git('switch', '-qc', 'work');
    const check = async (options) =>
      checkProject(await openProject(repo.root), { base: 'main', fresh: true, ...options });
    return { ...repo, check };
  }

  test('the base’s gates and checks still run, beside those that the branch added', async () => {
    const repo = branch();
    repo.write({ ...adapter({ name: 'added', file: 'a' }), [CHECK]: '#!/bin/sh\n', a: 'bad' });
    repo.commit();
    const verdict = await repo.check();
    expect(verdict.gates).toMatchObject([{ name: 'strict', state: 'failed' }, { name: 'added' }]);
    expect(verdict.loosened.map(({ path }) => path)).toEqual([ADAPTER_FILE, CHECK]);
  });

  test('a digest accepts one loosening of exact bytes, for one run', async () => {
    const repo = branch();
    repo.write({ [CHECK]: '#!/bin/sh\n' });
    const refused = await repo.check();
    expect(refused).toMatchObject({ ok: false, gates: [{ state: 'passed' }] });
    const accept = [refused.approvable[0].digest];
    expect(await repo.check({ accept })).toMatchObject({
      ok: true,
      loosened: [],
      findings: [{ severity: 'warn' }],
    });
    expect((await repo.check({ fresh: false })).ok).toBe(false);
    repo.write({ [CHECK]: '#!/bin/sh\n# more\n' });
    expect((await repo.check({ accept, fresh: false })).ok).toBe(false);
    repo.git('checkout', CHECK);
    expect((await repo.check({ fresh: false })).ok).toBe(true);
  });

  const MAKE =
    '.PHONY: check\ncheck: lint\n\t@node harness/core/gatebench check\n\nlint:\n\ttrue\n\nstyle:\n\truff check docs\n';
  const scripts = (lint, rest) => ({
    'package.json': JSON.stringify({ scripts: { lint, js: 'eslint test', test: 'jest', ...rest } }),
  });
  const wiredGates = [
    { name: 'lint', command: ['npm', 'run', 'lint'] },
    { name: 'style', command: ['make', 'style'] },
    { name: 'links', command: ['sh', 'scripts/links.sh'] },
    { name: 'runs', command: ['python3', 'report.py'] },
    strict,
  ];
  const reporting = (junit) => adapter(...wiredGates, { name: 'new', command: ['true'], junit });
  const wired = {
    ...adapter(...wiredGates),
    ...scripts('npm run js'),
    'scripts/links.sh': 'true',
    'report.py': '',
    [CHECK]: '#!/bin/sh\n',
    [`${CHECK}-lib`]: '',
    'harness/core/gatebench': 'judge()',
    Makefile: MAKE,
    '.claude/settings.json': wire('claude', 'gatebench', undefined),
  };

  test.each([
    [{ Makefile: MAKE.replace('\t@', '\t-@') }, ['loosened/check-target']],
    [{ Makefile: `${MAKE}check:\n\ttrue\n` }, ['loosened/check-target']],
    [{ Makefile: `.IGNORE:\n${MAKE}` }, ['loosened/check', 'loosened/check-target']],
    [{ GNUmakefile: 'check:\n' }, ['loosened/check', 'loosened/check-target']],
    [{ Makefile: `${MAKE}check: docs\ndocs:\n\ttrue\n` }, []],
    [{ '.claude/settings.json': '{}' }, ['loosened/hooks']],
    [scripts('npm run js && tsc --noEmit'), []],
    [scripts('npm run js && tsc || true'), ['loosened/check']],
    [scripts('exit 0'), ['loosened/check']],
    [scripts('npm run js', { js: 'true' }), ['loosened/check']],
    [scripts('npm run js', { build: 'tsc', test: 'vitest' }), []],
    [{ Makefile: MAKE.replace('.PHONY: check', '') }, ['loosened/check-target']],
    [{ Makefile: MAKE.replace('ruff check', 'ls') }, ['loosened/check']],
    [{ 'scripts/links.sh': 'exit 0' }, ['loosened/check']],
    [{ 'report.py': 'print(1)' }, []],
    [{ [`${CHECK}-lib`]: 'exit 0' }, ['loosened/check']],
    [{ 'harness/core/gatebench': '' }, ['loosened/runtime']],
    [reporting('src/**'), ['loosened/gate']],
    [reporting('a'), ['loosened/gate']],
    [reporting('out/junit.xml'), []],
    [reporting(['out/a.xml', 'out/b.xml']), []],
    [reporting(['out/a.xml', 'src/**']), ['loosened/gate']],
  ])('the edit %j gives %j', async (edit, rules) => {
    const repo = branch(wired);
    repo.write(edit);
    const verdict = await projectStatus(await openProject(repo.root), { base: 'main' });
    expect(verdict.loosened.map(({ rule }) => rule)).toEqual(rules);
  });

  test('a makefile that no gate uses may be deleted', async () => {
    const repo = branch({ ...adapter({ name: 'a', file: 'a' }), Makefile: MAKE });
    repo.remove('Makefile');
    expect((await repo.check()).loosened).toEqual([]);
  });

  describe('a whole adapter', () => {
    const RUBRIC = 'harness/adapter/rubric.md';
    const BASELINE = 'harness/adapter/policy-baseline';
    const review = { name: 'review', rubric: { file: RUBRIC }, reviewer: 'judge' };
    const words = { name: 'clients', words: ['Acme', 'Initech'] };
    const rules = [
      words,
      { name: 'listed', words_file: 'words.txt' },
      { name: 'todo', pattern: 'TODO' },
      { name: 'own', run: [CHECK] },
    ];
    const allow = [{ rule: 'todo', files: ['notes/**'], reason: 'drafts' }];
    const whole = ({ policy, ...keys } = {}) => ({
      [ADAPTER_FILE]: JSON.stringify({
        gates: [{ name: 'policy', policy: true }, review],
        policy: { rules, allow, ...policy },
        worker: 'small',
        models: { judge: { command: ['judge'], model: 'big' } },
        ...keys,
      }),
    });
    const withRule = (rule) =>
      whole({ policy: { rules: rules.map((each) => (each.name === rule.name ? rule : each)) } });
    const excusing = {
      [BASELINE]: JSON.stringify({
        version: 1,
        findings: [{ path: 'a', rule: 'todo', fingerprints: ['0000-00'] }],
      }),
    };

    test.each([
      ['"clients" was removed', whole({ policy: { rules: rules.slice(1) } })],
      ['no longer bans "initech"', withRule({ ...words, words: ['Acme'] })],
      ['now only warns', withRule({ ...words, severity: 'warn' })],
      ['covers other files', withRule({ ...words, files: ['docs/**'] })],
      ['has another pattern', withRule({ name: 'todo', pattern: 'TODO!' })],
      ['runs another command', withRule({ name: 'own', run: ['true'] })],
      ['no longer bans "globex"', { 'words.txt': 'Hooli\n' }],
      ['the pack "pii" was switched off', whole({ policy: { packs: ['secrets'] } })],
      [
        '"todo" is now allowed everywhere',
        whole({ policy: { allow: [{ rule: 'todo', reason: 'drafts' }] } }),
      ],
      ['the baseline excuses 1 more finding', excusing],
      ['"policy" is judged by this file', { [CHECK]: '#!/bin/sh\n' }],
      ['"review" is judged by this file', { [RUBRIC]: '- It exists.\n' }],
      [
        'min_score',
        whole({
          gates: [
            { name: 'policy', policy: true },
            { ...review, min_score: 1 },
          ],
        }),
      ],
      ['model was', whole({ models: { judge: { command: ['yes'], model: 'big' } } })],
      [undefined, whole({ policy: { rules: [...rules, { name: 'more', pattern: 'FIXME' }], allow: [] } })],
      [undefined, { 'words.txt': 'Globex\nHooli\nUmbrella\n', [`${CHECK}-new`]: '#!/bin/sh\n' }],
    ])('loosened: %s', async (said, edit) => {
      const repo = branch({ ...whole(), 'words.txt': 'Globex\nHooli\n', [RUBRIC]: '- It gives a date.\n' });
      repo.write(edit);
      const { loosened } = await projectStatus(await openProject(repo.root), { base: 'main' });
      expect(loosened.map(({ message }) => message)).toEqual(said ? [expect.stringContaining(said)] : []);
    });
  });

  test('a base whose adapter cannot be read leaves the branch red until that is accepted', async () => {
    const repo = branch({ [ADAPTER_FILE]: 'gates: [' });
    repo.write(adapter(strict));
    const { ok, loosened, approvable } = await repo.check();
    expect([ok, loosened[0].message]).toEqual([false, expect.stringContaining('cannot be read')]);
    expect((await repo.check({ accept: [approvable[0].digest] })).ok).toBe(true);
  });

  test('only the units that the branch changed are judged', async () => {
    const repo = branch({ ...adapter({ name: 'each', units: 'u/*', file: 'ok' }), 'u/old/x': '' });
    repo.write({ 'u/new/ok': 'yes' });
    expect(await repo.check()).toMatchObject({ ok: true, gates: [{ unit: 'u/new' }] });
  });

  test('a base with no adapter leaves the branch its own, and that is said', async () => {
    const repo = tempRepo({ a: 'x' });
    repo.write(adapter({ name: 'a', file: 'a' }));
    expect(await checkProject(await openProject(repo.root), { base: 'main' })).toMatchObject({
      ok: true,
      findings: [{ rule: 'base/no-adapter', severity: 'warn' }],
    });
  });
});
