import { describe, expect, test } from 'vitest';
import { abText, loadAbReport, mergeReports } from '../src/index.js';
import { bench, completion, planText, turnOf } from './bench.js';

const DOWN = { status: 400, body: { error: { message: 'out of order' } } };

describe('scoring', () => {
  test('each arm ships, is held or is escalated, and the oracle grades what ships', async () => {
    const drafts = {
      clean: () => 'answer',
      mended: ({ told }) => (told ? 'answer' : 'very rude answer'),
      lucky: ({ retry }) => (retry === 2 ? 'answer' : 'very rude answer'),
      emptied: ({ told }) => (told ? '' : 'very rude answer'),
      'held-though-good': () => 'rude answer',
    };
    const repo = await bench(Object.keys(drafts), (turn) => drafts[turn.task](turn), { blind_arm: true });
    const { report, summary } = await repo.ab();

    const only = (endings) => Object.keys(endings).find((ending) => endings[ending] === 1);
    expect(summary.cases.map((row) => [row.case, ...[row.off, row.on, row.blind].map(only)])).toEqual([
      ['clean', 'good', 'good', 'good'],
      ['mended', 'bad', 'good', 'escalated'],
      ['lucky', 'bad', 'good', 'good'],
      ['emptied', 'bad', 'bad', 'escalated'],
      ['held-though-good', 'good', 'escalated', 'escalated'],
    ]);
    expect(summary).toMatchObject({
      result: 'not-met',
      onVersusOff: { mcnemar: { b: 1, c: 2 } },
      onVersusBlind: { mcnemar: { b: 0, c: 1 } },
      agreement: { bothPass: 4, onlyGatesPass: 1, onlyOraclePasses: 5, bothFail: 9 },
      usage: { calls: 19, inputTokens: 19_000, outputTokens: 950, costUsd: 19 },
    });
    expect(summary.arms.map(({ usage }) => usage.calls)).toEqual([5, 11, 13]);
    expect(loadAbReport(repo.path('ab_report.json'))).toEqual(report);
    for (const { raw } of repo.requests) expect(raw).not.toContain('ORACLE');
  });

  test('the gates cannot see the key', async () => {
    const files = { 'harness/adapter/polite': '#!/bin/sh\n! test -e key.txt\n' };
    const { summary } = await (await bench(['a'], () => 'answer', {}, files)).ab();
    expect(summary.cases[0].on.good).toBe(1);
  });

  test('a draft that was cut off is scored, and repeats get different seeds', async () => {
    const repo = await bench(['a'], () => completion('answ', { finish_reason: 'length' }), { repeats: 2 });
    const { report, summary } = await repo.ab();
    expect(report.trials[0].first).toMatchObject({ draft: 'answ', cutOff: true });
    expect(summary.cases[0].off.bad).toBe(2);
    expect(new Set(repo.requests.map(({ body }) => body.seed)).size).toBe(2);
  });

  test('an oracle that passes an empty draft, or cannot run, is refused before any call', async () => {
    for (const [exit, message] of [
      [0, 'passes an empty draft'],
      [7, 'the oracle did not run'],
    ]) {
      const repo = await bench(
        ['a'],
        () => 'answer',
        {},
        { 'harness/adapter/oracle': `#!/bin/sh\nexit ${exit}\n` },
      );
      await expect(repo.ab()).rejects.toThrow(message);
      expect(repo.requests).toEqual([]);
    }
  });
});

