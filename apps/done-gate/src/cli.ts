import { VERSION } from '@gatebench/base';
import { main } from '@gatebench/cli';

main(
  {
    name: 'done-gate',
    version: VERSION,
    description: 'Tests green is not done: check commands, evidence and a checklist.',
    commands: {
      init: {
        summary: 'write the starting criteria; with --host, hold an agent to them',
        load: () => import('./commands/init.js'),
      },
      check: {
        summary: 'exit 0 if done, 1 if not, 2 on a mistake in the criteria',
        load: () => import('./commands/check.js'),
      },
      watch: { summary: 'check again whenever a file changes', load: () => import('./commands/watch.js') },
      escalate: {
        summary: 'for an agent: end the turn as not done, and tell the person why',
        load: () => import('./commands/escalate.js'),
      },
      approve: {
        summary: 'for a person: accept criteria that were loosened during a turn',
        load: () => import('./commands/approve.js'),
      },
      hook: {
        summary: 'what an agent’s host calls; the payload comes on standard input',
        load: () => import('./commands/hook.js'),
      },
    },
  },
  process,
);
