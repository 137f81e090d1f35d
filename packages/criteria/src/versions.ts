import { type Finding, formatDuration, UserError } from '@gatebench/base';
import { itemKey, lostItems, readChecklist } from './items.js';
import { throughLinks } from './links.js';
import { fold } from './phrases.js';
import type { Version } from './run.js';
import { parseCriteria } from './schema.js';
import type { Criteria, ReadFile } from './types.js';

async function unlessBroken<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The criteria at `path` in one version of the project, or undefined if it had none that could be read. */
export function readVersion(root: string, path: string, readFile: ReadFile): Promise<Version | undefined> {
  const read = throughLinks(readFile);
  return unlessBroken(async () => {
    const bytes = await read(path);
    if (!bytes) return undefined;
    const criteria = parseCriteria(bytes, path);
    const checklist = await unlessBroken(async () => {
      const markdown = criteria.checklist && (await read(criteria.checklist));
      return markdown ? readChecklist(markdown, path) : undefined;
    });
    return { root, path, criteria, items: checklist?.items ?? [] };
  });
}

function* looserSettings(before: Criteria, after: Criteria): Generator<string> {
  for (const line of before.commands) {
    if (!after.commands.includes(line)) yield `the command \`${line}\` was dropped or changed`;
  }
  for (const { path, minChars } of before.evidence) {
    const now = Math.max(
      ...after.evidence.filter((entry) => entry.path === path).map((entry) => entry.minChars),
    );
    if (now < 0) yield `the evidence ${path} is no longer required`;
    else if (now < minChars) yield `min_chars of ${path} was lowered from ${minChars} to ${now}`;
  }
  if (before.checklist && !after.checklist) yield `the checklist ${before.checklist} is no longer required`;
  for (const { item, command } of before.verify) {
    const isKept = after.verify.some(
      (entry) => entry.command === command && itemKey(entry.item) === itemKey(item),
    );
    if (!isKept && !after.commands.includes(command))
      yield `"${item}" is no longer verified by \`${command}\``;
  }
  const denied = after.denyPhrases.map(fold);
  for (const phrase of before.denyPhrases) {
    if (!denied.includes(fold(phrase))) yield `the phrase "${phrase}" is no longer denied`;
  }
  if (after.retries < before.retries) yield `retries was lowered from ${before.retries} to ${after.retries}`;
  if (after.timeoutMs > before.timeoutMs) {
    yield `timeout was raised from ${formatDuration(before.timeoutMs)} to ${formatDuration(after.timeoutMs)}`;
  }
}

/**
 * Each way in which the criteria at `path` are looser in `after` than in `before`. What cannot be shown to be
 * at least as strict counts as looser. Ticking, moving and adding items do not.
 */
export async function loosenedCriteria(path: string, before: ReadFile, after: ReadFile): Promise<Finding[]> {
  const finding = (message: string, where = path): Finding => ({
    rule: 'loosened/criteria',
    severity: 'fatal',
    message,
    path: where,
  });
  const old = await readVersion('.', path, before);
  if (!old) return [];
  const now = await readVersion('.', path, after);
  if (!now) return [finding('the criteria were deleted, or can no longer be read')];
  const { checklist } = now.criteria;
  return [
    ...[...looserSettings(old.criteria, now.criteria)].map((change) => finding(change)),
    ...(checklist ? lostItems(old.items, now.items) : []).map(({ text }) =>
      finding(`the item "${text}" was deleted or reworded`, checklist),
    ),
  ];
}
