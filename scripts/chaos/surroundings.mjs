// Faults that lie in the project and its repository, and not in the machine.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hookReply } from '../../packages/agent/src/index.js';
import { inProcess, playTurn } from './agent.mjs';
import * as jobs from './jobs.mjs';
import { FAILS_TESTS, GOOD, SOURCES } from './project.mjs';
import { disk, filesIn, projectFiles, root } from './world.mjs';

const LARGEST_LOG = 17 * 2 ** 20;

const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
const hasGit = () => existsSync(join(root, '.git'));

/** A check runs with the variables that git gives a hook, and the tests commit in a repository of their own. */
export async function underGitHook(world) {
  if (!hasGit()) git('init', '-q', '--template=');
  const state = () => git('ls-files', '--stage') + git('for-each-ref');
  const before = state();
  const commit =
    'git init -q && : > fixture && git add -A && git -c user.name=T -c user.email=t@example.com commit -qm x';
  const env = {
    GIT_DIR: join(root, '.git'),
    GIT_INDEX_FILE: join(root, '.git/index'),
    BEFORE: `(cd "$(mktemp -d)" && ${commit})`,
  };
  world.hear((await world.run(['check', '--fresh'], { env })).code === 0, 'the check under a git hook');
  if (state() !== before) world.violate('lost or half-written file', 'the user’s index or branch changed');
  world.struck = true;
}

/** A turn in a tree with a file that is too large to keep, that cannot be opened, or that git is told to overlook. */
export async function amongOddFiles(world, random) {
  const odd = random.pick(['large', 'unreadable', ...(hasGit() ? ['assumed unchanged'] : [])]);
  // Not even root can open a file whose name is not UTF-8 by the name that Node is given.
  const path = Buffer.from(join(root, odd === 'unreadable' ? 'data\xff' : 'data'), 'latin1');
  writeFileSync(path, '');
  if (odd === 'large') truncateSync(path, 33 * 2 ** 20);
  if (odd === 'assumed unchanged') git('update-index', '--assume-unchanged', ...SOURCES);
  world.story.push(`a file that is ${odd}`);
  await jobs.turn(world, random, (args, options) => world.run(args, options));
  rmSync(path);
  world.struck = true;
}

const WHO = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
const commit = (message) => git(...WHO, 'commit', '-qam', message, '--allow-empty');

/** The agent merges a teammate's branch, which may conflict, and spoils a file before the merge is committed. */
export async function amidMerge(world, random) {
  if (!hasGit()) {
    git('init', '-qb', 'main', '--template=');
    git('add', '-A');
  }
  const conflicts = random.chance(0.5);
  const [theirs, ours] = ['CLAUDE.md', conflicts ? 'CLAUDE.md' : 'Makefile'];
  for (const path of SOURCES) world.edit(path, GOOD);
  commit('mend');
  for (const [branch, path] of [
    [['-c', 'theirs'], theirs],
    [['main'], ours],
  ]) {
    git('switch', '-q', ...branch);
    writeFileSync(join(root, path), `# ${branch}\n`, { flag: 'a' });
    commit(path);
  }
  world.expected = projectFiles();
  world.story.push(conflicts ? 'a merge with a conflict' : 'a merge that is not committed');
  const work = { session: 'merging', tool: 'Bash', path: random.pick(SOURCES), text: FAILS_TESTS };
  await playTurn(world, work, (event, input) => {
    if (event === 'PostToolUse') {
      spawnSync('git', [...WHO, 'merge', '--no-commit', 'theirs'], { cwd: root });
      world.expected.set(theirs, projectFiles().get(theirs));
    }
    return event === 'Stop' ? world.run(['hook', 'claude', event], { input }) : inProcess(event, input);
  });
  if (existsSync(join(root, '.git/MERGE_HEAD'))) world.struck = true;
  else world.violate('lost or half-written file', 'the merge is no longer under way');
}

/** Waits first for the stat cache, which this process saves after each answer. */
async function move(from, to) {
  await new Promise(setImmediate);
  renameSync(from, to);
}

/** The turn begins in another folder, which is renamed before the agent stops. */
export async function afterMove(world, random) {
  const before = join(disk, 'before');
  for (const path of SOURCES) world.edit(path, GOOD);
  const work = { session: 'moved', tool: 'Bash', path: random.pick(SOURCES), text: FAILS_TESTS };
  await playTurn(world, work, async (event, input) => {
    if (event === 'Stop') return world.run(['hook', 'claude', event], { input });
    await move(root, before);
    const reply = await hookReply({
      host: 'claude',
      event,
      input: input.replaceAll(root, before),
      cwd: before,
      env: {},
    });
    await move(before, root);
    return reply;
  });
  world.story.push('a turn across a move');
  world.struck = true;
}

/** The tests print twice what a log may keep. */
export async function withLoudTests(world) {
  const env = { BEFORE: `yes "$(printf %0999d 0)" | head -c ${2 * LARGEST_LOG}` };
  const { code } = await world.run(['check', '--fresh'], { env });
  world.hear(code === 0, 'the check of loud tests');
  const largest = Math.max(...filesIn(disk).map((path) => statSync(path).size));
  if (largest > LARGEST_LOG) world.violate('next run', `a file of ${largest} bytes is kept`);
  // Tests behind a failing policy never ran.
  world.struck = largest > LARGEST_LOG / 2;
}
