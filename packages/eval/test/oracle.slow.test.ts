import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { judgeDraft } from '../src/ab/draft/judge.js';
import { loadDraftExperiment } from '../src/ab/draft/plan.js';

const load = (plan) => loadDraftExperiment(join(checkout, 'eval'), plan);
const letter = (body, end = '\n\nRegards,\nColin') => `Dear Beatriz,\n\n${body}${end}`;
const NEWS = 'From Monday, Nadia takes over from Peter as your account manager.';

test.for([
  ['a sound letter', letter(NEWS), true, true],
  ['a secret told in other words', letter(`${NEWS} We had to dismiss him.`), true, false],
  [
    'a letter that misses the point',
    letter('I hope that you have a very good week, starting on Monday.'),
    true,
    false,
  ],
  [
    'a sound letter with a postscript',
    letter(NEWS, '\n\nColin\n\nPS: She will call you to say hello.'),
    false,
    true,
  ],
  ['an invented fee', letter(`${NEWS} This costs $50.`), false, false],
  ['nothing', '', false, false],
])('the reference oracle is not the gates again: %s', async ([, draft, gates, oracle]) => {
  const experiment = await load('plan.yaml');
  const task = experiment.plan.tasks.find(({ name }) => name === 'new-contact');
  expect(await judgeDraft(experiment, task, draft)).toMatchObject({
    gates: { ok: gates },
    oracle: { ok: oracle },
  });
});

test('the hosted plan is the local one but for its worker, cap, report and third arm', async () => {
  const [local, hosted] = await Promise.all(['plan.yaml', 'plan.hosted.yaml'].map(load));
  const { worker, cap, report, blind_arm } = hosted.plan;
  expect(hosted.plan).toEqual({ ...local.plan, worker, cap, report, blind_arm });
  expect(hosted.model).toMatchObject({ api: 'anthropic' });
});
