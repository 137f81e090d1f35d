import { UserError } from '@gatebench/base';
import { nearest, placeInConfig } from '@gatebench/config';
import { setYamlValue } from '@gatebench/config/edit';
import { adapterFrom, readAdapter } from './adapter.js';
import { transact } from './files/transaction.js';
import { ADAPTER_FILE } from './paths.js';
import type { Written } from './result.js';

/** Comments out a gate's `junit` line. Undefined where the key does not have a line to itself. */
function withoutReport(bytes: Buffer, index: number): Buffer | undefined {
  const { line = 0 } = placeInConfig(bytes, ['gates', index, 'junit'], ADAPTER_FILE);
  const lines = bytes.toString('latin1').split('\n');
  const text = lines[line - 1] ?? '';
  if (!/^\s+junit:\s+[^\s,}]+\s*(#|$)/.test(text)) return undefined;
  return Buffer.from(lines.with(line - 1, text.replace('junit:', '# junit:')).join('\n'), 'latin1');
}

export async function setGateCommand(root: string, name: string, argv: readonly string[]): Promise<Written> {
  const { bytes, adapter } = readAdapter(root);
  const index = adapter.gates.findIndex((gate) => gate.name === name);
  const gate = adapter.gates[index];
  if (!gate?.command) {
    const names = adapter.gates.filter((each) => each.command).map((each) => each.name);
    const meant = gate ? undefined : nearest(name, names);
    const choice = names.length > 0 ? `use one of ${names.join(', ')}, or ` : '';
    throw new UserError(gate ? `the gate "${name}" runs no command` : `has no gate named "${name}"`, {
      path: ADAPTER_FILE,
      fix: meant ? `did you mean "${meant}"?` : `${choice}add a gate with a \`command\` to the file`,
    });
  }

  let content = setYamlValue(bytes, ['gates', index, 'command'], argv, ADAPTER_FILE);
  const notes: string[] = [];
  const reports = [gate.junit ?? []].flat();
  const names = (words: readonly string[], report: string) => words.some((word) => word.includes(report));
  const dropped = reports.filter((report) => names(gate.command ?? [], report) && !names(argv, report));
  if (dropped.length > 0) {
    const edited = reports.length === 1 ? withoutReport(content, index) : undefined;
    content = edited ?? content;
    const action = edited
      ? 'so `junit` is now commented out'
      : 'so remove that from the gate’s `junit` unless it still writes it';
    notes.push(`The new command does not name ${dropped.join(', ')}, ${action}.`);
  }
  adapterFrom(root, content);
  return {
    changes: await transact(root, (apply) => apply([{ path: ADAPTER_FILE, content }])),
    notes,
    refused: [],
  };
}
