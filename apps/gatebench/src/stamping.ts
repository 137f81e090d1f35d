import type { Stamping } from './program.js';

export const STAMPING: Stamping = {
  init: () => import('./commands/init.js'),
  replay: () => import('./commands/replay.js'),
  update: () => import('./commands/update.js'),
  diff: () => import('./commands/diff.js'),
  gen: () => import('./commands/gen.js'),
  'add-check': () => import('./commands/add-check.js'),
  'set-gate-command': () => import('./commands/set-gate-command.js'),
  pack: () => import('./commands/pack.js'),
  upstream: () => import('./commands/upstream.js'),
  fleet: () => import('./commands/fleet.js'),
  eval: () => import('./commands/eval-agents.js'),
  doctor: () => import('./commands/doctor.js'),
  uninstall: () => import('./commands/uninstall.js'),
};
