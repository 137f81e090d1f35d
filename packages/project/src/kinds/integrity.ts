import { join, posix } from 'node:path';
import { didNotRun } from '@gatebench/base';
import { commandFor, EVIDENCE_DIR } from '../layout.js';
import type { GateConfig } from '../schema/gate.js';
import type { MakeGate } from './kind.js';

/** A gate's paths are relative to its unit, unless they start with `/`. */
const fromRoot = (unit: string, path: string) => posix.join(path.startsWith('/') ? '.' : unit, path);

export const integrityGate: MakeGate<'integrity'> = async (gate, context) => {
  const { root, adapter } = context.project;
  // The schema has made sure that this is a command gate.
  const tested = adapter.gates.find(({ name }) => name === gate.integrity.gate) as GateConfig<'command'>;
  const base = await context.base();

  return {
    version: JSON.stringify([base?.id, tested]),
    async check({ unit, files, fresh, signal, outcomeOf }) {
      if (tested.units && !gate.units) {
        const problem = `"${tested.name}" runs in each of its units, so give this gate the same "units"`;
        return didNotRun('setup/integrity-units', problem);
      }
      const { checkIntegrity } = await import('@gatebench/integrity');
      const folder = tested.units ? unit : '.';
      const written = outcomeOf(tested.name)?.data as { junit?: string } | undefined;
      return checkIntegrity({
        root,
        base,
        files,
        folder,
        command: tested.command,
        expectExit: tested.expect_exit,
        junit: tested.junit && fromRoot(folder, tested.junit),
        junitSha256: written?.junit,
        tests: gate.integrity.tests?.map((glob) => glob.replace(/[^!].*/s, (path) => fromRoot(unit, path))),
        strict: gate.integrity.strict,
        run: (command, { root: copy, cwd, env }) =>
          context.runner(tested, copy)(command, { cwd, env, signal, timeoutMs: tested.timeout }),
        escalate: `${commandFor(root)} escalate`,
        stateDir: join(root, EVIDENCE_DIR, 'integrity'),
        fresh,
        signal,
      });
    },
  };
};
