import type { Finding } from '@gatebench/base';
import type { Version } from './kind.js';

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
export const keptIfSet = (now: unknown, old: unknown) => old === undefined || same(now, old);
export const keptOn = (now?: boolean, old?: boolean) => !!now || !old;
export const keptOff = (now?: boolean, old?: boolean) => !now || !!old;

/** `subject` is the script, key, gate or rule that it is about, or `NAME > KEY` for one key of a gate. */
export function loosening(kind: string, path: string, message: string, subject?: string): Finding {
  return {
    rule: `loosened/${kind}`,
    severity: 'fatal',
    message,
    path,
    ...(subject && { subjects: [subject] }),
  };
}

export async function wasChanged(path: string, before: Version, after: Version): Promise<boolean> {
  const old = await before.read(path);
  return old !== undefined && !(await after.read(path))?.equals(old);
}
