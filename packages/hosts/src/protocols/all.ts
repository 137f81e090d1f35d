import { UserError } from '@gatebench/base';
import { HOSTS, type HostName } from '../events.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { gemini } from './gemini.js';
import type { Protocol } from './protocol.js';

export const PROTOCOLS: Readonly<Record<HostName, Protocol>> = { claude, codex, gemini, copilot };

/** A host's name as a person might type it: `claude`, `Claude Code`, `gemini-cli`. */
export function parseHost(name: string): HostName {
  const bare = name.toLowerCase().replace(/[ _-]?(code|cli)$/, '');
  const host = HOSTS.find((known) => known === bare);
  if (!host)
    throw new UserError(`there is no host named "${name}"`, { fix: `use one of ${HOSTS.join(', ')}` });
  return host;
}
