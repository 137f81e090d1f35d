import { type GateVerdict, type Proven, printable } from '@gatebench/base';
import { gateLabel, locationOf } from './findings.js';

export const sabotageText = ({ name, what }: Proven['sabotages'][number]) =>
  what === 'branch' ? `a branch of ${name} dropped` : `${name} emptied`;

export const resultText = (result: string) => result.replace('-', ' ');

export const endingText = ({ before, unloaded }: Proven['tests'][number]) =>
  unloaded ? 'fails to load' : resultText(before);

/** A line for each new test and each sabotage of a `proof` gate. */
export function provenLines(gate: GateVerdict): string[] {
  const { tests = [], sabotages = [] } = gate.proven ?? {};
  return [
    ...tests.map((test) => `${locationOf(test)}: ${test.name}, on the earlier source: ${endingText(test)}`),
    ...sabotages.map(
      (each) =>
        `${locationOf(each)}: ${sabotageText(each)}: ${resultText(each.result)}${each.detail ? ` (${each.detail})` : ''}`,
    ),
  ].map((line) => printable(`${gateLabel(gate)}: ${line}`));
}
