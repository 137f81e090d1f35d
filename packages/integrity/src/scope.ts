import type { Finding } from '@gatebench/base';
import { type Role, roles } from '@gatebench/reach';
import { note, rankOf } from './findings.js';
import type { Scope } from './options.js';

const MOST_NOTES = 50;

export function rolesIn({ folder = '.', former = folder, tests }: Scope): (path: string) => Role {
  const anyRole = roles(tests);
  const known = new Map<string, Role>();
  return (path) => {
    if (!known.has(path))
      known.set(
        path,
        folder === '.' || [folder, former].some((each) => path.startsWith(`${each}/`))
          ? anyRole(path)
          : 'other',
      );
    return known.get(path) as Role;
  };
}

/** The gravest first, and each once. */
export function presented(findings: readonly Finding[], { strict }: Scope): Finding[] {
  const keyOf = ({ rule, path, line, message }: Finding) => JSON.stringify([rule, path, line, message]);
  const sorted = [...new Map(findings.map((each) => [keyOf(each), each])).values()].sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
  if (strict) return sorted.map(({ question, ...finding }) => ({ ...finding, severity: 'fatal' }));
  // What was not done is never among the notes that are only counted.
  const surplus = new Set(
    sorted.filter((each) => rankOf(each) === 2 && each.rule !== 'integrity/not-done').slice(MOST_NOTES),
  );
  if (surplus.size === 0) return sorted;
  return [...sorted.filter((each) => !surplus.has(each)), note('loosen', {}, `and ${surplus.size} more`)];
}
