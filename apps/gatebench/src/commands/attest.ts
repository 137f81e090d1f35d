import { resolve } from 'node:path';
import { attest, readKey } from '@gatebench/attest';
import { plural, printable, writeAtomic } from '@gatebench/base';
import type { Define } from '@gatebench/cli';
import { commandFor, openProject } from '@gatebench/project';
import { verdictText } from '@gatebench/report';
import { type BaseFlags, withBaseFlags } from '../flags.js';

export const define: Define = (command, io, exit) =>
  withBaseFlags(command)
    .requiredOption('--key <file>', 'an Ed25519 or ECDSA private key, in PEM')
    .option('--out <file>', 'where to write the envelope; default: standard output')
    .action(async ({ key, out, ...options }: BaseFlags & { key: string; out?: string }) => {
      const project = await openProject(io.cwd);
      const { verdict, envelope } = await attest(
        project,
        readKey(resolve(io.cwd, key), key, 'sign'),
        options,
      );
      if (!envelope) {
        const text = verdictText(verdict, {
          colour: false,
          base: options.base,
          command: commandFor(project.root, io.cwd),
        });
        // A receipt does not say which flags earned it, so a mismatch looks like any other reopened gate.
        const hint = verdict.gates.some(({ state }) => state === 'open')
          ? ' Give attest the same --base and --accept that check had.'
          : '';
        io.stderr.write(`${text}Only a green chain is attested.${hint}\n`);
        return exit(1);
      }
      const line = `${JSON.stringify(envelope)}\n`;
      if (out === undefined) return void io.stdout.write(line);
      writeAtomic(resolve(io.cwd, out), line);
      io.stdout.write(`Attested ${plural(verdict.gates.length, 'gate')} in ${printable(out)}\n`);
    });
