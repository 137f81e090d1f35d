import { join } from 'node:path';
import { didNotRun, type Outcome, once, outcomeOf, readIfPresent, UserError } from '@gatebench/base';
import type { CheckContext } from '@gatebench/gates';
import { checkHeldOut, openHeldOut, outsideUnits } from '@gatebench/suite';
import type { GateParts, KindContext } from '../kind.js';
import { same } from '../strictness.js';
import { type CommandGate, isBuild, isWatched } from './keys.js';
import { coversAsMuch, standInFor } from './stand-in.js';
import { suiteGateOf } from './suite-gate.js';

const isRed = ({ status }: Outcome) => status === 'fail' || status === 'error';

/** `visible` has passed, or is excused. Its `data` stays, for the gates that watch this one. */
function joined(visible: Outcome, hidden: Outcome): Outcome {
  const trials = [...(visible.trials ?? []), ...(hidden.trials ?? [])];
  if (isRed(hidden)) return { ...hidden, data: visible.data, trials };
  return {
    ...visible,
    status: visible.status === 'pass' ? hidden.status : visible.status,
    findings: [...visible.findings, ...hidden.findings],
    summary: [visible.summary, hidden.summary].filter(Boolean).join('; ') || undefined,
    trials,
  };
}

/** Adds the held-out tests to `plain`, which is the gate as it would be without them. */
export async function withHeldOut(
  gate: CommandGate,
  where: string,
  context: KindContext,
  plain: GateParts,
): Promise<GateParts> {
  const { root, adapter } = context.project;
  const standIn = standInFor(adapter, gate);
  const tests = await openHeldOut(root, where).catch((error) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  // A notice is shown and never saved, so the names reach no receipt, report or log.
  const show = context.showsHeldOut ? context.notice : undefined;

  const sharing = adapter.gates.filter((each) => 'held_out' in each && each.held_out === where);
  const strays = once(() => (tests instanceof UserError ? [] : outsideUnits(tests, sharing)));

  async function checkHidden(
    checking: CheckContext,
    visible: Outcome | undefined,
    isWhole = false,
  ): Promise<Outcome> {
    if (tests instanceof UserError) return didNotRun('setup/held-out', tests.message);
    const suite = await suiteGateOf(gate, checking.unit, context);
    const outcome = await checkHeldOut(suite, tests, checking, { visible, isWhole, show });
    return strays().length > 0 && !isRed(outcome)
      ? { ...outcome, ...outcomeOf([...outcome.findings, ...strays()]) }
      : outcome;
  }

  /** A command such as `pytest hidden/` fails without the held-out files, though no test file does. */
  async function mayNeedThem({ findings }: Outcome): Promise<boolean> {
    if (tests instanceof UserError || isBuild(gate) || isWatched(adapter, gate)) return false;
    for (const { path, read } of tests.files)
      if (readIfPresent(join(root, path))?.equals(await read()) === false) return false;
    return findings.every(({ path }) => !path);
  }

  async function check(checking: CheckContext): Promise<Outcome> {
    if (standIn && (same(standIn.files, gate.files) || coversAsMuch(standIn, checking)))
      return checkHidden(checking, checking.outcomeOf(standIn.name));
    const visible = await plain.check(checking);
    if (!isRed(visible) || visible.excused) return joined(visible, await checkHidden(checking, visible));
    return (await mayNeedThem(visible)) ? checkHidden(checking, visible, true) : visible;
  }

  return {
    check: Object.assign(check, { traits: plain.check.traits }),
    version: JSON.stringify([tests instanceof UserError ? undefined : tests.digest, plain.version, standIn]),
  };
}
