import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { errorCode, errorMessage, printableLines, UserError } from '@gatebench/base';
import { Command, CommanderError } from 'commander';
import { type Io, printJson } from './io.js';

/** Declares a command's arguments and flags on `command`, and gives its action to `command.action`. */
export type Define = (command: Command, io: Io, exit: (code: number) => void) => void;

export interface Program {
  name: string;
  version: string;
  description: string;
  /** Only the command that is called gets loaded. */
  commands: Record<string, { summary: string; load: () => Promise<{ define: Define }> }>;
}

/** The words before `--`, which are ours; those after it belong to some other program. */
function ownWords(argv: readonly string[]): readonly string[] {
  return argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
}

function asUserError(error: unknown, program: Program): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof CommanderError) {
    const problem =
      error.code === 'commander.help' ? 'no command given' : error.message.replace(/^error: /, '');
    return new UserError(problem, { fix: `see \`${program.name} --help\`` });
  }
  if (errorCode(error)?.match(/^E[A-Z]+$/)) {
    return new UserError(errorMessage(error), { fix: 'check the path, its permissions and the free space' });
  }
  return new UserError(`unexpected error: ${errorMessage(error)}`, {
    fix: 'this is a bug; please report it, with the trace that GATEBENCH_DEBUG=1 prints',
  });
}

async function dispatch(program: Program, argv: readonly string[], io: Io): Promise<number> {
  const root = new Command(program.name)
    .description(program.description)
    .version(program.version, '--version')
    .option('-C <dir>', 'run as if started in this folder')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: () => {},
    })
    .exitOverride()
    .on('option:C', (folder: string) => {
      io.cwd = resolve(io.cwd, folder);
      if (!statSync(io.cwd, { throwIfNoEntry: false })?.isDirectory()) {
        throw new UserError('is not a folder', { path: folder, fix: 'give -C a folder that exists' });
      }
    });

  let code = 0;
  const called = ownWords(argv).find(
    (word, index) => Object.hasOwn(program.commands, word) && argv[index - 1] !== '-C',
  );
  for (const [name, { summary, load }] of Object.entries(program.commands)) {
    if (called !== undefined && name !== called) continue;
    const command = root.command(name).description(summary);
    if (name === called) (await load()).define(command, io, (value) => (code = value));
  }
  await root.parseAsync(argv, { from: 'user' });
  return code;
}

/** Runs one command line and resolves to its exit code. Whatever goes wrong becomes a message and exit 2. */
export async function runProgram(program: Program, argv: readonly string[], io: Io): Promise<number> {
  try {
    return await dispatch(program, argv, io);
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    if (io.signal.aborted) return 130;
    if (io.env.GATEBENCH_DEBUG && thrown instanceof Error) io.stderr.write(`${thrown.stack}\n`);
    const { message, place } = asUserError(thrown, program);
    if (ownWords(argv).includes('--json'))
      printJson(io, { schemaVersion: 1, ok: false, error: { message, ...place } });
    else io.stderr.write(`${program.name}: ${printableLines(message)}\n`);
    return 2;
  }
}
