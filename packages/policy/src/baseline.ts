import { decodeText, sha256, UserError } from '@gatebench/base';
import { type Hit, type Identity, surplus } from './hit.js';
import type { BaselineEntry } from './policy.js';

export const BASELINE_PATH = 'harness/adapter/policy-baseline';
const VERSION = 1;

/**
 * An ID has few enough possible values to try them all, so a full hash would give it away. This one is so short
 * that thousands share it. That is safe here, since it excuses one finding of one rule in one file.
 */
function blurred<T extends Identity>(item: T): T {
  return { ...item, value: sha256(item.value).slice(0, 4), context: sha256(item.context).slice(0, 2) };
}

/** The hits of one file that these entries do not excuse. One that was written for another path must match its context too. */
export function notBaselined(hits: Hit[], entries: readonly BaselineEntry[], hasMoved = false): Hit[] {
  if (entries.length === 0) return hits;
  const keyed = <T extends Identity>(item: T): T =>
    hasMoved ? { ...item, value: item.value + item.context } : item;
  const known = entries.flatMap(({ rule, fingerprints }) =>
    fingerprints.map((print) => keyed({ rule, value: print.slice(0, 4), context: print.slice(5) })),
  );
  const candidates = hits.map((hit) => ({ ...keyed(blurred(hit)), hit }));
  return surplus(candidates, known).map(({ hit }) => hit);
}

export function baselineText(hits: readonly Hit[]): string {
  const entries = new Map<string, BaselineEntry>();
  for (const { path, rule, value, context } of hits.map(blurred)) {
    if (path === undefined) continue;
    const entry = entries.get(`${path}\0${rule}`) ?? { path, rule, fingerprints: [] };
    entry.fingerprints.push(`${value}-${context}`);
    entries.set(`${path}\0${rule}`, entry);
  }
  const lines = [...entries.keys()].sort().map((key) => `\n    ${JSON.stringify(entries.get(key))}`);
  return `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

function isEntry(entry: Partial<BaselineEntry> | null): boolean {
  return (
    typeof entry?.path === 'string' &&
    typeof entry.rule === 'string' &&
    Array.isArray(entry.fingerprints) &&
    entry.fingerprints.every((print) => typeof print === 'string' && /^[0-9a-f]{4}-[0-9a-f]{2}$/.test(print))
  );
}

export function parseBaseline(bytes: Uint8Array): BaselineEntry[] {
  const path = BASELINE_PATH;
  const fix = 'restore it from git, or write it anew with `scan --write-baseline`';
  let file: { version?: unknown; findings?: unknown } | null;
  try {
    file = JSON.parse(decodeText(bytes));
  } catch {
    throw new UserError('is not valid JSON', { path, fix });
  }
  if (typeof file?.version === 'number' && file.version > VERSION) {
    throw new UserError(`has version ${file.version}, and this Gatebench reads only version ${VERSION}`, {
      path,
      fix: 'install a newer Gatebench',
    });
  }
  if (file?.version !== VERSION || !Array.isArray(file.findings) || !file.findings.every(isEntry))
    throw new UserError('is not a baseline of findings', { path, fix });
  return file.findings;
}
