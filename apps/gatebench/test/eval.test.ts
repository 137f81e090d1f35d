import { describe, expect, test } from 'vitest';
import { app, start, tempDir, tempRepo, until } from '#testing';
import { bench, turnOf } from '../../../packages/eval/test/bench.js';
import vectors from '../../../packages/stats/test/fixtures/scipy.json';

const inCheckout = (...args) => start([...app('gatebench'), ...args]).done;

describe('eval', () => {
  test('every case of the reference pack gives its verdict', async () => {
    const ran = await inCheckout('eval', '--json');
    const { cases, ...rest } = ran.json();
    expect(cases.filter(({ ok }) => !ok)).toEqual([]);
    expect(cases.length).toBeGreaterThanOrEqual(54);
    expect([ran.code, rest]).toEqual([0, { schemaVersion: 1, ok: true }]);
  });

  test('a stamped core runs the project’s own cases, and shows what a loosened adapter lets through', async () => {
    const gates = (contains) => `gates:\n  - { name: notes, file: notes.md, contains: ${contains} }\n`;
    const repo = tempRepo({
      'harness/adapter/adapter.yaml': gates('approved by'),
      'eval/cases/unapproved.yaml':
        'files: { notes.md: not approved }\nexpect: { ok: false, findings: [{ rule: file/lacks-text }] }\n',
    });
    expect((await repo.gatebench('init', '--defaults')).code).toBe(0);
    const core = () => repo.run(['node', 'harness/core/gatebench', 'eval']);
    expect(await core()).toMatchObject({ code: 0, stdout: '1 of 1 case gave the expected verdict\n' });

    repo.write({ 'harness/adapter/adapter.yaml': gates('approved') });
    expect(await core()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('FAILED eval/cases/unapproved.yaml\n  expected red, got green\n'),
    });
  });
});

describe('eval ab', () => {
  const mends = ({ told }) => (told ? 'answer' : 'very rude answer');

  test('a run that is killed resumes without asking for any answer twice', async () => {
    let hangs = true;
    const write = (turn) => (hangs && turn.task === 'b' && turn.told ? 'hang' : mends(turn));
    const repo = await bench([...'abc'], write, { criterion: { alpha: 0.3 } });
    const killed = start([...app('gatebench'), 'eval', 'ab', 'plan.yaml', '--jobs', '1'], { cwd: repo.root });
    await until(() => repo.requests.length === 4);
    killed.child.kill('SIGKILL');
    expect((await killed.done).stderr).toContain('[1/3] a #1: OFF bad, ON good');

    hangs = false;
    const resumed = await repo.gatebench('eval', 'ab', 'plan.yaml');
    expect(resumed.stderr).toContain('[1/3] resuming');
    expect(resumed).toMatchObject({ code: 0, stdout: expect.stringMatching(/p < 0.3\) is met.\n$/) });
    const asked = repo.requests.slice(4).map(turnOf);
    expect(asked.map(({ task, retry }) => task + retry).sort()).toEqual(['b1', 'c0', 'c1']);
    expect((await repo.gatebench('eval', 'show', 'ab_report.json')).stdout).toBe(resumed.stdout);
  });

  test('shards run apart and merge', async () => {
    const repo = await bench(['a', 'b'], mends);
    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => repo.gatebench('eval', 'ab', 'plan.yaml', '--shard', shard, '--json')),
    );
    expect(shards.map((ran) => [ran.code, ran.json().summary.result])).toEqual(
      Array(2).fill([0, 'incomplete']),
    );

    const parts = ['ab_report.1-of-2.json', 'ab_report.2-of-2.json'];
    const merged = await repo.gatebench('eval', 'merge', ...parts, '--out', 'all.json', '--json');
    expect([merged.code, merged.json().summary]).toMatchObject([1, { result: 'not-met', scored: 2 }]);
    expect(JSON.parse(repo.read('all.json')).summary).toEqual(merged.json().summary);
  });

  test('`report --ab` draws a report in a project or in none, and never over it', async () => {
    const repo = await bench(['<script>a'], mends);
    await repo.ab();
    const draw = (dir, ...args) => dir.gatebench('report', '--ab', 'ab_report.json', ...args);
    expect((await draw(repo)).stdout).toBe('Wrote harness/evidence/ab.html\n');

    const sent = tempDir({ 'ab_report.json': repo.read('ab_report.json') });
    expect(await draw(sent, '--out', './ab_report.json')).toMatchObject({ code: 2 });
    expect((await draw(sent)).stdout).toBe('Wrote ab.html\n');
    expect(sent.read('ab.html')).toMatch(/1 passed only ON, 0 only OFF.*1 shipped bad/s);
    expect(sent.read('ab.html')).not.toContain('<script>a');
  });
});

describe('stats', () => {
  const [, { trials, expected }] = vectors.experiments;
  const rows = trials.flatMap((trial) => trial.off.map((off, at) => `${trial.case};${off};${trial.on[at]}`));
  const files = {
    'runs.csv': ['\ufeffOur trial', 'Case;Off;On', ...rows].join('\r\n'),
    'bad.csv': 'case,off,on\na,2,1',
  };

  test('gives SciPy’s figures for a spreadsheet’s rows', async () => {
    const dir = tempDir(files);
    const close = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 10) : value);
    const figures = JSON.parse(JSON.stringify({ schemaVersion: 1, ...expected }), close);
    expect((await dir.gatebench('stats', 'runs.csv', '--json')).json()).toEqual(figures);
    expect(
      (await dir.gatebench('stats', 'runs.csv')).stdout,
    ).toContain(`| ON  | 11 of 24 | 45.8% (27.9% to 64.9%) |

- By pair: 10 passed only ON, 2 only OFF; exact McNemar p = 0.0386
- By case: +33.3 points over 8 cases (95% interval +12.3 to +54.4); sign-flip p = 0.0313
`);
  });

  test('refuses a doubtful cell, with its line', async () => {
    const ran = await tempDir(files).gatebench('stats', 'bad.csv', '--json');
    expect([ran.code, ran.json().error]).toMatchObject([2, { path: 'bad.csv', line: 2 }]);
  });
});
