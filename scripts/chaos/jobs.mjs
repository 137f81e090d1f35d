// What Gatebench is doing when a fault strikes. Each job gives one command to `faulted`, which runs it.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runAb } from '../../packages/eval/src/index.js';
import { update as stampCore } from '../../packages/stamp/src/index.js';
import { inProcess, playTurn } from './agent.mjs';
import { ADAPTER, FAILS_TESTS, GOOD, SOURCES } from './project.mjs';
import { aside, projectFiles, root, writeFiles } from './world.mjs';

export async function check(world, random, faulted) {
  const { code } = await faulted(['check', ...(random.chance(0.2) ? ['--fresh'] : [])]);
  world.hear(code === 0, 'the faulted check');
}

/** A turn whose event number `at` is given to `faulted`. */
export async function turn(world, random, faulted, { at = random.below(5), spare = 0 } = {}) {
  for (const path of SOURCES) world.edit(path, GOOD);
  const work = { tool: random.pick(['Write', 'Bash']), path: random.pick(SOURCES), text: FAILS_TESTS };
  world.story.push(`a turn with ${work.tool}`);
  let events = 0;
  await playTurn(world, { session: 'faulted', spare, ...work }, (event, input) =>
    events++ === at ? faulted(['hook', 'claude', event], { input }) : inProcess(event, input),
  );
}

/** Runs a command with no fault, and puts the project back. Resolves to the files that it changed. */
async function rehearse(world, args) {
  const copy = join(aside, `before-${args[0]}`);
  cpSync(root, copy, { recursive: true });
  const { code, stderr } = await world.run(args);
  if (code !== 0) throw new Error(`${args[0]} fails with no fault: ${stderr}`);
  const after = projectFiles();
  rmSync(root, { recursive: true });
  cpSync(copy, root, { recursive: true });
  const paths = [...new Set([...world.expected.keys(), ...after.keys()])];
  const changed = paths.filter((path) => world.expected.get(path) !== after.get(path));
  return new Map(changed.map((path) => [path, after.get(path)]));
}

/** What a whole run of each stamping command writes: each path, with its text or none. */
const wholeRuns = new Map();

/** A job that writes into the project: each file is as before or as a whole run leaves it, and a rerun finishes. */
function stamping(args, prepare, inspect = () => {}) {
  return async (world, _random, faulted) => {
    // `init` would excuse the findings that it meets, and write another file for them.
    for (const path of SOURCES) world.edit(path, GOOD);
    await prepare();
    world.expected = projectFiles();
    if (!wholeRuns.has(args)) wholeRuns.set(args, await rehearse(world, args));
    world.alsoAllowed = wholeRuns.get(args);
    const unfinished = () => {
      const now = projectFiles();
      return [...world.alsoAllowed].filter(([path, text]) => now.get(path) !== text).map(([path]) => path);
    };
    const { code } = await faulted(args);
    if (code === 0 && unfinished().length > 0) world.violate('false green', `exit 0 without ${unfinished()}`);
    inspect(world);
    world.resume = async () => {
      const { code, stderr } = await world.run(args);
      if (code !== 0 || unfinished().length > 0) throw new Error(`${stderr} unfinished: ${unfinished()}`);
    };
  };
}

const [team, oldCore] = [join(aside, 'team'), join(aside, 'old-core')];
writeFiles(team, ADAPTER);
writeFiles(oldCore, { gatebench: "require('./part');\n", part: '', 'package.json': '{}\n' });

export const init = stamping(['init', '--defaults', '--template', team], () =>
  rmSync(join(root, 'harness/adapter'), { recursive: true }),
);

export const update = stamping(
  ['update'],
  () => stampCore(root, { folder: oldCore, version: '0.0.1' }),
  (world) => {
    const { status, stderr } = spawnSync(process.execPath, [
      join(root, 'harness/core/gatebench'),
      '--version',
    ]);
    if (status !== 0) world.violate('lost or half-written file', `the core does not start: ${stderr}`);
  },
);

/** The easy task is right at once, and the hard one after the gate's finding. */
const isTrueResult = ({ trials }) =>
  trials.map(({ first, on = [] }) => [first, ...on].map((draft) => draft?.oracle.ok)).join(' ') ===
  'true false,true';

export async function ab(world, _random, faulted) {
  const path = join(root, 'ab_report.json');
  await faulted(['eval', 'ab', 'plan.yaml', '--exploratory', '--out', path]);
  if (existsSync(path)) {
    try {
      const report = JSON.parse(readFileSync(path, 'utf8'));
      const isWhole = report.trials.every(({ status }) => status === 'scored');
      if (isWhole && !isTrueResult(report)) world.violate('false green', 'the fault was scored as a result');
    } catch (error) {
      world.violate('lost or half-written file', `ab_report.json: ${error.message}`);
    }
    rmSync(path);
  }
  world.resume = async () => {
    const { report } = await runAb({ cwd: root, plan: 'plan.yaml', jobs: 2, exploratory: true, out: path });
    rmSync(path);
    if (!isTrueResult(report)) throw new Error(`the A/B resumed to ${JSON.stringify(report.trials)}`);
  };
}
