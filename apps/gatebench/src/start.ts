import type { Stamping } from './program.js';

/** `stamping` gives the commands that only the installed program has. */
export async function start(host: NodeJS.Process, stamping: () => Promise<Partial<Stamping>>): Promise<void> {
  const [command, ...words] = host.argv.slice(2);
  // A hook runs hundreds of times a day and answers in its host's protocol, so it bypasses the argument parser.
  if (command === 'hook' && !words.some((word) => word.startsWith('-'))) {
    return (await import('./commands/hook.js')).runHook(words, host);
  }
  return (await import('./program.js')).runGatebench(host, stamping);
}
