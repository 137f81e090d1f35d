import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { pText } from '../src/figures.js';
import { abText, loadAbReport, summarizeAb } from '../src/index.js';

const report = loadAbReport(join(checkout, 'eval/code/ab_report.json'));
const summary = summarizeAb(report);
const [off, on, blind] = summary.arms;
const unwrapped = (text) => text.replace(/\s+/g, ' ');
const page = (path) => unwrapped(readFileSync(join(checkout, path), 'utf8'));

test('the run on code is whole, and was registered before it began', () => {
  expect(summary.scored).toBe(summary.planned);
  expect(Date.parse(report.registration.committedAt)).toBeLessThan(Date.parse(report.startedAt));
});

test('the README gives the result that its trials give', () => {
  const readme = page('README.md');
  expect(readme).toContain(
    `from ${off.good} to ${on.good} of ${summary.scored} small trials, and cut false "done" from ${off.bad} to ${on.bad}.`,
  );
  expect(readme).toContain(`(${blind.good} and ${blind.bad})`);
});

test('so does the manual', () => {
  const rows = abText(report).match(/^\| (OFF|ON|BLIND) .*%.*/gm);
  expect(rows).toHaveLength(3);
  const { onVersusOff, onVersusBlind, agent } = summary;
  const byCase = (comparison) => pText(comparison.byCase.p);
  const stopped = report.trials.filter(({ first }) => !first.gates.ok && !first.oracle.ok);
  const mended = stopped.filter((trial) => trial.on.at(-1).oracle.ok);
  const isRepeat = report.trials.flatMap((trial) =>
    trial.on.map(({ draft }, at) => draft === (trial.on[at - 1] ?? trial.first).draft),
  );
  for (const words of [
    ...rows.map(unwrapped),
    `than OFF (${byCase(onVersusOff)}) and fewer false "done" (${byCase(agent.falseDone.onVersusOff)})`,
    `${byCase(onVersusBlind)} for good work and ${byCase(agent.falseDone.onVersusBlind)} for false`,
    `stopped ${stopped.length} first tries, all of them bad, and ON mended ${mended.length}.`,
    `In ${isRepeat.filter(Boolean).length} of its ${isRepeat.length} retries`,
  ]) {
    expect(page('docs/EVAL.md')).toContain(words);
  }
});
