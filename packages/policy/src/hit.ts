import type { Finding } from '@gatebench/base';

/** How a finding is recognised once its line has moved. */
export interface Identity {
  rule: string;
  value: string;
  /** The letters just before it, which only decide which of several equal values is the new one. */
  context: string;
}

/** A finding that still holds what was matched, and so never leaves this package. */
export type Hit = Finding & Identity;

export function toFinding({ rule, severity, message, path, line }: Hit): Finding {
  return { rule, severity, message, ...(path ? { path } : {}), ...(line ? { line } : {}) };
}

/** The items that are left once each known one has excused one item of the same rule and value. */
export function surplus<T extends Identity>(items: readonly T[], known: readonly Identity[]): T[] {
  if (known.length === 0) return [...items];
  const unused = new Map<string, number>();
  const add = (key: string, amount: number) => unused.set(key, (unused.get(key) ?? 0) + amount);
  const take = (key: string) => (unused.get(key) ?? 0) > 0 && add(key, -1);
  const loose = ({ rule, value }: Identity) => `${rule}\0${value}`;
  const exact = (item: Identity) => `${item.context}\0\0${loose(item)}`;
  for (const item of known) {
    add(exact(item), 1);
    add(loose(item), 1);
  }
  return items
    .filter((item) => !(take(exact(item)) && take(loose(item))))
    .filter((item) => !take(loose(item)));
}
