// Times whole processes against each other.
import { spawnSync } from 'node:child_process';
import { env } from './corpora.mjs';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const isInstalled = (program) =>
  spawnSync('sh', ['-c', 'command -v "$0"', program], { env }).status === 0;

/** A runner is `{ argv, cwd, input?, exits?, before?, after?, expect? }`. A run that went wrong is never timed. */
export function once({ argv, cwd, input, exits = [0], before, after, expect }) {
  before?.();
  const start = performance.now();
  const ran = spawnSync(argv[0], argv.slice(1), { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (!exits.includes(ran.status) || (expect && !expect.test(ran.stdout))) {
    throw new Error(`${argv.join(' ')} exited with ${ran.status}\n${ran.stdout}${ran.stderr}`);
  }
  after?.();
  return { ms, stderr: ran.stderr };
}

/** Each runner's median in ms. They take turns, in an order that rotates, after warming their caches. */
export function race(rounds, runners) {
  const names = Object.keys(runners).filter((name) => isInstalled(runners[name].argv[0]));
  const times = new Map(names.map((name) => [name, []]));
  for (const name of names) once({ ...runners[name], expect: undefined });
  for (let round = 0; round < rounds; round++) {
    for (const index of names.keys()) {
      const name = names[(index + round) % names.length];
      times.get(name).push(once(runners[name]).ms);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(times.get(name))]));
}

/** In MB, by GNU time. */
export function peakMemory(runner) {
  if (!isInstalled('/usr/bin/time')) return undefined;
  const { stderr } = once({ ...runner, argv: ['/usr/bin/time', '-f', '%M', ...runner.argv] });
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}
