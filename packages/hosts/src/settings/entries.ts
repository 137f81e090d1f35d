import type { EventType, HookOwner, HostName } from '../events.js';
import { type Fields, fieldsOf } from '../fields.js';
import { HOOK_TIMEOUT_MS } from '../files.js';
import { PROTOCOLS } from '../protocols/all.js';
import { hookCommand, isHookCommand } from './command.js';

export interface HookEntry {
  /** The host's name for the event. */
  event: string;
  type: EventType;
  command: string;
  matcher: string | undefined;
  /** The object that holds the command, as the host wants it. */
  handler: Fields;
}

/** One of an owner's handlers, as a settings file has it. */
export interface Installed {
  event: string;
  /** Where the handler is in the file. */
  keys: (string | number)[];
  matcher: unknown;
  handler: Fields;
  /** Nobody else's handler is in its group. */
  alone: boolean;
}

/** The entries that `wire` installs. */
export function hookEntries(host: HostName, owner: HookOwner): HookEntry[] {
  return Object.entries(PROTOCOLS[host].events).map(([event, type]) => {
    const command = hookCommand(host, owner, event);
    const matcher = matcherFor(host, type);
    return { event, type, command, matcher, handler: handlerFor(host, owner, type, command) };
  });
}

function matcherFor(host: HostName, type: EventType): string | undefined {
  if (type === 'settings-change') return 'project_settings|local_settings';
  return type.endsWith('-tool') ? toolMatcher(host) : undefined;
}

/** Every tool, those of the future too, but the readers: they are most calls, and each would start Node for nothing. */
function toolMatcher(host: HostName): string | undefined {
  const readers = {
    claude: 'Read|Glob|Grep',
    // Codex reads through its shell, and its patterns have no lookahead.
    codex: undefined,
    gemini: 'read_file|list_directory|glob|grep_search',
    copilot: 'view|glob|grep|rg',
  }[host];
  return readers && `^(?!(${readers})$).*`;
}

function handlerFor(host: HostName, owner: HookOwner, type: EventType, command: string): Fields {
  const seconds = HOOK_TIMEOUT_MS / 1000;
  switch (host) {
    case 'claude':
      return { type: 'command', command, timeout: seconds };
    case 'codex':
      // Codex warns at every start of a longer time-out for the session's end.
      return { type: 'command', command, timeout: type === 'session-end' ? 3 : seconds };
    case 'gemini':
      return { name: `${owner}-${type}`, type: 'command', command, timeout: HOOK_TIMEOUT_MS };
    case 'copilot':
      return { type: 'command', bash: command, timeoutSec: seconds };
  }
}

/** An entry as an item of its event's list. Copilot lists handlers; the others list groups of them. */
export function listItem(host: HostName, { matcher, handler }: HookEntry): Fields {
  return { ...(matcher && { matcher }), ...(host === 'copilot' ? handler : { hooks: [handler] }) };
}

export function findInstalled(settings: unknown, owner: HookOwner): Installed[] {
  const isOurs = (handler: Fields) => isHookCommand(handler.command ?? handler.bash, owner);
  return Object.entries(fieldsOf(fieldsOf(settings).hooks)).flatMap(([event, items]) =>
    listOf(items).flatMap(({ matcher, ...item }, index): Installed[] => {
      const keys = ['hooks', event, index];
      if (isOurs(item)) return [{ event, keys, matcher, handler: item, alone: true }];
      const group = listOf(item.hooks);
      return group.flatMap((handler, inner) =>
        isOurs(handler)
          ? [{ event, keys: [...keys, 'hooks', inner], matcher, handler, alone: group.length === 1 }]
          : [],
      );
    }),
  );
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

const LABELS = ['name', 'description', 'statusMessage', 'comment'];
const TIMEOUTS = ['timeout', 'timeoutSec'];

/** Does `installed` run the same command, for as many tools and as long? Any other key, such as `async`, counts against it. */
export function servesAs(
  installed: Installed,
  wanted: Pick<Installed, 'event' | 'matcher' | 'handler'>,
): boolean {
  const keys = Object.keys({ ...installed.handler, ...wanted.handler }).filter(
    (key) => !LABELS.includes(key),
  );
  return (
    installed.event === wanted.event &&
    [undefined, wanted.matcher].includes(installed.matcher) &&
    keys.every((key) => {
      const [has, wants] = [installed.handler[key], wanted.handler[key]];
      const isLonger = TIMEOUTS.includes(key) && typeof has === 'number' && has > Number(wants);
      return isLonger || JSON.stringify(has) === JSON.stringify(wants);
    })
  );
}
