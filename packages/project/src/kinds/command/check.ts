import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, didNotRun, type Outcome, readIfPresent, sha256, UserError } from '@gatebench/base';
import { type CheckContext, commandCheck } from '@gatebench/gates';
import type { GateData, KnownFailure } from '@gatebench/suite';
import { ADAPTER_FILE } from '../../layout.js';
import type { GateParts, KindContext } from '../kind.js';
import { buildersOf, type CommandGate, isBuild, isWatched, KNOWN_FAILURES_FILE } from './keys.js';

/** `init` leaves the command empty when it finds no toolchain. */
async function askForCommand({ name }: CommandGate, { project }: KindContext): Promise<Outcome> {
  const { placeInConfig } = await import('@gatebench/config');
  const index = project.adapter.gates.findIndex((gate) => gate.name === name);
  const bytes = readIfPresent(join(project.root, ADAPTER_FILE)) ?? Buffer.alloc(0);
  const { line } = placeInConfig(bytes, ['gates', index, 'command'], ADAPTER_FILE);
  const message = `this gate has no command yet: fill it in, or run \`gatebench set-gate-command ${name} -- PROGRAM ARGUMENT…\``;
  return {
    status: 'error',
    findings: [{ rule: 'setup/no-command', severity: 'fatal', message, path: ADAPTER_FILE, line }],
  };
}

const hasList = ({ rulesRoot }: KindContext) => existsSync(join(rulesRoot, KNOWN_FAILURES_FILE));

async function knownFor(gate: CommandGate, unit: string, context: KindContext): Promise<KnownFailure[]> {
  if (!hasList(context)) return [];
  const { knownFailuresIn, isFor, notAskedFor } = await import('./known-failures.js');
  return notAskedFor(knownFailuresIn(context.rulesRoot).filter(isFor(gate.name, unit)), context.prompt);
}

/**
 * A pass despite known failures does not serve under another list, nor for a prompt that asks for one of them, nor
 * for a branch, whose whole change may reach one.
 */
async function listVersion({ name }: CommandGate, context: KindContext): Promise<string | undefined> {
  if (!hasList(context)) return undefined;
  const { rulesRoot, prompt, judgesBranch } = context;
  const list = sha256(readIfPresent(join(rulesRoot, KNOWN_FAILURES_FILE)) ?? '');
  const isAsked =
    !!prompt && (await (await import('./known-failures.js')).isAskedFor(rulesRoot, name, prompt));
  return JSON.stringify([list, isAsked, judgesBranch ? (await context.base())?.id : undefined]);
}

function onlyUnreadProse({ data }: Outcome, changed: Change[]): boolean {
  const unread = new Set((data as GateData | undefined)?.unread);
  return changed.every(({ path, change }) => change === 'edited' && unread.has(path));
}

async function plainGate(gate: CommandGate, context: KindContext): Promise<GateParts> {
  const { root, adapter } = context.project;
  const { traits } = commandCheck(gate.command);
  // Writing the list changes a file, so the chain runs the gate again. That run must not change it back.
  const listed = new Set<string>();

  async function listFailures(unit: string, failures: KnownFailure[]): Promise<void> {
    if (listed.has(unit)) return;
    listed.add(unit);
    await (await import('./known-failures.js')).writeKnownFailures(root, gate.name, unit, failures);
  }

  async function check(checking: CheckContext): Promise<Outcome> {
    const { unit, outcomeOf } = checking;
    const { suiteGateOf } = await import('./suite-gate.js');
    const { checkSuite } = await import('@gatebench/suite');
    const known = await knownFor(gate, unit, context).catch((error) => {
      if (error instanceof UserError) return error;
      throw error;
    });
    if (known instanceof UserError) return didNotRun('setup/known-failures', known.message);
    return checkSuite(await suiteGateOf(gate, unit, context), checking, {
      known,
      stop: context.stop,
      listFailures: context.writeKnownFailures ? (failures) => listFailures(unit, failures) : undefined,
      isWatched: isWatched(adapter, gate),
      isBuild: isBuild(gate),
      built: buildersOf(adapter, gate).map(({ name }) => outcomeOf(name)?.data as GateData | undefined),
    });
  }

  return {
    check: Object.assign(check, { traits }),
    version: await listVersion(gate, context),
    survives: onlyUnreadProse,
  };
}

export async function commandGate(gate: CommandGate, context: KindContext): Promise<GateParts> {
  if (gate.command.length === 0) return { check: () => askForCommand(gate, context) };
  const plain = await plainGate(gate, context);
  if (gate.held_out === undefined) return plain;
  return (await import('./held-out.js')).withHeldOut(gate, gate.held_out, context, plain);
}
