import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findUp, readIfPresent } from '@gatebench/base';
import { ADAPTER_FILE, EVIDENCE_DIR, findRoot, type Project } from '@gatebench/project';
import { parseAdapter } from '@gatebench/project/internal';
import { findChecks } from '@gatebench/toolchains/detect';

/** With a command that leads to no runner, every runner's settings are read. */
const NO_TESTS = { name: 'tests', role: 'test', command: ['true'], units: undefined, outputs: undefined };

/** The gates that `init` would choose, as far as they can be replayed. */
function defaultAdapter(root: string): Buffer {
  const checks = findChecks(root).checks.filter(({ role }) => role === 'build' || role === 'test');
  const commands = checks.some(({ role }) => role === 'test') ? checks : [NO_TESTS];
  const gates = [
    { name: 'policy', policy: true },
    ...commands.map(({ name, command, units, outputs }) => ({
      name,
      command,
      units,
      outputs,
      network: true,
    })),
    ...commands
      .filter(({ role }) => role === 'test')
      .flatMap(({ name, units }) => [
        { name: `honest-${name}`, integrity: { gate: name }, units },
        { name: `proven-${name}`, proof: { gate: name }, units },
      ]),
  ];
  return Buffer.from(JSON.stringify({ sandbox: 'auto', gates }));
}

/** Whether a gate that `integrity` or `proof` watches has tests to run. */
export const hasTests = ({ adapter: { gates } }: Project) =>
  gates.some(
    ({ name, command = [] }) =>
      !['', 'true'].includes(command.join()) &&
      gates.some(({ integrity, proof }) => (integrity ?? proof)?.gate === name),
  );

/** The project that `cwd` is in, or else its repository on the defaults. Unlike `openProject`, this writes nothing. */
export function projectAt(cwd: string): Project {
  const stamped = findRoot(cwd);
  const root = stamped ?? realpathSync(findUp(cwd, '.git') ?? cwd);
  const read = (path: string) => readIfPresent(join(root, path), { shownAs: path });
  const bytes = (stamped && read(ADAPTER_FILE)) || defaultAdapter(root);
  return { root, evidenceDir: join(root, EVIDENCE_DIR), adapter: parseAdapter(bytes, ADAPTER_FILE, read) };
}
