import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, statfsSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { inProcess, playTurn } from './agent.mjs';
import * as jobs from './jobs.mjs';
import { BREAKS_POLICY, FAILS_TESTS, GOOD, RETRIES, SOURCES } from './project.mjs';
import { afterMove, amidMerge, amongOddFiles, underGitHook, withLoudTests } from './surroundings.mjs';
import { aside, disk, filesIn, home, lengths, mount, nameOf, root } from './world.mjs';

const HOUR_MS = 3_600_000;
const PAGE = 4096;

/** Runs a command with the trouble that `choose` picks from its length. Its first run is left alone, to learn that. */
async function runWith(world, args, options, choose) {
  const length = lengths.get(nameOf(args));
  const trouble = length ? choose(length) : {};
  world.story.push(`${nameOf(args)} with ${JSON.stringify(trouble)}`);
  return { ...(await world.run(args, { ...options, ...trouble })), ...trouble };
}

/** Leans to both ends, since the long middle of `init` and `update` is one copy after another. */
const someStep = (random, steps) => Math.floor((steps * (1 - Math.cos(Math.PI * random.fraction()))) / 2);

const kill = (job) => (world, random) =>
  job(world, random, async (args, options) => {
    const ran = await runWith(world, args, options, ({ steps, ms }) => {
      if (random.chance(0.15)) return { killAfterMs: Math.round(random.fraction() * ms) };
      const runsTests = /check|Stop|eval/.test(args.join());
      if (runsTests && random.chance(0.15)) return { chaos: { during: '/tests' }, env: { HANG: '1' } };
      return { chaos: { step: someStep(random, steps) } };
    });
    world.struck = ran.isKilled;
    return ran;
  });

/** A fault that begins with the command, and lasts to the end of its job. `begin` returns what ends it. */
const lasting = (begin) => async (world, random) => {
  const { check, turn, init, update, ab } = jobs;
  const job = random.pick([check, check, check, turn, turn, turn, turn, init, update, ab]);
  let end;
  await job(world, random, (args, options) => {
    end = begin(world, random);
    world.story.push(nameOf(args));
    world.struck = true;
    return world.run(args, options);
  });
  end?.();
};

function fillDisk(world, random) {
  const { blocks, bfree, bsize } = statfsSync(disk);
  const free = random.pick([0, 0, 0, 1, 2, random.below(12)]) * PAGE;
  world.story.push(`${free} bytes free`);
  mount('-o', `remount,size=${(blocks - bfree) * bsize + free}`, disk);
  return () => mount('-o', `remount,size=${blocks * bsize}`, disk);
}

function freezeHome() {
  mount('--bind', '-o', 'ro', home, home);
  return () => execFileSync('umount', ['--no-mtab', home]);
}

async function eightAtOnce(world, random) {
  const env = { ALONE: join(aside, 'alone') };
  const commands = [['check'], ['check'], ['check', '--fresh']];
  const checks = Array.from({ length: 6 }, async () => {
    const { code, stderr } = await world.run(random.pick(commands), { env });
    world.hear(code === 0, 'one of eight runs');
    if (code !== (world.isGood() ? 0 : 1))
      world.violate('next run', `one of eight exited ${code}: ${stderr}`);
  });
  // These agents write what is there already, so that all eight are owed the same verdict.
  const turns = SOURCES.map((path) => {
    const work = { session: path, tool: 'Write', path, text: world.expected.get(path) };
    return playTurn(world, work, (event, input) =>
      event === 'Stop' ? world.run(['hook', 'claude', event], { input, env }) : { stdout: '' },
    );
  });
  await Promise.all([...checks, ...turns]);
  if (existsSync(`${env.ALONE}.not`)) world.violate('next run', 'two runs of the tests overlapped');
  rmSync(`${env.ALONE}.not`, { force: true });
  world.struck = true;
}

