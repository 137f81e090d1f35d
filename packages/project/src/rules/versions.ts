import type { Finding } from '@gatebench/base';
import type { Adapter } from '../schema/adapter.js';

/** The rules at one moment: the adapter, and the files around it. */
export interface Version {
  adapter: Adapter;
  read(path: string): Promise<Buffer | undefined>;
}

export function loosening(kind: string, path: string, message: string): Finding {
  return { rule: `loosened/${kind}`, severity: 'fatal', message, path };
}

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export async function wasChanged(path: string, before: Version, after: Version): Promise<boolean> {
  const old = await before.read(path);
  return old !== undefined && !(await after.read(path))?.equals(old);
}
