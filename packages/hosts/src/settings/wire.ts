import { appendJsonItem, parseJson, removeJsonValue, setJsonValue } from '@gatebench/config/json';
import type { HookOwner, HostName } from '../events.js';
import { fieldsOf } from '../fields.js';
import { settingsFile } from '../files.js';
import { findInstalled, hookEntries, type Installed, listItem, servesAs } from './entries.js';

/** The settings text with exactly one entry of the owner's for each event. All else in it stays as it was. */
export function wire(host: HostName, owner: HookOwner, text: string | undefined): string {
  const path = settingsFile(host, owner);
  // Three of the hosts cannot read a file that starts with a byte order mark.
  let bytes: Buffer = Buffer.from(text?.replace(/^\uFEFF/, '') ?? '');
  if (host === 'copilot' && !('version' in fieldsOf(parseJson(bytes, path)))) {
    bytes = setJsonValue(bytes, ['version'], 1, path);
  }
  for (const entry of hookEntries(host, owner)) {
    const installed = findInstalled(parseJson(bytes, path), owner).filter(
      ({ event }) => event === entry.event,
    );
    const kept = installed.find((one) => servesAs(one, entry)) ?? installed.find((one) => one.alone);
    // Mended where it stands: Codex trusts a hook by its position, so the user's own must not move.
    if (kept && !servesAs(kept, entry))
      bytes = setJsonValue(bytes, kept.keys.slice(0, 3), listItem(host, entry), path);
    bytes = removeAll(
      bytes,
      installed.filter((one) => one !== kept),
      path,
    );
    if (!kept) bytes = appendJsonItem(bytes, ['hooks', entry.event], listItem(host, entry), path);
  }
  return bytes.toString();
}

/** The settings text without the owner's entries, or undefined if nothing else was in it. */
export function unwire(host: HostName, owner: HookOwner, text: string): string | undefined {
  const path = settingsFile(host, owner);
  let bytes: Buffer = Buffer.from(text);
  const installed = findInstalled(parseJson(bytes, path), owner);
  if (installed.length === 0) return text;
  bytes = removeAll(bytes, installed, path);

  const hooks = () => fieldsOf(fieldsOf(parseJson(bytes, path)).hooks);
  for (const { event } of installed) {
    if (JSON.stringify(hooks()[event]) === '[]') bytes = removeJsonValue(bytes, ['hooks', event], path);
  }
  if (Object.keys(hooks()).length === 0) bytes = removeJsonValue(bytes, ['hooks'], path);
  const rest = bytes.toString();
  return /^\{("version":1)?\}$/.test(rest.replace(/\s/g, '')) ? undefined : rest;
}

function removeAll(bytes: Buffer, installed: readonly Installed[], path: string): Buffer {
  // From the last, so that the positions of the others hold.
  return installed.reduceRight(
    (rest, { keys, alone }) => removeJsonValue(rest, alone ? keys.slice(0, 3) : keys, path),
    bytes,
  );
}
