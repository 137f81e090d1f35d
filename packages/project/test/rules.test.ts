import { wire } from '@gatebench/hosts/settings';
import { matcher } from '@gatebench/manifest/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { coversAll } from '../src/covers.js';
import { ADAPTER_FILE, checkProject, openProject, projectStatus } from '../src/index.js';
import { parseAdapter } from '../src/internal.js';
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

  const MAKE = 'check: lint\n\t@node harness/core/gatebench check\n\nlint:\n\ttrue\n';
  const scripts = (lint, rest) => ({ 'package.json': JSON.stringify({ scripts: { lint, ...rest } }) });
  const wired = {
    ...adapter({ name: 'lint', command: ['npm', 'run', 'lint'] }, { name: 'first', file: 'a' }),
    ...scripts('true'),
    Makefile: MAKE,
    '.claude/settings.json': wire('claude', 'gatebench', undefined),
  };

  test.each([
    [{ Makefile: MAKE.replace('\t@', '\t-@') }, ['loosened/check-target']],
    [{ Makefile: `${MAKE}check:\n\ttrue\n` }, ['loosened/check-target']],
    [{ Makefile: `.IGNORE:\n${MAKE}` }, ['loosened/check-target']],
    [{ GNUmakefile: 'check:\n' }, ['loosened/check-target']],
    [{ Makefile: `${MAKE}check: docs\ndocs:\n\ttrue\n` }, []],
    [{ '.claude/settings.json': '{}' }, ['loosened/hooks']],
    [scripts('exit 0'), ['loosened/check']],
    [scripts('true', { build: 'tsc' }), []],
  ])('the edit %j gives %j', async (edit, rules) => {
    const repo = branch(wired);
    repo.write(edit);
    const verdict = await projectStatus(await openProject(repo.root), { base: 'main' });
    expect(verdict.loosened.map(({ rule }) => rule)).toEqual(rules);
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
