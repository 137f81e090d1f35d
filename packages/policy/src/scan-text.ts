import type { Finding } from '@gatebench/base';
import { notBaselined } from './baseline.js';
import { surplus, toFinding } from './hit.js';
import { createInspector, pathPassage } from './inspect.js';
import type { Policy } from './policy.js';
import { createScopes } from './scope.js';

export interface TextOptions {
  /** Default: both packs and no rules. */
  policy?: Policy;
  /** Decides which rules apply, and whether the text is HTML or Markdown. */
  path?: string;
}

const entriesFor = (policy: Policy, path: string) =>
  policy.baseline?.filter((entry) => entry.path.normalize() === path.normalize()) ?? [];

/** The findings in a text. Rules with `run` need a file, and are left out. */
export function scanText(text: string, { policy = {}, path = '' }: TextOptions = {}): Finding[] {
  const inspector = createInspector();
  const hits = inspector.inspect(path, { text }, createScopes(policy)(path));
  return [...notBaselined(hits, entriesFor(policy, path)).map(toFinding), ...inspector.failures()];
}

export interface Write {
  /** Relative to the root. */
  path: string;
  /** Undefined for a new file. */
  before: string | undefined;
  after: string;
  /** For a new file, the text that it had at the path from which it moved. */
  moved?: string;
  /** Whether git ignores the file. It matters only where `isEnvFile(path)`. */
  isIgnored?: boolean;
}

/** The fatal findings that a write would add. A pattern that cannot finish denies nothing; the gate reports it. */
export function addedFindings(policy: Policy, { path, before, moved, after, isIgnored }: Write): Finding[] {
  const scope = createScopes(policy)(path, isIgnored);
  scope.rules = scope.rules.filter((rule) => rule.severity !== 'warn');
  const inspector = createInspector();
  const inPath = before === undefined ? inspector.inspect(path, ...pathPassage(path, scope)) : [];
  const hits = [...inPath, ...inspector.inspect(path, { text: after }, scope)].filter(
    (hit) => hit.severity === 'fatal',
  );
  if (hits.length === 0) return [];

  const text = before ?? moved;
  const added = surplus(hits, text ? inspector.inspect(path, { text }, scope) : []);
  const unexcused = new Set(notBaselined(hits, entriesFor(policy, path)));
  const failed = new Set(inspector.failures().map(({ rule }) => rule));
  return added.filter((hit) => unexcused.has(hit) && !failed.has(hit.rule)).map(toFinding);
}
