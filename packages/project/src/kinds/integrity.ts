import { didNotRun } from '@gatebench/base';
import type { Fields } from '../schema/fields.js';
import { watchedGate } from './command/keys.js';
import { watchGate } from './command/watch.js';
import { coversAll } from './covers.js';
import type { GateKind, GateParts, GateWith, KindContext } from './kind.js';
import { fromRoot } from './paths.js';
import { keptOn } from './strictness.js';

const keys = ({ object, text, flag, globs }: Fields) => ({
  integrity: object({
    gate: text.describe('The earlier command gate that runs the tests.'),
    strict: flag.optional().describe('Make questions and notes fatal.'),
    tests: globs.optional().describe('The test files. Default: every language’s usual names.'),
  }).describe('Kind: the tests must not have been weakened.'),
});

function build(gate: GateWith<typeof keys>, context: KindContext): GateParts {
  const { root, adapter, evidenceDir } = context.project;
  const tested = watchedGate(adapter, gate.integrity.gate);

  return {
    version: JSON.stringify(tested),
    async check(check) {
      const { unit, files, outcomeOf } = check;
      if (tested.units && !gate.units) {
        const problem = `"${tested.name}" runs in each of its units, so give this gate the same "units"`;
        return didNotRun('setup/integrity-units', problem);
      }
      const { checkIntegrity } = await import('@gatebench/integrity');
      const folder = tested.units ? unit : '.';
      return checkIntegrity({
        root,
        files,
        folder,
        units: tested.units,
        base: await context.base(),
        gate: await watchGate(tested, context, check),
        gateSince: (base, longestMs) =>
          watchGate(tested, { ...context, base: async () => base }, check, { longestMs }),
        junit: [tested.junit ?? []].flat().map((glob) => fromRoot(glob, folder)),
        tests: gate.integrity.tests?.map((glob) => glob.replace(/[^!].*/s, (path) => fromRoot(path, unit))),
        strict: gate.integrity.strict,
        expectsFailure: (tested.expect_exit ?? 0) !== 0,
        stop: context.stop && { stateDir: evidenceDir },
        isPartial: outcomeOf(tested.name)?.excused === 'affected',
      });
    },
  };
}

export const integrity: GateKind<typeof keys> = {
  keys,
  asStrict: {
    integrity: (now, old) =>
      keptOn(now.strict, old.strict) &&
      (now.tests && old.tests ? coversAll(now.tests, old.tests) : now.tests === old.tests),
  },
  build,
  watches: (gate) => gate.integrity.gate,
  judgesScripts: true,
  approval: 'findings',
};
