import type { GateVerdict } from '@gatebench/base';
import { gateLabel, locationOf } from '../findings.js';
import { type Content, markup } from '../markup.js';
import { endingText, resultText, sabotageText } from '../proven.js';
import { badge, row, type Section, type Tone, table } from './frame.js';

const TONES: Record<string, Tone> = { fails: 'good', noticed: 'good', passes: 'warn', missed: 'warn' };

const resultOf = (result: string, text = resultText(result)) => badge(TONES[result] ?? 'idle', text);
const placeOf = (place: { path: string; line: number }) => markup`<code>${locationOf(place)}</code>`;

function tablesOf(gate: GateVerdict): Content {
  const { tests = [], sabotages = [] } = gate.proven ?? {};
  const testRows = tests.map((test) =>
    row(resultOf(test.before, endingText(test)), test.name, placeOf(test)),
  );
  const sabotageRows = sabotages.map((each) =>
    row(resultOf(each.result), sabotageText(each), placeOf(each), each.detail),
  );
  return [
    markup`<h3>${gateLabel(gate)}</h3><p class="soft">${gate.summary}</p>`,
    tests.length > 0 && table(['On the earlier source', 'New test', 'Where'], testRows),
    sabotages.length > 0 && table(['By the tests', 'Sabotage', 'Where', 'Detail'], sabotageRows),
  ];
}

/** None, unless a gate had something to try. */
export function proofSections(gates: GateVerdict[]): Section[] {
  const tried = gates.filter(({ proven }) => proven && proven.tests.length + proven.sabotages.length > 0);
  return tried.length > 0 ? [{ id: 'proof', title: 'Proof', body: tried.map(tablesOf) }] : [];
}
