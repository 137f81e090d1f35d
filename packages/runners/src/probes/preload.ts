import type { Kit } from './types.js';

export type NodeProbe = (kit: Kit, script: string) => void;

/** Runs first in each Node process of the command, until a runner disarms it: see `Kit`. */
export function preload(kit: Kit, probes: NodeProbe[], checkers: RegExp): void {
  const { brief, self, fs, path } = kit;
  if (!kit.requireFrom()('node:worker_threads').isMainThread) return;
  const [, named = ''] = self.argv;
  const script = fs.existsSync(named) ? fs.realpathSync(named) : named;

  const file = path.basename(script).replace(/\.[cm]?js$/, '');
  const itsPackage = /.*\/node_modules\/([^/]+)/.exec(script)?.[1];
  const program = /^(cli|cmd|bin|index)$/.test(file) ? itsPackage : file;
  const isChecker = checkers.test([program, ...self.argv.slice(2)].join(' '));
  if ((brief.only || brief.skipsLinters) && isChecker && script.includes('/node_modules/')) self.exit(0);

  // Package managers put folders of their own before our shims.
  const shims = brief.prefixes.PATH;
  if (shims) {
    const { prototype } = kit.requireFrom()('node:child_process').ChildProcess;
    const { spawn } = prototype;
    prototype.spawn = function (options: { envPairs?: string[] }) {
      if (kit.isArmed())
        options.envPairs = options.envPairs?.map((pair) =>
          pair.startsWith('PATH=') ? `PATH=${shims}${pair.slice(5).replaceAll(shims, '')}` : pair,
        );
      return spawn.call(this, options);
    };
  }
  for (const probe of probes) {
    try {
      probe(kit, script);
    } catch {
      // A version that the probe does not fit runs without it, and is then named as having reported nothing.
    }
  }
}
