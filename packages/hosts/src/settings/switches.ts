import type { EventType, HookOwner, HostName } from '../events.js';
import { fieldsOf } from '../fields.js';
import { hookSettingsName, settingsFile } from '../files.js';
import { findInstalled, hookEntries, type Installed, servesAs } from './entries.js';
import { readAsHost, readLeniently, valueAt } from './read.js';

const OWNERS = ['gatebench', 'done-gate'] as const;

/** The files of a project in which a switch ends a host's hooks. Copilot obeys Claude Code's too. */
const SWITCH_FILES: Record<HostName, readonly string[]> = {
  claude: ['.claude/settings.json', '.claude/settings.local.json'],
  codex: ['.codex/config.toml'],
  gemini: ['.gemini/settings.json'],
  copilot: [
    '.github/copilot/settings.json',
    '.github/copilot/settings.local.json',
    '.claude/settings.json',
    '.claude/settings.local.json',
  ],
};

/** Claude Code applies `env` to its hooks at once. These decide whether ours run, and with which state. */
const STEERING_VARIABLES =
  /^(PATH|HOME|NODE_OPTIONS|XDG_STATE_HOME|GATEBENCH_.*|CLAUDE_PROJECT_DIR|CLAUDE_CODE_SHELL_PREFIX)$/;
const STOP_CAP = 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP';

/** Why a host would not run all of the owner's hooks, or `only` one; undefined if it would. `read` takes a path from the root. */
export function whyHooksAreOff(
  host: HostName,
  owner: HookOwner,
  read: (path: string) => string | undefined,
  only?: EventType,
): string | undefined {
  const file = settingsFile(host, owner);
  const text = read(file);
  if (text === undefined) return `${file} is missing`;
  const settings = readAsHost(file, text);
  if (!settings) return `${file} ${unreadable(file)}`;
  for (const path of [file, ...SWITCH_FILES[host]]) {
    const [first] = switchesIn(path, read(path));
    if (first) return `${path} sets ${first}`;
  }
  const installed = findInstalled(settings, owner);
  const lacking = hookEntries(host, owner).filter(
    (entry) => entry.type === (only ?? entry.type) && !installed.some((one) => servesAs(one, entry)),
  );
  if (lacking.length === 0) return undefined;
  return `${file} lacks ${owner}'s entry, or has an altered one, for ${lacking.map(({ event }) => event).join(', ')}`;
}

/** How a change to the file at `path` would end or weaken a hook of ours; undefined if it would not. */
export function switchesHooksOff(
  path: string,
  before: string | undefined,
  after: string | undefined,
): string | undefined {
  const name = hookSettingsName(path);
  if (!name) return undefined;
  const already = switchesIn(name, before);
  const added = switchesIn(name, after).find((setting) => !already.includes(setting));
  if (added) return `it sets ${added}`;

  const [was, is] = [readAsHost(name, before ?? '{}'), readAsHost(name, after ?? '{}')];
  for (const owner of OWNERS) {
    const remaining = findInstalled(is, owner);
    const lost = findInstalled(was, owner).find(
      (old) => !remaining.some((now) => keeps(name, old, now, owner)),
    );
    if (lost)
      return is ? `it removes, moves or alters ${owner}'s ${lost.event} hook` : `it ${unreadable(name)}`;
  }
  return name.startsWith('.claude/') ? steeringChange(valueAt(was, 'env'), valueAt(is, 'env')) : undefined;
}

function keeps(name: string, old: Installed, now: Installed, owner: HookOwner): boolean {
  // Codex trusts an entry by its position and its every key.
  if (name.startsWith('.codex/'))
    return (
      JSON.stringify([old.keys, old.matcher]) === JSON.stringify([now.keys, now.matcher]) &&
      servesAs(now, old) &&
      servesAs(old, now)
    );
  const host = name.startsWith('.claude/') ? 'claude' : name.startsWith('.gemini/') ? 'gemini' : 'copilot';
  const mended = hookEntries(host, owner).filter(({ event }) => event === old.event);
  return [old, ...mended].some((wanted) => servesAs(now, wanted));
}

function unreadable(name: string): string {
  const rule = name.startsWith('.gemini/')
    ? 'JSON, with no trailing comma'
    : `plain JSON, with no comment or trailing comma${name.startsWith('.codex/') ? ', and no key beside "hooks"' : ''}`;
  return `is not ${rule}, so the host ignores all of it`;
}

/** The settings in a file that end hooks, each as a phrase. */
function switchesIn(name: string, text: string | undefined): string[] {
  const settings = readLeniently(name, text ?? '');
  const setTo = (value: boolean, ...paths: string[]) =>
    paths
      .filter((path) => valueAt(settings, ...path.split('.')) === value)
      .map((path) => `${path} to ${value}`);
  const listed = [
    valueAt(settings, 'hooksConfig', 'disabled'),
    valueAt(settings, 'hooks', 'disabled'),
  ].flat();
  const states = Object.entries(fieldsOf(valueAt(settings, 'hooks', 'state')));
  return [
    ...setTo(true, 'disableAllHooks'),
    ...setTo(false, 'hooksConfig.enabled', 'features.hooks', 'features.codex_hooks'),
    ...listed
      .filter((hook) => OWNERS.some((owner) => String(hook).includes(owner)))
      .map((hook) => `hooksConfig.disabled to include ${hook}`),
    ...states
      .filter(([, state]) => fieldsOf(state).enabled === false)
      .map(([key]) => `the hook ${key} to disabled`),
  ];
}

function steeringChange(before: unknown, after: unknown): string | undefined {
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  if (!(Number(is[STOP_CAP] ?? 8) >= Number(was[STOP_CAP] ?? 8)) && is[STOP_CAP] !== was[STOP_CAP])
    return `it lowers ${STOP_CAP}`;
  const changed = Object.keys(is).find((name) => STEERING_VARIABLES.test(name) && is[name] !== was[name]);
  return changed && `it sets ${changed} for the hooks`;
}
