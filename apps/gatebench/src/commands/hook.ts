import type { Define } from '@gatebench/cli';

export const define: Define = (command) =>
  command.action(() => command.error('this build has no hook command'));

export async function runHook(_words: string[], host: NodeJS.Process): Promise<void> {
  host.stderr.write('this build has no hook command\n');
}
