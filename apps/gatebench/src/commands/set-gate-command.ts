import type { Define } from '@gatebench/cli';

export const define: Define = (command) =>
  command.action(() => command.error('this build has no set-gate-command command'));
