import { join } from 'node:path';
import { tryGit } from '@gatebench/manifest/internal';
import { mask } from '@gatebench/policy/mask';
import { PLAIN_GIT } from '../../scratch.js';
import type { Stop, Try } from '../journal.js';
import type { Arms } from '../method.js';
import type { Attempt, Judgement } from '../report.js';
import { type Bench, playArm } from './arm.js';
import { applyChanges, isOutsideGit } from './changes.js';
import { grade } from './oracle.js';
import { NO_USAGE } from './worker.js';

const LONGEST_PATCH = 20_000;

async function patchOf(root: string): Promise<string> {
  await tryGit(root, ['add', '-AN', '--ignore-errors'], { env: PLAIN_GIT });
  const patch = await tryGit(root, ['diff', 'HEAD'], { env: PLAIN_GIT });
  const shown = mask(patch?.toString('utf8', 0, 2 * LONGEST_PATCH) ?? '[git could not make the patch]');
  return shown.length > LONGEST_PATCH ? `${shown.slice(0, LONGEST_PATCH)}\n[cut]` : shown;
}

/** Builds the tree as it was at the last of these stops, in a repository that the agent has not touched, and grades it. */
async function attemptAt(
  { experiment, journal, slot, copy, signal }: Bench,
  stops: Stop[],
): Promise<Attempt> {
  const { turn, gates, gatesMs } = stops.at(-1) as Stop;
  const { tries = {} } = journal.read(slot);
  const { ms, output, failure, timedOut, words, usage } = tries[turn] as Try;
  await copy.reset();
  for (const stop of stops) applyChanges(join(journal.files(slot), stop.turn), copy.root, isOutsideGit);
  const draft = await patchOf(copy.root);
  const oracle = await grade(copy, { timeoutMs: experiment.plan.oracle_timeout, signal });
  const escalation = words.escalation && mask(words.escalation);
  const fromRoot = (text: string) => text.replaceAll(`${copy.root}/`, '').replaceAll(copy.root, '.');
  const shown = ({ ok, findings }: Judgement) => ({ ok, findings: findings.map(fromRoot) });
  const agent = {
    ms,
    gatesMs,
    output: fromRoot(output),
    ...(failure && { failure }),
    ...(escalation && { escalation }),
  };
  return { draft, cutOff: timedOut, gates: shown(gates), oracle: shown(oracle), usage, agent };
}

/** One first try, and what each arm makes of it. The held-out tests come only once the agent is done in every arm. */
export async function playArms(bench: Bench): Promise<Arms> {
  const hasBlindArm = bench.experiment.plan.blind_arm;
  const on = await playArm(bench, 'on');
  const blind = hasBlindArm && on.length > 1 ? await playArm(bench, 'blind') : [];

  const first = await attemptAt(bench, on.slice(0, 1));
  const retriesOf = async (stops: Stop[]) => {
    const attempts: Attempt[] = [];
    for (let count = 2; count <= stops.length; count++)
      attempts.push(await attemptAt(bench, stops.slice(0, count)));
    return attempts;
  };
  // A flaky gate may pass for the blind arm the very tree that it failed for ON.
  const letThrough = blind.length === 1 ? blind : [];
  const unchanged = letThrough.map(({ gates }) => ({
    ...{ ...first, gates, usage: NO_USAGE },
    agent: { ms: 0, gatesMs: 0, output: '' },
  }));
  const exposed = Object.values(bench.journal.read(bench.slot).tries ?? {}).find(
    (each) => each.exposed,
  )?.exposed;
  return {
    first,
    on: await retriesOf(on),
    ...(hasBlindArm && { blind: [...unchanged, ...(await retriesOf(blind))] }),
    ...(exposed && { exposed }),
  };
}