describe('failures', () => {
  test('a failed call or oracle is reported and not scored, and the next run asks only for what is missing', async () => {
    let isDown = true;
    const repo = await bench(['a', 'b', 'c'], ({ task, retry }) => {
      if (task === 'c') return 'crash';
      if (retry === 0) return 'very rude answer';
      return task === 'b' && isDown ? DOWN : 'answer';
    });
    const { report, summary } = await repo.ab();
    expect(summary).toMatchObject({ result: 'incomplete', scored: 1, onVersusOff: { pairs: 1 } });
    expect(abText(report)).toMatch(/Not scored \(b #1\): the model call failed: .*out of order/);
    expect(abText(report)).toMatch(/Not scored \(c #1\): the oracle did not run/);

    isDown = false;
    repo.requests.length = 0;
    expect((await repo.ab()).summary).toMatchObject({ scored: 2, usage: { calls: 5 } });
    expect(repo.requests.map(turnOf)).toEqual([{ task: 'b', retry: 1, told: true }]);
  });

  test('a model that never answers stops the run early, and leaves no report', async () => {
    const repo = await bench(['a'], () => DOWN, { repeats: 30 });
    await expect(repo.ab({ jobs: 1 })).rejects.toThrow(/no trial could be scored: .*out of order/);
    expect([repo.requests.length, repo.exists('ab_report.json')]).toEqual([5, false]);
  });

  test('a gate whose program is missing is not held against the draft', async () => {
    const repo = await bench(['a'], () => 'answer');
    const path = 'harness/adapter/adapter.yaml';
    repo.write({ [path]: repo.read(path).replace('[harness/adapter/polite]', '[no-such-program]') });
    await expect(repo.ab({ exploratory: true })).rejects.toThrow('the gate "polite" did not run');
    expect(repo.requests).toHaveLength(1);
  });

  test('the cap holds across parallel calls, sittings and shards', async () => {
    // Each call costs $1, and its prompt is long enough to set more than that aside.
    const repo = await bench(['a'], () => 'answer', {
      repeats: 8,
      cap: { usd: 4.5 },
      system: 'x'.repeat(1000),
    });
    const first = await repo.ab({ jobs: 8, shard: { index: 1, count: 2 } });
    expect(first.summary).toMatchObject({ scored: 2, usage: { costUsd: 2 } });
    expect(first.summary.unscored[0].reason).toBe('the spending cap was reached');
    for (const _ of [1, 2]) expect((await repo.ab({ jobs: 8 })).summary.usage.costUsd).toBe(4);
    expect(repo.requests).toHaveLength(4);
  });
});

test('a gate’s reviewer is counted against the cap, and is not paid again on resuming', async () => {
  // Each call costs $1.
  let isDown = true;
  const repo = await bench(
    ['a', 'b'],
    ({ task, retry }) => {
      if (task === 'a' || task === 'b') return retry > 0 && isDown ? DOWN : `answer ${retry}`;
      const score = task.includes('answer 0') ? 1 : 5;
      return JSON.stringify({ criterion_1: { quote: '', reason: 'So I find.', score } });
    },
    { cap: { usd: 6.01 } },
  );
  const path = 'harness/adapter/adapter.yaml';
  const reviewedBy = (name) =>
    `gates: [{ name: review, files: [draft.md], rubric: It is good., reviewer: ${name}, allow_self_review: true }]`;
  const adapter = repo.read(path);
  const ab = (reviewer) => {
    repo.write({ [path]: adapter.replace(/^gates:.*/m, reviewedBy(reviewer)) });
    return repo.ab({ exploratory: true, jobs: 1 });
  };
  await expect(ab('unpriced')).rejects.toThrow('the model "unpriced" has no price');
  await expect(ab('fake')).rejects.toThrow('out of order');

  isDown = false;
  const { summary } = await ab('fake');
  expect(summary).toMatchObject({ scored: 1, usage: { calls: 6, costUsd: 6 } });
  expect(summary.unscored).toEqual([{ trial: 'b #1', reason: 'the spending cap was reached' }]);
});

describe('pre-registration', () => {
  test('the report names the last commit that changed the experiment', async () => {
    const repo = await bench(['a'], () => 'answer');
    const [commit, committedAt] = repo.git('log', '--format=%H %cI').trim().split(' ');
    repo.write({ 'other.txt': 'unrelated' });
    repo.commit();
    expect((await repo.ab()).report.registration).toEqual({ commit, committedAt });
  });

  const edit = (repo, path) => repo.write({ [path]: `${repo.read(path)}\n# tuned` });
  test.for(
    Object.entries({
      'an edited plan': (repo) => edit(repo, 'plan.yaml'),
      'a staged plan': (repo) => [edit(repo, 'plan.yaml'), repo.git('add', '-A')],
      'an edit that git is told to overlook': (repo) => [
        repo.git('update-index', '--assume-unchanged', 'plan.yaml'),
        edit(repo, 'plan.yaml'),
      ],
      'an edited oracle': (repo) => edit(repo, 'harness/adapter/oracle'),
      'a removed check': (repo) => repo.remove('harness/adapter/polite'),
      'an ignored file in the adapter': (repo) => repo.write({ 'harness/adapter/x': '', '.gitignore': 'x' }),
      'no repository': (repo) => repo.remove('.git'),
    }),
  )('refuses %s', async ([, change]) => {
    const repo = await bench(['a'], () => 'answer');
    change(repo);
    await expect(repo.ab()).rejects.toThrow(/plan.yaml: is not committed.*--exploratory/s);
    expect(repo.requests).toEqual([]);
  });

  test('a pilot is marked, and neither its file nor its answers pass for the real run', async () => {
    const repo = await bench(['a'], () => 'answer');
    const pilot = await repo.ab({ exploratory: true });
    expect([pilot.path, pilot.report.registration]).toEqual(['ab_report.exploratory.json', null]);
    expect(abText(pilot.report)).toContain('EXPLORATORY');
    await repo.ab();
    expect(repo.requests).toHaveLength(2);
    await expect(repo.ab({ exploratory: true, out: 'ab_report.json' })).rejects.toThrow(
      'holds a pre-registered',
    );
    await expect(repo.ab({ out: 'plan.yaml' })).rejects.toThrow('would be overwritten');
  });

  test('an oracle that is edited during the run stops it', async () => {
    const repo = await bench(['a'], () => {
      edit(repo, 'harness/adapter/oracle');
      return 'answer';
    });
    await expect(repo.ab()).rejects.toThrow('changed during the run');
  });
});

test('merged shards equal a whole run', async () => {
  const write = ({ task, told }) => (told || task === 'a' ? 'answer' : 'very rude answer');
  const repo = await bench(['a', 'b', 'c'], write);
  const shards = await Promise.all([2, 1].map((index) => repo.ab({ shard: { index, count: 2 } })));
  expect(shards.map(({ path, summary }) => [path, summary.scored])).toEqual([
    ['ab_report.2-of-2.json', 1],
    ['ab_report.1-of-2.json', 2],
  ]);
  repo.remove('harness/evidence');
  expect(mergeReports(...shards).trials).toEqual((await repo.ab()).report.trials);
});

test.for([
  [{ worker: 'other' }, 'no model "other"\n  fix: use one of fake, unpriced'],
  [{ worker: 'unpriced' }, 'a cap in dollars cannot be kept'],
  [{ cap: {} }, 'the cap sets no limit'],
  [{ cap: undefined }, 'cap'],
  [{ key_file: undefined }, 'the plan has no key_file'],
  [{ draft_file: '../draft.md' }, 'not a path inside the project'],
  [{ tasks: 'absent.yaml' }, 'absent.yaml: does not exist'],
  [JSON.parse(planText(['a', 'a'])), 'two tasks are named "a"'],
])('refuses the plan %j', async ([settings, message]) => {
  await expect((await bench(['a'], () => 'answer', settings)).ab()).rejects.toThrow(message);
});
