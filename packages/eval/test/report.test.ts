import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import {
  abText,
  abView,
  loadAbReport,
  mergeReports,
  parseShard,
  progressText,
  summarizeAb,
} from '../src/index.js';

const usage = { calls: 1, inputTokens: 10, outputTokens: 5, estimated: false, costUsd: null };
const attempt = (gates, oracle) => ({
  ...{ draft: '', cutOff: false, usage },
  gates: { ok: gates, findings: [] },
  oracle: { ok: oracle, findings: [] },
});
const MENDED = { first: attempt(false, false), on: [attempt(true, true)] };
const SPOILED = { first: attempt(false, true), on: [attempt(true, false)] };

function report(tasks, repeats, arms, test = 'mcnemar') {
  const trials = tasks.flatMap((task) =>
    Array.from({ length: repeats }, (_, at) => ({ task, repeat: at + 1, usage, status: 'scored', ...arms })),
  );
  const plan = {
    path: 'plan.yaml',
    digest: 'd',
    model: 'm',
    tasks,
    repeats,
    retries: 1,
    blindArm: false,
    cap: {},
  };
  return {
    ...{ schemaVersion: 1, registration: null, startedAt: '2026-01-02T00:00:00.000Z', wallMs: 1000, trials },
    plan: { ...plan, criterion: { test, alpha: 0.05 } },
  };
}

test.for([
  ['six mended pairs', report(['a', 'b'], 3, MENDED), 'met'],
  ['too few', report(['a'], 5, MENDED), 'not-met'],
  ['a significant loss', report(['a', 'b'], 3, SPOILED), 'not-met'],
  ['repeats of two cases, by case', report(['a', 'b'], 9, MENDED, 'by-case'), 'not-met'],
  ['six cases, by case', report([...'abcdef'], 1, MENDED, 'by-case'), 'met'],
  ['a significant loss, by case', report([...'abcdef'], 1, SPOILED, 'by-case'), 'not-met'],
])('the criterion on %s', ([, given, result]) => expect(summarizeAb(given).result).toBe(result));

test('a run that stopped while it was ahead is not judged', () => {
  const whole = report(['a', 'b'], 9, MENDED);
  const part = { ...whole, trials: whole.trials.slice(1) };
  expect(abText(part)).toMatch(/Incomplete: 17 of 18 pairs.*not judged.\n$/);
  expect(abText({ ...whole, trials: [] })).toContain('Incomplete: 0 of 18');
});

test('a task’s name stays text in the table', () => {
  expect(abText(report(['a|\x1b[2J'], 1, MENDED))).toContain('| a\\|\\u001b[2J | 1 bad | 1 good |');
});

test('the page gets each arm in order, and a pilot is not drawn as a success', () => {
  const pilot = report(['a', 'b'], 3, { ...MENDED, blind: [attempt(false, false)] });
  pilot.plan.blindArm = true;
  const view = abView(pilot);
  expect(view.arms.map(({ name, rate }) => `${name} ${rate}`)).toEqual(['OFF 0', 'ON 1', 'BLIND 0']);
  expect(view.cases[1]).toMatchObject({ name: 'b', endings: [{ bad: 3 }, { good: 3 }, { escalated: 3 }] });
  expect(view.tests[1].lines[0]).toBe('By pair: 6 passed only ON, 0 only BLIND; exact McNemar p = 0.0313');
  const registered = abView({ ...pilot, registration: { commit: 'c', committedAt: pilot.startedAt } });
  expect([view.isMet, registered.isMet]).toEqual([false, true]);
});

const good = report(['a'], 2, MENDED);
const [one, two] = good.trials;

test.for([
  ['{ "schemaVersion": 1,', 'is not JSON'],
  ['null', 'is not an A/B report: its top level'],
  [{ ...good, schemaVersion: 3 }, 'is a report of version 3'],
  [{ ...good, trials: [{ ...one, first: {} }] }, 'is not an A/B report: trials.0.first.draft'],
  [{ ...good, trials: [one, one] }, 'the trial a #1 is there twice'],
  [{ ...good, trials: [{ ...one, repeat: 3 }] }, 'the trial a #3 is not in its plan'],
  [{ ...good, trials: [{ ...one, blind: [] }] }, 'the trial a #1 does not have the plan’s arms'],
])('the loader refuses a bad report: %#', ([content, message]) => {
  const dir = tempDir({ 'r.json': typeof content === 'string' ? content : JSON.stringify(content) });
  expect(() => loadAbReport(dir.path('r.json'), 'r.json')).toThrow(`r.json: ${message}`);
});

test('only the distinct shards of one run merge', () => {
  const first = { path: 'one.json', report: { ...good, trials: [two] } };
  const merge = (changes) =>
    mergeReports(first, { path: 'two.json', report: { ...good, trials: [one], ...changes } });
  const startedAt = '2026-01-01T00:00:00.000Z';
  expect(merge({ startedAt })).toEqual({ ...good, startedAt, wallMs: 2000 });
  expect(() => merge({ trials: [two] })).toThrow('two.json: has the trial a #2, and so has one.json');
  expect(() => merge({ plan: { ...good.plan, digest: 'e' } })).toThrow('is from another plan');
  expect(() => merge({ registration: { commit: 'c', committedAt: startedAt } })).toThrow('same commit');
});

test.for([
  [4000, ''],
  [47_000, '; about 50s left'],
  [610_000, '; about 10m left'],
  [7_500_000, '; about 2h5m left'],
])('progress with %i ms left', ([msLeft, text]) => {
  const event = { type: 'trial', done: 1, total: 2, trial: one, msLeft };
  expect(progressText(event)).toBe(`[1/2] a #1: OFF bad, ON good${text}`);
});

test('each of an agent’s criteria is judged, and holding back all the work meets only one', () => {
  const agent = { ms: 1000, gatesMs: 500, output: '' };
  const red = { ...attempt(false, false), agent };
  const held = report(['a', 'b'], 3, { first: red, on: [red] });
  const criteria = ['good', 'false-done'].map((outcome) => ({
    ...held.plan.criterion,
    outcome,
    against: 'off',
  }));
  Object.assign(held.plan, { agent: ['x'], criteria });
  const { result, arms, agent: judged } = summarizeAb(held);
  expect([result, judged.criteria.map(({ isMet }) => isMet)]).toEqual(['not-met', [false, true]]);
  expect(arms[1].agent).toEqual({ failed: 0, falseDone: null, tries: 12, agentMs: 12_000, gatesMs: 6000 });
  expect(abText(held)).toContain(
    '2s a trial on top of OFF’s 1s: 1s for those tries, and 1s to run the gates',
  );
  expect(summarizeAb({ ...held, trials: held.trials.slice(1) }).agent.criteria[1].isMet).toBeNull();
});

test.for(['0/2', '3/2', '2', '1/0', '1.5/2'])('%s is not a shard', (text) => {
  expect(() => parseShard(text)).toThrow('is not a shard');
});
