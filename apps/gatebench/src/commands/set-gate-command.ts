import type { Define } from '@gatebench/cli';
import { projectRoot, setGateCommand } from '@gatebench/stamp';
import { printWritten } from '../written.js';

export const define: Define = (command, io, exit) =>
  command
    .usage('<gate> -- <argv...>')
    .argument('<gate>', 'the gate’s name')
    .argument('<argv...>', 'the program and its arguments')
    .action(async (gate: string, argv: string[]) =>
      exit(printWritten(io, await setGateCommand(projectRoot(io.cwd), gate, argv))),
    );
