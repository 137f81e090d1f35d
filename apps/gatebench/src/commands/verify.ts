import { resolve } from 'node:path';
import { readKey, type Verification, verifyAttestation } from '@gatebench/attest';
import { plural, printable } from '@gatebench/base';
import { type Define, printJson } from '@gatebench/cli';
import { findRoot } from '@gatebench/project';
import { gateLabel } from '@gatebench/report';

function verificationText({ ok, signed, attestedAt, gates, files, changed }: Verification): string {
  if (!signed) return 'not verified: this key did not sign it, or it was altered afterwards\n';
  const when = printable(attestedAt ?? '');
  if (ok) {
    const shown = gates.map((gate) =>
      gate.summary ? `  ${gateLabel(gate)}: ${printable(gate.summary)}\n` : '',
    );
    return `verified: ${plural(gates.length, 'gate')} had passed on these ${plural(files, 'file')} at ${when}\n${shown.join('')}`;
  }
  const lines = changed.map(({ path, change }) => `${change.padEnd(7)}  ${printable(path)}\n`);
  return `${lines.join('')}not verified: the signature is good, but ${plural(changed.length, 'file')} changed since ${when}\n`;
}

export const define: Define = (command, io, exit) =>
  command
    .argument('<file>', 'an envelope that attest wrote')
    .requiredOption('--key <file>', 'the public key, in PEM')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, { key, json }: { key: string; json?: boolean }) => {
      const publicKey = readKey(resolve(io.cwd, key), key, 'verify');
      const result = await verifyAttestation(
        findRoot(io.cwd) ?? io.cwd,
        resolve(io.cwd, file),
        file,
        publicKey,
      );
      if (json) printJson(io, result);
      else io.stdout.write(verificationText(result));
      exit(result.ok ? 0 : 1);
    });
