import { VERSION } from '@gatebench/base';
import { main, type Program } from '@gatebench/cli';
import { needsInstall } from './needs-install.js';

const STAMPING = {
  init: 'set a project up: its adapter, its core, `make check` and the agents’ hooks',
  replay: 'show how the gates would have judged the last commits',
  update: 'bring harness/core up to this version',
  diff: 'show how harness/core differs from its record and from this version',
  gen: 'regenerate what derives from the adapter',
  'add-check': 'scaffold an executable policy check, and register it',
  'set-gate-command': 'set a gate’s command in the adapter',
  pack: 'add, update, list or remove a team’s shared rules',
  upstream: 'promote a check into a pack',
  fleet: 'show how many projects are doing, without running their code',
  doctor: 'test the set-up, and say how to mend it',
  uninstall: 'remove what init added',
};

export type Stamping = Record<keyof typeof STAMPING | 'eval', Program['commands'][string]['load']>;

const COMMANDS: Program['commands'] = {
  check: { summary: 'run the gates that are open', load: () => import('./commands/check.js') },
  status: {
    summary: 'show the last verdict, checked against the files now',
    load: () => import('./commands/status.js'),
  },
  watch: { summary: 'check again whenever a file changes', load: () => import('./commands/watch.js') },
  scan: { summary: 'scan files with the policy alone', load: () => import('./commands/scan.js') },
  review: { summary: 'show or run the reviews', load: () => import('./commands/review.js') },
  progress: { summary: 'list, add or pass work items', load: () => import('./commands/progress.js') },
  exec: {
    summary: 'drive an agent until the gates pass or its retries are spent',
    load: () => import('./commands/exec.js'),
  },
  hook: { summary: 'answer an agent host’s hook', load: () => import('./commands/hook.js') },
  escalate: {
    summary: 'end the turn and hand the problem to a person',
    load: () => import('./commands/escalate.js'),
  },
  approve: {
    summary: 'consent to a loosened rule, a weakened test or a rejected review',
    load: () => import('./commands/approve.js'),
  },
  pause: { summary: 'stop holding agents to the gates', load: () => import('./commands/pause.js') },
  resume: { summary: 'hold agents to the gates again', load: () => import('./commands/resume.js') },
  report: {
    summary: 'write one HTML page about the project, or an A/B',
    load: () => import('./commands/report.js'),
  },
  manifest: {
    summary: 'print a gate’s files for `sha256sum -c`',
    load: () => import('./commands/manifest.js'),
  },
  attest: {
    summary: 'sign a statement of what a green chain stands on',
    load: () => import('./commands/attest.js'),
  },
  verify: {
    summary: 'check an attestation against its key and the files',
    load: () => import('./commands/verify.js'),
  },
  eval: { summary: 'run a corpus of cases, or an A/B', load: () => import('./commands/eval.js') },
  stats: {
    summary: 'compute an A/B’s statistics from case,off,on rows',
    load: () => import('./commands/stats.js'),
  },
};

export function runGatebench(
  host: NodeJS.Process,
  stamping: () => Promise<Partial<Stamping>>,
): Promise<void> {
  const commands = { ...COMMANDS };
  for (const [name, summary] of Object.entries(STAMPING)) {
    const load = async () => (await stamping())[name as keyof Stamping]?.() ?? { define: needsInstall(name) };
    commands[name] = { summary, load };
  }
  const inCore = COMMANDS.eval as Program['commands'][string];
  commands.eval = { ...inCore, load: async () => ((await stamping()).eval ?? inCore.load)() };
  const description = 'Say once what done means, and hold any coding agent to it.';
  return main({ name: 'gatebench', version: VERSION, description, commands }, host);
}
