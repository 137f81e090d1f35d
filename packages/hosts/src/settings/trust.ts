import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { decodeText, pathWithin, readIfPresent, sha256 } from '@gatebench/base';
import type { HookOwner, HostName } from '../events.js';
import { type Fields, fieldsOf } from '../fields.js';
import { settingsFile } from '../files.js';
import { findInstalled, type Installed } from './entries.js';
import { HOST_GUIDES } from './guides.js';
import { readLeniently, valueAt } from './read.js';

type Env = Readonly<Record<string, string | undefined>>;
type Place = { root: string; home: string; env: Env; owner: HookOwner };

export interface Trust {
  /** Undefined: the host's files do not tell. */
  trusted: boolean | undefined;
  message: string;
}

/** Whether the trust step was taken, from the host's own files in the user's home. No host is started. */
export function checkTrust(host: HostName, root: string, env: Env, owner: HookOwner = 'gatebench'): Trust {
  const trusted = { claude, codex, gemini, copilot }[host]({ root, home: env.HOME ?? homedir(), env, owner });
  const { title, trustStep } = HOST_GUIDES[host];
  if (trusted) return { trusted, message: `${title} trusts this project.` };
  const state =
    trusted === false
      ? `${title} does not trust these hooks yet.`
      : `There is no record that ${title} trusts this project.`;
  return { trusted, message: `${state} ${trustStep}` };
}

function readSettings(path: string): Fields | undefined {
  const bytes = readIfPresent(path);
  return bytes && readLeniently(path, decodeText(bytes));
}

const covers = (folder: unknown, root: string) =>
  typeof folder === 'string' && pathWithin(folder, root) !== undefined;

/** Never false: `claude -p` asks for no trust, and an interactive session cannot start without it. */
function claude({ root, home, env }: Place): true | undefined {
  const projects = fieldsOf(readSettings(join(env.CLAUDE_CONFIG_DIR ?? home, '.claude.json'))?.projects);
  const accepted = Object.keys(projects).filter((folder) =>
    valueAt(projects, folder, 'hasTrustDialogAccepted'),
  );
  return accepted.some((folder) => covers(folder, root)) || undefined;
}

function codex({ root: here, home, env, owner }: Place): boolean | undefined {
  const root = mainCheckout(here);
  const config = readSettings(join(env.CODEX_HOME ?? join(home, '.codex'), 'config.toml'));
  if (!config) return undefined;
  const projects = fieldsOf(config.projects);
  const level = valueAt(projects, nearest(Object.keys(projects), root), 'trust_level');
  if (level !== 'trusted') return false;

  const file = join(root, settingsFile('codex', owner));
  const installed = findInstalled(readSettings(file), owner);
  const isTrusted = (hook: Installed) => {
    const state = fieldsOf(
      valueAt(config, 'hooks', 'state', `${file}:${snakeCase(hook.event)}:${hook.keys[2]}:${hook.keys[4]}`),
    );
    return state.enabled !== false && state.trusted_hash === codexHash(hook);
  };
  return installed.length > 0 && installed.every(isTrusted);
}

/** In a linked worktree, Codex takes its hooks, and its trust in them, from the main checkout. */
function mainCheckout(root: string): string {
  const marker = join(root, '.git');
  if (!statSync(marker, { throwIfNoEntry: false })?.isFile()) return root;
  return resolve(root, /^gitdir: (.*)\/\.git\/worktrees\//.exec(readFileSync(marker, 'utf8'))?.[1] ?? '.');
}

const snakeCase = (name: string) => name.replace(/\B[A-Z]/g, '_$&').toLowerCase();

/** Codex's digest of an entry: its JSON, with defaults filled in and the keys in order. */
function codexHash({ event, matcher, handler }: Installed): string {
  const keys = Object.entries({ async: false, ...handler }).sort(([a], [b]) => (a < b ? -1 : 1));
  return `sha256:${sha256(JSON.stringify({ event_name: snakeCase(event), hooks: [Object.fromEntries(keys)], matcher }))}`;
}

function gemini({ root, home, env }: Place): boolean | undefined {
  if (env.GEMINI_CLI_TRUST_WORKSPACE === 'true') return true;
  const folder = join(env.GEMINI_CLI_HOME ?? home, '.gemini');
  if (valueAt(readSettings(join(folder, 'settings.json')), 'security', 'folderTrust', 'enabled') === false)
    return true;
  const rules = readSettings(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH ?? join(folder, 'trustedFolders.json'));
  if (!rules) return undefined;
  const levels = Object.fromEntries(
    Object.entries(rules).map(([path, level]) => [level === 'TRUST_PARENT' ? dirname(path) : path, level]),
  );
  return String(levels[nearest(Object.keys(levels), root)]).startsWith('TRUST_');
}

function copilot({ root, home, env }: Place): boolean | undefined {
  if (env.COPILOT_ALLOW_ALL === 'true') return true;
  const config = readSettings(join(env.COPILOT_HOME ?? join(home, '.copilot'), 'config.json'));
  return config && [config.trustedFolders].flat().some((folder) => covers(folder, root));
}

/** The innermost of `folders` that holds `root`, or an empty text. */
function nearest(folders: readonly string[], root: string): string {
  return folders.filter((folder) => covers(folder, root)).sort((a, b) => b.length - a.length)[0] ?? '';
}