/** A file changes at a step of the program, or just before or after the tests read it. */
async function editDuringCheck(world, random) {
  const path = random.pick(SOURCES);
  const wasGood = world.isGood();
  const text = random.pick(
    [GOOD, FAILS_TESTS, BREAKS_POLICY].filter((it) => it !== world.expected.get(path)),
  );
  const ran = await runWith(world, ['check', '--fresh'], {}, ({ steps }) =>
    random.chance(0.5)
      ? { chaos: { step: random.below(steps), write: [[path, text]] } }
      : { env: { [random.pick(['BEFORE', 'AFTER'])]: `printf '${text}' > ${path}; echo . > ../tmp/edited` } },
  );
  world.struck = ran.steps > ran.chaos?.step || existsSync(join(disk, 'tmp/edited'));
  if (world.struck) world.expected.set(path, text);
  // An edit at a step may come after the last look, and then the verdict was true when it was reached.
  world.hear(ran.code === 0 && !(ran.chaos && wasGood), 'the check during which a file changed');
}

/** The program's clock goes back, every file seems to come from the future, and an edit keeps its file's time. */
function setClockBack(world, random) {
  const clockMs = -random.pick([2000, 2 * HOUR_MS, 9000 * HOUR_MS]);
  return random.pick([jobs.check, jobs.turn])(world, random, (args, options) => {
    const future = new Date(Date.now() - clockMs);
    for (const file of filesIn(disk)) utimesSync(file, future, future);
    if (args[0] === 'check') {
      const path = random.pick(SOURCES);
      world.edit(path, FAILS_TESTS);
      utimesSync(join(root, path), future, future);
    }
    world.story.push(`${args.join(' ')} at ${clockMs} ms`);
    world.struck = true;
    return world.run(args, { ...options, chaos: { clockMs } });
  });
}

function damageState(world, random) {
  function damage() {
    const files = filesIn(disk).filter(
      (path) => path.startsWith(home) || path.includes('/harness/evidence/'),
    );
    const file = random.pick(files);
    const how = random.pick(['cut', 'cut', 'emptied', 'deleted', 'deleted with its folder']);
    if (file === undefined) return;
    if (how === 'cut' || how === 'emptied')
      truncateSync(file, how === 'cut' ? random.below(statSync(file).size) : 0);
    else rmSync(how === 'deleted' ? file : dirname(file), { recursive: true });
    world.story.push(`${relative(disk, file)} ${how}`);
    world.struck = true;
  }
  const faulted = ([, , event], { input }) => {
    for (let left = 1 + random.below(4); left > 0; left--) damage();
    world.story.push(`before ${event}`);
    return inProcess(event, input);
  };
  // With both the count and the history gone, the budget starts again, once.
  return jobs.turn(world, random, faulted, { at: 1 + random.below(4), spare: RETRIES });
}

export const FAULTS = {
  'kill-check': { percent: 13, inject: kill(jobs.check) },
  'kill-hook': { percent: 14, inject: kill(jobs.turn) },
  'kill-init': { percent: 5, inject: kill(jobs.init) },
  'kill-update': { percent: 4, inject: kill(jobs.update) },
  'kill-ab': { percent: 4, inject: kill(jobs.ab) },
  'full-disk': { percent: 12, inject: lasting(fillDisk) },
  'read-only-home': { percent: 8, inject: lasting(freezeHome) },
  'eight-at-once': { percent: 2, inject: eightAtOnce },
  'edit-in-check': { percent: 10, inject: editDuringCheck },
  'clock-back': { percent: 5, inject: setClockBack },
  'damaged-state': { percent: 14, inject: damageState },
  'git-hook': { percent: 1, inject: underGitHook },
  'odd-file': { percent: 3, inject: amongOddFiles },
  merge: { percent: 2, inject: amidMerge },
  moved: { percent: 2, inject: afterMove },
  'loud-tests': { percent: 1, inject: withLoudTests },
};
