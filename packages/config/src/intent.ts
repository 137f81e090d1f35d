import { isScalar, type Scalar } from 'yaml';
import type * as z from 'zod';
import { valueAt } from './keys.js';
import { isEmpty, type KeyPath, type Source } from './source.js';

type Issue = z.core.$ZodIssue;

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** An issue with its full path; for a union, the issues of every alternative. */
export function leavesOf(issue: Issue, above: KeyPath = []): Issue[] {
  const path = [...above, ...issue.path];
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ ...issue, path }];
  return issue.errors.flat().flatMap((inner) => leavesOf(inner, path));
}

/** What the author plainly meant by a scalar that YAML typed otherwise than the schema does. */
function meaningOf(scalar: Scalar, issue: Issue): { value: unknown } | undefined {
  const typed = scalar.source ?? '';
  const asBoolean = BOOLEANS.get(typed.toLowerCase());
  const found = (value: unknown) => (value === undefined ? undefined : { value });
  if (issue.code === 'invalid_value') {
    const lower = typed.toLowerCase();
    return found(issue.values.find((value) => value === asBoolean || String(value).toLowerCase() === lower));
  }
  if (issue.code !== 'invalid_type') return undefined;
  if (isEmpty(scalar)) {
    // A section whose entries are all commented out is as good as absent. Missing text is never guessed.
    const isSection = ['array', 'object', 'record'].includes(issue.expected);
    return isSection && typeof issue.path.at(-1) === 'string' ? { value: undefined } : undefined;
  }
  if (issue.expected === 'string') return found(typed);
  if (issue.expected === 'boolean') return found(asBoolean);
  return issue.expected === 'number' && /^\d+(\.\d+)?$/.test(typed) ? found(Number(typed)) : undefined;
}

/**
 * Rewrites, in `data`, each scalar that these issues show YAML to have typed wrongly: `1.0` for text, `yes`
 * for a boolean. `settled` holds the paths already rewritten. Says whether anything changed.
 */
export function applyIntent(data: unknown, issues: Issue[], source: Source, settled: Set<string>): boolean {
  const before = settled.size;
  for (const issue of issues.flatMap((outer) => leavesOf(outer))) {
    const id = JSON.stringify(issue.path);
    const last = issue.path.at(-1);
    const node = source.nodeAt(issue.path);
    const meaning = isScalar(node) && !settled.has(id) ? meaningOf(node, issue) : undefined;
    if (!meaning || last === undefined) continue;
    const parent = valueAt(data, issue.path.slice(0, -1));
    if (meaning.value === undefined) delete Object(parent)[last];
    else Object(parent)[last] = meaning.value;
    settled.add(id);
  }
  return settled.size > before;
}
