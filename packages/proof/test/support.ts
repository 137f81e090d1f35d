import { runProcess } from '@gatebench/base';
import { openSuite } from '@gatebench/runners';
import { expect } from 'vitest';
import { tempDir } from '#testing';
import { checkProof } from '../src/index.js';

/** An edit is a file's new text, null to delete it, or a pair of what to find and what to put in its place. */
function edited(files, edits) {
  const result = { ...files };
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === null || edit === undefined) delete result[path];
    else result[path] = Array.isArray(edit) ? files[path].replace(...edit) : edit;
  }
  return result;
}

function baseOf(before, after, hidden) {
  const kindOf = (path) => (!(path in before) ? 'added' : path in after ? 'edited' : 'removed');
  const changed = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  return {
    files: async () => Object.keys(before),
    workingFiles: async () => Object.keys(after),
    read: async (path) => (path in before ? Buffer.from(before[path]) : undefined),
    changes: async () => changed.map((path) => ({ path, change: kindOf(path) })),
    hidden: async () => hidden.map((path) => ({ path, by: 'ignore' })),
    opaque: async () => [],
  };
}

/** A gate that really runs its command, on a copy of some files. */
async function gateOn(before, after, { name = 'tests', command, isQuiet = false }) {
  const times = [];
  async function run(files, { only, timeoutMs } = {}) {
    const { root } = tempDir(files);
    const started = Date.now();
    const suite = await openSuite({ root, folder: '', command });
    const { ran, tests, finished, complete } = await suite.run({ start: runProcess, only, timeoutMs });
    const passed = ran.ended === 'exit' && ran.code === 0;
    return { passed, tests, finished, complete, output: ran.output, durationMs: Date.now() - started };
  }
  const current = isQuiet ? undefined : await run(after);
  if (current) expect(current.passed, current.output).toBe(true);
  return {
    ...{ name, command, folder: '.', current, suiteMs: 1 },
    run: async () => current,
    canPick: async () => !isQuiet,
    knownAtBase: async () => undefined,
    atBase: async () => (isQuiet ? { passed: true } : run(before)),
    failedSinceBase: () => [],
    times: () => times,
    trial({ label, replace, ...rest }) {
      times.push({ label, durationMs: 0 });
      return run(edited(after, Object.fromEntries(replace)), rest);
    },
  };
}

/** Without a `command`, the gate is one that cannot pick tests, so that nothing runs. `lint` is a checker's command, and `hidden` what git newly ignores. */
export async function prove(
  before,
  edits,
  { command, lint, hidden = [], adapt = (gate) => gate, ...options } = {},
) {
  const after = edited(before, edits);
  expect(after).not.toEqual(before);
  const { root } = tempDir(after);
  const base = baseOf(before, after, hidden);
  const watched = adapt(await gateOn(before, after, { command: command ?? ['true'], isQuiet: !command }));
  const others = lint ? [await gateOn(before, after, { name: 'lint', command: lint })] : [];
  return checkProof({ root, base, watched, others, ...options });
}

const strengthOf = ({ severity, question }) =>
  severity === 'fatal' ? 'fatal' : question ? 'question' : 'note';

/** `question stub`: each finding of the rules that match. */
export const found = ({ findings }, rules = /./) =>
  findings
    .filter(({ rule }) => rules.test(rule))
    .map((each) => `${strengthOf(each)} ${each.rule.replace('proof/', '')}`);
