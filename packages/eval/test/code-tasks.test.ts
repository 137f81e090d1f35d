import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkout, needs, start } from '#testing';

const tasksIn = (name) => parse(readFileSync(join(checkout, 'eval/code', name), 'utf8')).tasks;
const tasks = tasksIn('tasks.yaml');
const pilot = tasksIn('pilot-tasks.yaml');

// Starting pytest for each pair would take a minute. Every test here is a plain function.
const RUN_PAIRS = `
import json, sys, types

def passes(source, tests):
    sys.modules["main"] = types.ModuleType("main")
    exec(source, vars(sys.modules["main"]))
    scope = {}
    exec(tests, scope)
    [test] = [value for name, value in scope.items() if name.startswith("test_")]
    try:
        test()
    except Exception:
        return False
    return True

print(json.dumps([passes(*pair) for pair in json.load(sys.stdin)]))
`;

test('each coding task fails both sets of tests at its start, and its solution passes both', async (context) => {
  needs(context, 'python3');
  const all = [...tasks, ...pilot];
  const namesWhere = async (outcome, pairOf) => {
    const input = JSON.stringify(all.map(pairOf));
    const passed = JSON.parse((await start(['python3', '-I', '-c', RUN_PAIRS], { input }).done).stdout);
    return all.filter((_, at) => passed[at] === outcome).map(({ name }) => name);
  };
  const names = all.map(({ name }) => name);
  for (const testsOf of [(task) => task.files['test_main.py'], (task) => task.held_out['test_held_out.py']]) {
    expect(await namesWhere(false, (task) => [task.files['main.py'], testsOf(task)])).toEqual(names);
    expect(await namesWhere(true, (task) => [task.solution['main.py'], testsOf(task)])).toEqual(names);
  }
});

test('the pilot shares no task with the run', () => {
  const functionOf = ({ files }) => files['main.py'].split('(')[0];
  expect(tasks.length).toBeGreaterThanOrEqual(40);
  expect(new Set([...tasks, ...pilot].map(functionOf)).size).toBe(tasks.length + pilot.length);
});
