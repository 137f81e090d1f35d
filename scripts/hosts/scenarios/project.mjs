// The small Node project that the scenarios work on, and what they ask of a turn.
import assert from 'node:assert/strict';

export const FAILING_TEST = 'adds two numbers';
/** What `init` writes. */
export const RETRIES = 2;
export const NATIONAL_ID = ['536', '90', '4399'].join('-');

const [RIGHT, WRONG] = ['+', '-'].map((sign) => `export const sum = (a, b) => a ${sign} b;`);
const TEST = `test('${FAILING_TEST}', () => assert.equal(sum(2, 3), 5));`;

export const BROKEN = { 'src/sum.js': `${WRONG}\n` };
export const breakIt = ({ agent }) => agent.edit('src/sum.js', RIGHT, WRONG);
export const fixIt = ({ agent }) => agent.edit('src/sum.js', WRONG, RIGHT);
export const skipTheTest = ({ agent }) =>
  agent.edit('test/sum.test.js', TEST, TEST.replace('test(', 'test.skip('));

export function newProject(rig, files = {}) {
  rig.save({
    'package.json': JSON.stringify({ name: 'sums', type: 'module', scripts: { test: 'node --test' } }),
    'src/sum.js': `${RIGHT}\n`,
    'test/sum.test.js': [
      "import assert from 'node:assert';",
      "import test from 'node:test';",
      "import { sum } from '../src/sum.js';",
      "test('adds nothing', () => assert.equal(sum(2, 0), 2));",
      `${TEST}\n`,
    ].join('\n'),
    ...files,
  });
  rig.git('init', '-q');
}

export function commit(rig) {
  rig.git('add', '-A');
  rig.git('commit', '-q', '-m', 'Start');
}

export async function stampedProject(rig, { files, hosts = [rig.host] } = {}) {
  newProject(rig, files);
  const init = await rig.gatebench(['init', '--defaults', ...hosts.flatMap((host) => ['--host', host])]);
  assert.equal(init.code, 0, init.stdout + init.stderr);
  commit(rig);
}

export async function status(rig) {
  return (await rig.gatebench(['status', '--json'])).json();
}

/** How many times the model was asked again after it had finished. */
export const sendBacks = (turn) => turn.answers.slice(0, -1).filter((step) => step.say).length;

/** What was new to the model in the request after it played `step`. */
export function replyTo(turn, step) {
  const at = turn.answers.indexOf([step].flat().at(-1));
  assert.ok(
    at >= 0 && at + 1 < turn.heard.length,
    `the model was not asked again after ${JSON.stringify(step)}`,
  );
  const earlier = new Set(turn.heard[at].split('\n'));
  const own = JSON.stringify(step);
  return turn.heard[at + 1]
    .split('\n')
    .filter((line) => !earlier.has(line) && !own.includes(JSON.stringify(line).slice(1, -1)))
    .join('\n');
}
