import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { hasEnded, UserError } from '@gatebench/base';
import { tidy } from '@gatebench/trial/copy';

/** Beside each folder lies `NAME.PID`, which is there before it and goes after it. */
const CLAIM = /^(.+)\.(\d+)$/;

/** Holds the temporary projects of all this user's runs. */
export function temporaryHome(): string {
  const home = join(realpathSync(tmpdir()), `gatebench-eval-${process.getuid?.()}`);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const stats = lstatSync(home);
  if (stats.isDirectory() && stats.uid === process.getuid?.()) return home;
  throw new UserError('is not a folder of your own', { path: home, fix: 'set TMPDIR to another folder' });
}

/** Removes what killed runs left, and gives the names that are in use. */
function sweep(home: string): string[] {
  const claims = readdirSync(home).flatMap((file) => {
    const [, name, pid] = CLAIM.exec(file) ?? [];
    return name === undefined ? [] : [{ file, name, isDead: hasEnded(Number(pid)) }];
  });
  const inUse = claims.filter(({ isDead }) => !isDead).map(({ name }) => name);
  for (const { file, name } of claims.filter(({ isDead }) => isDead)) {
    if (!inUse.includes(name)) tidy(join(home, name));
    tidy(join(home, file));
  }
  return inUse;
}

/** Gives `work` an empty folder, and then removes it. After a kill, the next run does. */
export async function inTemporary<T>(
  work: (folder: string) => Promise<T>,
  name: string = randomUUID(),
): Promise<T> {
  const home = temporaryHome();
  const folder = join(home, name);
  if (sweep(home).includes(name)) {
    throw new UserError('another run is at work on the same trial', { path: folder, fix: 'let it finish' });
  }
  const claim = `${folder}.${process.pid}`;
  writeFileSync(claim, '');
  try {
    mkdirSync(folder, { recursive: true });
    return await work(folder);
  } finally {
    // A check saves its stat cache on the loop's next turn, which would make the folder again.
    await setImmediate();
    tidy(folder);
    tidy(claim);
  }
}
