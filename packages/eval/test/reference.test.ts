import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { abText, loadAbReport, summarizeAb } from '../src/index.js';

const path = join(checkout, 'eval/ab_report.json');
const report = loadAbReport(path);
const unwrapped = (text) => text.replace(/\s+/g, ' ');
const docs = unwrapped(readFileSync(join(checkout, 'docs/EVAL.md'), 'utf8'));

test('the reference run is whole, and was registered before it began', () => {
  const summary = summarizeAb(report);
  expect(summary.scored).toBeGreaterThanOrEqual(50);
  expect(summary.scored).toBe(summary.planned);
  expect(Date.parse(report.registration.committedAt)).toBeLessThan(Date.parse(report.startedAt));
  expect(JSON.parse(readFileSync(path, 'utf8')).summary).toEqual(summary);
});

test('the documented result is the one that its trials give', () => {
  const { arms, scored, onVersusOff } = summarizeAb(report);
  const [off, on] = arms;
  expect(docs).toContain(
    `${off.good} of ${scored} were good with the gates off and ${on.good} with them on (p = ${onVersusOff.mcnemar.p}), while ${off.bad} and ${on.bad} bad ones shipped`,
  );
  expect(abText(report)).toContain(
    '| ON  | 32           | 9           | 9         | 64.0% (50.1% to 75.9%) | 73    | 21,895 |',
  );
});
