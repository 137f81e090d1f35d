import { didNotRun } from '@gatebench/base';
import type { Fields } from '../schema/fields.js';
import { commandGates, watchedGate } from './command/keys.js';
import { passedUnits, watchGate } from './command/watch.js';
import type { GateKind, GateParts, GateWith, KindContext } from './kind.js';
import { fromRoot } from './paths.js';
import { keptOn, same } from './strictness.js';

const keys = ({ object, text, flag, globs, duration }: Fields) => ({
  proof: object({
    gate: text.describe('The earlier command gate that runs the tests.'),
    strict: flag.optional().describe('Make every question and note fatal.'),
    budget: duration
      .optional()
      .describe('The time for sabotages. Default: a quarter of the tests’, and at least three sabotages.'),
    tests: globs.optional().describe('The test files. Default: every language’s usual names.'),
  }).describe('Kind: the tests must bear on the change, and no checker may have been loosened.'),
});

function build(gate: GateWith<typeof keys>, context: KindContext): GateParts {
  const { root, adapter, evidenceDir } = context.project;
  const tested = watchedGate(adapter, gate.proof.gate);
  const others = commandGates(adapter).filter((other) => other !== tested);

  return {
    version: JSON.stringify([tested, others.map(({ command }) => command)]),
    async check(check) {
      if (tested.units && !gate.units) {
        const problem = `"${tested.name}" runs in each of its units, so give this gate the same "units"`;
        return didNotRun('setup/proof-units', problem);
      }
      const { checkProof } = await import('@gatebench/proof');
      return checkProof({
        root,
        base: await context.base(),
        watched: await watchGate(tested, context, check),
        upstream: await context.upstream(tested, check.unit),
        units: gate.units,
        others: await Promise.all(others.flatMap((other) => passedUnits(other, context, check))),
        tests: gate.proof.tests?.map((glob) => glob.replace(/[^!].*/s, (path) => fromRoot(path, check.unit))),
        strict: gate.proof.strict,
        budgetMs: gate.proof.budget,
        stateDir: evidenceDir,
        fresh: check.fresh,
        signal: check.signal,
      });
    },
  };
}

export const proof: GateKind<typeof keys> = {
  keys,
  asStrict: {
    proof: (now, old) =>
      keptOn(now.strict, old.strict) &&
      (now.budget && old.budget ? now.budget >= old.budget : now.budget === old.budget) &&
      same(now.tests, old.tests),
  },
  build,
  watches: (gate) => gate.proof.gate,
  approval: 'findings',
};
