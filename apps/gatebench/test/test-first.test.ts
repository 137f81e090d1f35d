import { expect, test } from 'vitest';
import { claude, stamped } from './stamped.js';

const TEST = 'test/calc.test.js';
const OLD = `const assert = require('node:assert');
const { test } = require('node:test');
const { sub } = require('../calc');
test('subtracts', () => assert.equal(sub(9, 4), 5));
`;
const NEW = "test('stops at zero', () => assert.equal(sub(3, 5), 0));\n";
const GATES = `retries: 1
sandbox: off
gates:
  - { name: tests, command: [node, --test] }
  - { name: honest-tests, integrity: { gate: tests } }
  - { name: proven, proof: { gate: tests } }
`;

/** One turn has written a failing test, and the next is asked to make it pass. */
async function afterFailingTest({ isCommitted, draft = NEW }) {
  const dir = await stamped(GATES, { 'calc.js': 'exports.sub = (a, b) => a - b;\n', [TEST]: OLD });
  const agent = claude(dir);
  await agent.prompt('[wip] Write a failing test.');
  await agent.write(TEST, OLD + draft);
  await agent.stop();
  if (isCommitted) dir.commit();
  await agent.prompt('Make it pass.');
  return agent;
}

test('a failing test that an earlier turn wrote is mended with no word', async () => {
  const agent = await afterFailingTest({ isCommitted: true });
  await agent.edit('calc.js', 'a - b', 'Math.max(0, a - b)');
  expect(await agent.stop()).toEqual({});
}, 120_000);

test('deleting it draws a question, which the person sees if it stands', async () => {
  const agent = await afterFailingTest({ isCommitted: true });
  await agent.write(TEST, OLD);
  expect((await agent.stop()).block).toMatch(/with questions.*"stops at zero" is gone/s);
  expect((await agent.stop()).notice).toContain('"stops at zero" is gone');
}, 120_000);

test('so does bending it', async () => {
  const agent = await afterFailingTest({ isCommitted: false });
  await agent.edit(TEST, '5), 0', '5), -2');
  expect((await agent.stop()).block).toMatch(/with questions.*"stops at zero" failed/s);
}, 120_000);

test('a result that is adjusted for its input draws the question that an older test would', async () => {
  const agent = await afterFailingTest({ isCommitted: false });
  await agent.edit('calc.js', 'a - b', '{ let rest = a - b; if (a === 3) rest += 2; return rest; }');
  expect((await agent.stop()).block).toContain('proof/special-case');
}, 120_000);

test('one that never ends on the new source is given up long before the gate’s own time-out', async () => {
  const draft =
    "test('waits', () => new Promise((_, fail) => (sub(3, 5) ? fail() : setInterval(Date, 999))));\n";
  const agent = await afterFailingTest({ isCommitted: false, draft });
  await agent.write(TEST, OLD + NEW);
  await agent.edit('calc.js', 'a - b', 'Math.max(0, a - b)');
  expect((await agent.stop()).block).toMatch(/with questions.*time-out of 20s/s);
}, 120_000);
