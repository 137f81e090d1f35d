import { printable, someOf } from '@gatebench/base';
import type { NamedState } from '@gatebench/baseline';
import type { TurnRules } from './rules.js';

/** Every send-back starts so, which tells a host's echo from a person's prompt even when the state is lost. */
export const SEND_BACK = 'Not done yet (send-back ';

export const isRed = ({ state }: NamedState) => state === 'failed' || state === 'errored';

export const askThePerson = ({ command }: Pick<TurnRules, 'command'>) =>
  `If it is needed, run \`${command} escalate "reason"\` and end your turn: the person will see the reason.`;

export const denialText = (why: string, rules: TurnRules) => `${why}\n${askThePerson(rules)}`;

const namesOf = (gates: NamedState[]) => someOf(gates.map((gate) => printable(gate.name).slice(0, 60)));

/** A sentence, or nothing if no gate is red. */
export function redGates(gates: NamedState[]): string {
  const red = gates.filter(isRed);
  return red.length > 0 ? `Red: ${namesOf(red)}.` : '';
}

export function uncheckedGates(gates: NamedState[]): string {
  const open = gates.filter((gate) => gate.state !== 'passed' && !isRed(gate));
  return open.length > 0 ? `Not checked: ${namesOf(open)}.` : '';
}

export const uncheckedBranches = (branches: string[]) =>
  `Not checked: the agent's commits on ${someOf(branches.map((name) => printable(name)))}, since it ended its turn elsewhere.`;

export function alreadyRed(gates: NamedState[], redAtStart: string[] = []): string {
  const old = gates.filter((gate) => isRed(gate) && redAtStart.includes(gate.name));
  return old.length > 0 ? `Already red when this turn began: ${namesOf(old)}.` : '';
}

export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');
