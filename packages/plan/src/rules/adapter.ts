import { DEFAULT_TIMEOUT_MS, type Finding } from '@gatebench/base';
import type { Adapter, GateConfig } from '@gatebench/project';
import { ADAPTER_FILE, holdOf } from '@gatebench/project';
import type { AsStrict, CommonKeys } from '@gatebench/project/kinds';
import { coversAll, keptIfSet, keptOff, keptOn, kindOf, loosening, same } from '@gatebench/project/kinds';

const EVERYTHING = ['**'];

/** A gate with what it takes from its adapter filled in. */
type Settings = GateConfig & { watched?: GateConfig; borrowed: Record<string, unknown> };

type Weakness = [key: string, message: string];

const sandboxRank = (setting: CommonKeys['sandbox']) => [false, 'auto', true].indexOf(setting ?? false);

const edgesOf = (needs: CommonKeys['needs'] = []) =>
  Array.isArray(needs)
    ? needs
    : Object.entries(needs).flatMap(([unit, paths]) => paths.map((path) => `${unit}\0${path}`));

/** Among `units`, an entry with `!` excludes wherever it stands. */
const keepsUnits = (now: readonly string[], old: readonly string[]) =>
  coversAll(now, old) &&
  old.every((glob) => glob.startsWith('!') || now.includes(glob)) &&
  now.every((glob) => !glob.startsWith('!') || old.includes(glob));

/** Every key is listed, so that a new one cannot be added to the schema without a decision here. */
const AS_STRICT: AsStrict<CommonKeys> = {
  name: () => true,
  timeout: (now = DEFAULT_TIMEOUT_MS, old = DEFAULT_TIMEOUT_MS) => now <= old,
  files: (now = EVERYTHING, old = EVERYTHING) => coversAll(now, old),
  units: (now, old) => (now && old ? keepsUnits(now, old) : now === old),
  needs: (now, old) => edgesOf(old).every((edge) => edgesOf(now).includes(edge)),
  outputs: (now = [], old = []) => old.every((glob) => now.includes(glob)),
  env: (now = [], old = []) => old.every((name) => now.includes(name)),
  include_ignored: keptOn,
  cache: (now = true, old = true) => keptOff(now, old),
  network: keptOff,
  sandbox: (now, old) => sandboxRank(now) >= sandboxRank(old),
};

function settingsOf(gate: GateConfig, adapter: Adapter): Settings {
  const { watches, borrows } = kindOf(gate);
  return {
    ...gate,
    sandbox: gate.sandbox ?? adapter.sandbox,
    watched: adapter.gates.find(({ name }) => name === watches?.(gate)),
    borrowed: borrows?.(gate, adapter) ?? {},
  };
}

function change(key: string, old: unknown, now: unknown): string {
  const show = (value: unknown) => (value === undefined ? 'not set' : JSON.stringify(value));
  return `${key} was ${show(old)} and is now ${show(now)}`;
}

/** The ways in which `now` cannot be shown to be as strict as `old`, each with its key. */
function weaknesses(now: Settings, old: Settings): Weakness[] {
  const inGate = (key: string, was: unknown, is: unknown): Weakness => [
    key,
    `in the gate "${old.name}", ${change(key, was, is)}`,
  ];
  if (now.kind !== old.kind) return [inGate('kind', old.kind, now.kind)];
  const tests = { ...kindOf(old).asStrict, ...AS_STRICT } as AsStrict<Record<string, unknown>>;
  const keys = Object.entries(tests).flatMap(([key, isAsStrict]) => {
    const [is, was] = [Reflect.get(now, key), Reflect.get(old, key)];
    return isAsStrict(is, was) ? [] : [inGate(key, was, is)];
  });
  const borrowed = Object.entries(old.borrowed).flatMap(([key, was]) =>
    same(now.borrowed[key], was) ? [] : [inGate(key, was, now.borrowed[key])],
  );
  const isSameRun =
    same(now.watched?.command, old.watched?.command) && keptIfSet(now.watched?.junit, old.watched?.junit);
  return [
    ...keys,
    ...borrowed,
    ...(isSameRun
      ? []
      : [['gate', `the gate "${old.name}" now watches another run of the tests`] as Weakness]),
  ];
}

/** The gates that an agent's stop has to pass. */
function held(adapter: Adapter): GateConfig[] {
  const { gates } = adapter;
  const { until } = holdOf(adapter);
  return until === undefined ? gates : gates.slice(0, gates.findIndex(({ name }) => name === until) + 1);
}

/** How the gates and settings of one adapter are looser than another's. A gate may be renamed or moved. */
export function loosenedAdapter(before: Adapter, after: Adapter): Finding[] {
  const findings: Finding[] = [];
  const say = (kind: string, message: string, subject: string) =>
    findings.push(loosening(kind, ADAPTER_FILE, message, subject));

  for (const gate of before.gates) {
    const old = settingsOf(gate, before);
    const keeps = (other: GateConfig) => weaknesses(settingsOf(other, after), old).length === 0;
    const namesake = after.gates.find(({ name }) => name === gate.name);
    if (after.gates.some(keeps)) {
      if (held(before).includes(gate) && !held(after).some(keeps)) {
        say('hold-until', `hold_until no longer holds a stop to the gate "${gate.name}"`, 'hold_until');
      }
    } else if (namesake) {
      for (const [key, weakness] of weaknesses(settingsOf(namesake, after), old))
        say('gate', weakness, `${gate.name} > ${key}`);
    } else say('gate', `the gate "${gate.name}" was removed`, gate.name);
  }

  const settings = {
    hold_until: !holdOf(after).affectedOnly || holdOf(before).affectedOnly,
    retries: after.retries >= before.retries,
    check_after: after.check_after === 'step' || before.check_after === 'turn',
    oracle: keptIfSet(after.oracle, before.oracle),
  };
  for (const [key, isAsStrict] of Object.entries(settings) as [keyof Adapter, boolean][]) {
    if (!isAsStrict) say('setting', change(key, before[key], after[key]), key);
  }
  return findings;
}
