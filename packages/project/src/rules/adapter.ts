import { DEFAULT_TIMEOUT_MS, type Finding } from '@gatebench/base';
import { coversAll } from '../covers.js';
import { ADAPTER_FILE } from '../layout.js';
import type { Adapter } from '../schema/adapter.js';
import type { GateConfig } from '../schema/gate.js';
import { loosening, same } from './versions.js';

const EVERYTHING = ['**'];

/** A gate with what it inherits from its adapter filled in. */
type Settings = GateConfig & { model: unknown; watched?: GateConfig };
type Key = keyof Settings;
type IsAsStrict<K extends Key> = (now: Settings[K], old: Settings[K]) => boolean;

const sandboxRank = (setting: Settings['sandbox']) => [false, 'auto', true].indexOf(setting ?? false);
const keptIfSet = (now: unknown, old: unknown) => old === undefined || same(now, old);
const keptOn = (now?: boolean, old?: boolean) => !!now || !old;
const keptOff = (now?: boolean, old?: boolean) => !now || !!old;

/** Every key is listed, so that a new one cannot be added to the schema without a decision here. */
const AS_STRICT: { [K in Key]-?: IsAsStrict<K> } = {
  name: () => true,
  kind: same,
  command: same,
  file: same,
  policy: same,
  criteria: same,
  rubric: same,
  model: same,
  reviewer: () => true,
  expect_exit: (now = 0, old = 0) => now === old,
  reruns: (now = 0, old = 0) => now <= old,
  timeout: (now = DEFAULT_TIMEOUT_MS, old = DEFAULT_TIMEOUT_MS) => now <= old,
  min_score: (now = 4, old = 4) => now >= old,
  junit: keptIfSet,
  contains: (now = '', old = '') => now.includes(old),
  files: (now = EVERYTHING, old = EVERYTHING) => coversAll(now, old),
  units: (now, old) =>
    now && old ? coversAll(now, old) && old.every((unit) => now.includes(unit)) : now === old,
  env: (now = [], old = []) => old.every((name) => now.includes(name)),
  include_ignored: keptOn,
  cache: (now = true, old = true) => keptOff(now, old),
  network: keptOff,
  allow_self_review: keptOff,
  sandbox: (now, old) => sandboxRank(now) >= sandboxRank(old),
  integrity: (now, old) =>
    keptOn(now?.strict, old?.strict) &&
    (now?.tests && old?.tests ? coversAll(now.tests, old.tests) : now?.tests === old?.tests),
  watched: (now, old) => same(now?.command, old?.command) && keptIfSet(now?.junit, old?.junit),
};

function settingsOf(gate: GateConfig, { sandbox, models, worker, gates }: Adapter): Settings {
  const model = gate.reviewer === undefined ? undefined : { ...Object(models)[gate.reviewer], worker };
  const watched = gates.find(({ name }) => name === gate.integrity?.gate);
  return { ...gate, sandbox: gate.sandbox ?? sandbox, model, watched };
}

function looserKeys(now: Settings, old: Settings): Key[] {
  if (now.kind !== old.kind) return ['kind'];
  const keys = Object.keys(AS_STRICT) as Key[];
  return keys.filter((key) => !(AS_STRICT[key] as (a: unknown, b: unknown) => boolean)(now[key], old[key]));
}

function change(key: string, old: unknown, now: unknown): string {
  const show = (value: unknown) => (value === undefined ? 'not set' : JSON.stringify(value));
  return `${key} was ${show(old)} and is now ${show(now)}`;
}

/** The gates that an agent's stop has to pass. */
function held({ gates, hold_until }: Adapter): GateConfig[] {
  return hold_until === undefined
    ? gates
    : gates.slice(0, gates.findIndex(({ name }) => name === hold_until) + 1);
}

/** How the gates and settings of one adapter are looser than another's. A gate may be renamed or moved. */
export function loosenedAdapter(before: Adapter, after: Adapter): Finding[] {
  const findings: Finding[] = [];
  const say = (kind: string, message: string) => findings.push(loosening(kind, ADAPTER_FILE, message));

  for (const gate of before.gates) {
    const old = settingsOf(gate, before);
    const keeps = (other: GateConfig) => looserKeys(settingsOf(other, after), old).length === 0;
    const namesake = after.gates.find(({ name }) => name === gate.name);
    if (after.gates.some(keeps)) {
      if (held(before).includes(gate) && !held(after).some(keeps)) {
        say('hold-until', `hold_until no longer holds a stop to the gate "${gate.name}"`);
      }
    } else if (namesake) {
      const now = settingsOf(namesake, after);
      for (const key of looserKeys(now, old)) {
        if (key === 'watched') say('gate', `the gate "${gate.name}" now watches another run of the tests`);
        else say('gate', `in the gate "${gate.name}", ${change(key, old[key], now[key])}`);
      }
    } else say('gate', `the gate "${gate.name}" was removed`);
  }

  const settings = {
    retries: after.retries >= before.retries,
    check_after: after.check_after === 'step' || before.check_after === 'turn',
    oracle: keptIfSet(after.oracle, before.oracle),
  };
  for (const [key, isAsStrict] of Object.entries(settings) as [keyof Adapter, boolean][]) {
    if (!isAsStrict) say('setting', change(key, before[key], after[key]));
  }
  return findings;
}
