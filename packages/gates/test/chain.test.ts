import { cpSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { openSealed } from '@gatebench/base';
import { describe, expect, test, vi } from 'vitest';
import { tempDir } from '#testing';
import { openChain } from '../src/index.js';
import { fail, pass, rig, states } from './support.js';

const unlessBad = (path) => (_, dir) => (dir.read(path) === 'bad' ? fail : pass);

test('a pass is earned once, survives a touch, and is reopened by an edit, an addition or a removal', async () => {
  const project = rig({ 'src/a': '1', 'src/b': '1', other: '' }, [{ name: 'g', files: ['src/**'] }]);
  expect((await project.status()).gates[0]).toMatchObject({ state: 'open', files: 2, changed: [] });
  expect((await project.check()).gates[0]).toMatchObject({ state: 'passed', cached: false });
  utimesSync(project.path('src/a'), 5, 5);
  project.write({ other: 'changed' });
  expect(await project.check()).toMatchObject({ ok: true, gates: [{ cached: true }] });
  expect(project.ran).toEqual([]);

  project.write({ 'src/a': '2', 'src/c': '' });
  project.remove('src/b');
  const changed = [
    { path: 'src/a', change: 'edited' },
    { path: 'src/b', change: 'removed' },
    { path: 'src/c', change: 'added' },
  ];
  expect(await project.status()).toMatchObject({ ok: false, gates: [{ state: 'open', changed }] });
  expect((await project.check()).gates[0]).toMatchObject({ state: 'passed', cached: false, changed });
});

test('an incomplete pass is asked for again, and its trials are in the verdict', async () => {
  const trials = [{ label: 'the earlier tests', durationMs: 5 }];
  const project = rig({ a: '' }, [{ name: 'g', check: () => ({ ...pass, incomplete: true, trials }) }]);
  expect(await project.check()).toMatchObject({ ok: true, gates: [{ trials }] });
  await project.check();
  expect(project.ran).toEqual(['g']);
});

test('a blocked gate keeps its receipt, and a failed one always runs again', async () => {
  const project = rig({ a: 'good', b: '' }, [
    { name: 'first', files: ['a'], check: unlessBad('a') },
    { name: 'second', files: ['b'] },
  ]);
  await project.check();
  project.write({ a: 'bad' });
  expect(states(await project.check())).toEqual(['failed', 'blocked']);
  expect(states(await project.status())).toEqual(['failed', 'blocked']);
  await project.check();
  expect(project.ran).toEqual(['first']);
  project.write({ a: 'good again' });
  expect(states(await project.check())).toEqual(['passed', 'passed']);
  expect(project.ran).toEqual(['first']);
});

test('a new version or a changed input reopens the gate', async () => {
  const gate = { name: 'g', files: ['a'], inputs: ['rules'] };
  const project = rig({ a: '', rules: '1' }, [gate]);
  await project.check();
  const redefined = await (await project.open([{ ...gate, version: '2' }])).status();
  expect(redefined.gates[0]).toMatchObject({ state: 'open', reason: 'its definition changed' });
  project.write({ rules: '2' });
  expect((await project.status()).gates[0]).toMatchObject({ state: 'open', changed: [{ path: 'rules' }] });
});

test('a file that only stops or starts being an input is not called removed or added', async () => {
  const project = rig({ old: '', new: '' }, [{ name: 'g', inputs: ['old'] }]);
  await project.check();
  const moved = await (await project.open([{ name: 'g', inputs: ['new'] }])).status();
  expect(moved.gates[0]).toMatchObject({ state: 'open', changed: [] });
});

test('a listed variable reopens it from unset to empty to set, and its value is not stored', async () => {
  const project = rig({ a: '' }, [{ name: 'g', env: ['MODE_UNDER_TEST'] }]);
  for (const value of [undefined, '', 'plain-to-see']) {
    vi.stubEnv('MODE_UNDER_TEST', value);
    await project.check();
    expect(project.ran).toEqual(['g']);
  }
  for (const name of readdirSync(project.path('harness/evidence/receipts'))) {
    expect(project.read(`harness/evidence/receipts/${name}`)).not.toContain('plain-to-see');
  }
});

test.each([
  ['has no version', { version: undefined }, {}],
  ['has cache: false', { cache: false }, {}],
  ['is run fresh', {}, { fresh: true }],
])('a gate that %s runs every time, once', async (_, gate, options) => {
  const project = rig({ a: '' }, [{ name: 'g', ...gate }]);
  await project.check(options);
  expect((await project.check(options)).ok).toBe(true);
  expect(project.ran).toEqual(['g']);
});

test('a fresh failure replaces the pass', async () => {
  let outcome = pass;
  const project = rig({ a: '' }, [{ name: 'g', check: () => outcome }]);
  await project.check();
  outcome = fail;
  await project.check({ fresh: true });
  expect(states(await project.status())).toEqual(['failed']);
});

test('after a failure, a check that reads only `changed` is given every file', async () => {
  const seen = [];
  const check = (context, dir) => {
    seen.push([context.changed.map(({ path }) => path).join(), context.previous?.changed.length]);
    return unlessBad('a')(context, dir);
  };
  const project = rig({ a: '', b: '' }, [{ name: 'g', check }]);
  for (const edit of [{}, { a: 'bad' }, { b: '2' }]) {
    project.write(edit);
    await project.check();
  }
  expect(seen).toEqual([
    ['a,b', undefined],
    ['a', 1],
    ['a,b', 1],
  ]);
});

describe('never a false green', () => {
  test.each([
    ['throws', () => Promise.reject(new Error('boom')), 'errored'],
    ['returns nothing', () => undefined, 'errored'],
    ['returns true', () => true, 'errored'],
    ['misspells its status', () => ({ status: 'passed', findings: [] }), 'errored'],
    ['passes beside a fatal finding', () => ({ ...fail, status: 'pass' }), 'failed'],
  ])('a check that %s', async (_, check, state) => {
    expect(await rig({ a: '' }, [{ name: 'g', check }]).check()).toMatchObject({
      ok: false,
      gates: [{ state }],
    });
  });

  test.each([
    [{ files: ['nothing/**'] }, 'gate/no-files'],
    [{ units: 'nothing/*' }, 'gate/no-units'],
  ])('a gate with %j is refused without being run', async (gate, rule) => {
    const project = rig({ a: '' }, [{ name: 'g', ...gate }]);
    expect((await project.check()).gates).toMatchObject([{ state: 'errored', findings: [{ rule }] }]);
    expect(project.ran).toEqual([]);
  });

  test('a chain with no gates, or two of one name, is refused', async () => {
    await expect(openChain({ root: '.', gates: [] })).rejects.toThrow('no gates');
    await expect(rig({}, [{ name: 'g' }, { name: 'g' }]).open()).rejects.toThrow('two gates');
  });

  test('an edited or cut-off receipt counts as absent', async () => {
    const project = rig({ a: '' }, [{ name: 'g', check: () => fail }]);
    await project.check();
    const folder = 'harness/evidence/receipts';
    const path = `${folder}/${readdirSync(project.path(folder)).find((name) => !name.includes('.'))}`;
    const text = readFileSync(project.path(path), 'utf8');
    for (const forged of [text.replace('"fail"', '"pass"'), text.slice(0, -9), '']) {
      project.write({ [path]: forged });
      expect(states(await project.status())).toEqual(['open']);
    }
  });

  test('a sealed receipt or stat cache of the wrong shape counts as absent', async () => {
    const project = rig({ a: '' }, [{ name: 'g' }]);
    await project.check();
    const store = openSealed(project.path('harness/evidence'), 1);
    const name = `receipts/${readdirSync(project.path('harness/evidence/receipts')).sort()[0]}`;
    const receipt = store.read(name);
    for (const body of ['', '\x01\0\0\0 short', 'any four bytes are a huge count']) {
      store.writeBytes('stat-cache', Buffer.from(body));
      expect(states(await project.status())).toEqual(['passed']);
    }
    const changes = [{ env: null }, { outcome: null }, { outcome: { status: 'pass' } }];
    for (const body of ['{', 'null', ...changes.map((change) => JSON.stringify({ ...receipt, ...change }))]) {
      store.writeBytes(name, Buffer.from(body));
      expect(states(await project.status())).toEqual(['open']);
    }
  });

  test('a receipt copied from another project, or sealed by another user, counts as absent', async () => {
    const [earned, copy] = [rig({ a: '' }, [{ name: 'g' }]), rig({ a: '' }, [{ name: 'g' }])];
    await earned.check();
    cpSync(earned.path('harness'), copy.path('harness'), { recursive: true });
    expect(states(await copy.status())).toEqual(['open']);
    vi.stubEnv('XDG_STATE_HOME', tempDir().root);
    expect(states(await earned.status())).toEqual(['open']);
  });

  test('with nowhere to keep a key, everything runs and can pass', async () => {
    vi.stubEnv('XDG_STATE_HOME', tempDir({ file: '' }).path('file'));
    const project = rig({ a: '' }, [{ name: 'g' }]);
    await project.check();
    expect((await project.check()).ok).toBe(true);
    expect(project.ran).toEqual(['g']);
  });
});

describe('files that move', () => {
  const writes = (path, text) => (_, dir) => {
    dir.write({ [path]: text ?? String(Math.random()) });
    return pass;
  };

  test('a formatter runs once more, and earns the gate on the files that it left', async () => {
    const project = rig({ a: 'untidy' }, [{ name: 'g', check: writes('a', 'tidy') }]);
    expect((await project.check()).ok).toBe(true);
    expect(project.ran).toEqual(['g', 'g']);
    expect((await project.status()).ok).toBe(true);
  });

  test('a check that rewrites a file every time is errored, and the file is named', async () => {
    const project = rig({ a: '', stamp: '' }, [{ name: 'g', check: writes('stamp') }]);
    const [gate] = (await project.check()).gates;
    expect(gate).toMatchObject({
      state: 'errored',
      findings: [{ message: expect.stringContaining(': stamp.') }],
    });
    expect((await project.status()).ok).toBe(false);
  });

  test('if a later gate changes an earlier one’s files, the chain repeats', async () => {
    const project = rig({ a: 'good', b: '' }, [
      { name: 'early', files: ['a'], check: unlessBad('a') },
      { name: 'late', files: ['b'], check: writes('a', 'bad') },
    ]);
    expect(states(await project.check())).toEqual(['failed', 'blocked']);
    expect(project.ran).toEqual(['early', 'late', 'early']);
  });

  test('it repeats only once', async () => {
    const project = rig({ a: '', b: '' }, [
      { name: 'early', files: ['a'], check: writes('b') },
      { name: 'late', files: ['b'], check: writes('a') },
    ]);
    expect((await project.check()).gates[0]).toMatchObject({
      state: 'errored',
      findings: [{ rule: 'gate/files-moved' }],
    });
    expect(project.ran).toEqual(['early', 'late', 'early', 'late']);
  });
});

describe('units', () => {
  const make = () =>
    rig({ 'r/a/x': 'bad', 'r/b/x': 'good', lib: '', top: '' }, [
      { name: 'root', files: ['top'] },
      {
        name: 'one',
        units: 'r/*',
        files: ['x', '/lib'],
        check: ({ unit }, dir) => unlessBad(`${unit}/x`)(0, dir),
      },
      { name: 'two', units: 'r/*' },
      { name: 'last', files: ['top'] },
    ]);

  test('a unit waits for the root and itself; the root waits for every unit', async () => {
    expect(states(await make().check())).toEqual([
      'passed',
      'failed',
      'passed',
      'blocked',
      'passed',
      'blocked',
    ]);
  });

  test('a run can be limited to named units, to touched ones, or to the first gates', async () => {
    const project = make();
    const units = async (scope) => (await project.status(scope)).gates.map((gate) => gate.unit).join();
    expect((await project.check({ units: ['r/b'] })).ok).toBe(true);
    expect(await units({ touching: ['r/a/deleted'] })).toBe('.,r/a,r/a,.');
    expect(await units({ touching: ['lib'] })).toBe('.,r/a,r/b,r/a,r/b,.');
    expect(await units({ touching: [] })).toBe('.,.');
    expect(await units({ until: 'one' })).toBe('.,r/a,r/b');
    await expect(project.check({ units: ['r/c'] })).rejects.toThrow('use one of r/a, r/b');
    await expect(project.check({ until: 'three' })).rejects.toThrow('no gate is named "three"');
  });
});

test('a stopped run keeps what it earned, even if a check ignores the signal', async () => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort());
  const project = rig({ a: '' }, [{ name: 'first' }, { name: 'second', check: hang }, { name: 'third' }]);
  expect(states(await project.check({ signal: controller.signal }))).toEqual([
    'passed',
    'errored',
    'blocked',
  ]);
  expect(states(await project.status())).toEqual(['passed', 'open', 'blocked']);
});

test('two runs at once run the check once', async () => {
  const project = rig({ a: '' }, [{ name: 'g' }]);
  const verdicts = await Promise.all([project.check(), project.check()]);
  expect(verdicts.map((verdict) => verdict.ok)).toEqual([true, true]);
  expect(project.ran).toEqual(['g']);
});
