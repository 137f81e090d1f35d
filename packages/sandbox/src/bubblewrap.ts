import { lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { type Ending, pathWithin } from '@gatebench/base';
import {
  type Backend,
  type Confinement,
  ensureFolders,
  type Launch,
  type Overlay,
  realPathOf,
  resolved,
} from './confinement.js';
import { type Hiding, hidingInForce } from './hiding.js';
import { holdPlaceholders, isVacant } from './placeholders.js';

/** With the network, these are as reachable over TCP; `localhost` often means them to a client library. */
const DATABASE_SOCKETS = ['/run/postgresql', '/run/mysqld'];

/** Each entry costs a mount, so a folder with more stays read-only. */
const MOST_IN_SCRATCH = 300;

interface Mount {
  path: string;
  args: string[];
}

const bind = (flag: string) => (path: string) => ({ path, args: [flag, path, path] });
const emptied = (path: string) => ({ path, args: ['--tmpfs', path] });
const overlaid = ({ path, upper, work }: Overlay) => ({
  path,
  args: ['--overlay-src', path, '--overlay', upper, work, path],
});

/** What the fresh /tmp and /run would take away: a checkout or a virtualenv there, a version manager's links. */
function mountsBack(needed: readonly string[]): Mount[] {
  return [...new Set(needed)].filter(isAbsolute).flatMap((path) => {
    const real = realPathOf(path);
    if (real === undefined) return [];
    const inTemp = [path, real].flatMap((form) => pathWithin('/tmp', form)?.split('/')[0] || []);
    const mounts = inTemp.map((top) => bind('--ro-bind')(join('/tmp', top)));
    if (pathWithin('/run', real)) mounts.push(bind('--ro-bind')(real));
    if (pathWithin('/run', path) && real !== path) mounts.push({ path, args: ['--symlink', real, path] });
    return mounts;
  });
}

function putBack(path: string): Mount[] {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return [{ path, args: ['--symlink', readlinkSync(path), path] }];
    return stats.isFile() || stats.isDirectory() ? [bind('--ro-bind-try')(path)] : [];
  } catch {
    // It has gone, or is a mount that cannot be entered.
    return [];
  }
}

/** An empty folder with its entries put back read-only. An overlay would need bubblewrap 0.11. */
function scratchMounts(path: string, writable: readonly string[]): Mount[] {
  const isWritable = writable.some((above) => pathWithin(above, path) !== undefined);
  if (isWritable || ['/', '/tmp', '/run'].includes(path)) return [];
  try {
    const names = readdirSync(path);
    if (names.length > MOST_IN_SCRATCH) return [];
    return [emptied(path), ...names.flatMap((name) => putBack(join(path, name)))];
  } catch {
    return [];
  }
}

const blanked = (path: string): Mount =>
  statSync(path, { throwIfNoEntry: false })?.isFile()
    ? { path, args: ['--ro-bind', '/dev/null', path] }
    : emptied(path);

/** A later mount covers an earlier one: for one path the last listed wins, and a folder precedes its contents. */
function inOrder(mounts: Mount[]): string[] {
  const byPath = new Map(mounts.map((mount) => [mount.path, mount]));
  return [...byPath.values()].sort((a, b) => a.path.length - b.path.length).flatMap(({ args }) => args);
}

function mountArgs(confinement: Confinement, needed: readonly string[], vacant: readonly string[]): string[] {
  const { readOnly, hidden, visible = [], scratch = [], overlays = [], network } = confinement;
  const writable = ensureFolders(confinement.writable);
  const present = readOnly.map(resolved).filter((path) => !vacant.includes(path));
  const hiding = hidingInForce();
  return inOrder([
    // A read-only mount does not stop a connection to a socket file, such as Docker's. An empty folder does.
    ...['/tmp', '/run'].flatMap((path) => realPathOf(path) ?? []).map(emptied),
    ...mountsBack([...needed, ...visible, ...(network ? ['/etc/resolv.conf', ...DATABASE_SOCKETS] : [])]),
    ...scratch
      .map(resolved)
      .sort()
      .flatMap((folder) => scratchMounts(folder, writable)),
    ...(hiding ? [...hiding.readable, ...hiding.writable].map(bind('--ro-bind')) : []),
    ...writable.map(bind('--bind')),
    ...overlays.map(overlaid),
    ...present.map(bind('--ro-bind')),
    ...vacant.map((path) => ({ path, args: ['--tmpfs', path, '--remount-ro', path] })),
    ...ensureFolders(hidden).map(emptied),
    ...(hiding?.hidden.map(blanked) ?? []),
  ]);
}

/** bwrap reports death by signal n as exit 128 + n. Read as an exit, a crash could satisfy `expect_exit`. */
function endingOf(code: number): Ending {
  const signal = Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0];
  return signal ? { ended: 'signal', signal } : { ended: 'exit', code };
}

function launchOf(options: readonly string[], argv: readonly string[], cwd: string): Launch {
  return {
    argv: [
      ...['bwrap', ...options, '--die-with-parent', '--json-status-fd', '3'],
      ...['--chdir', resolved(cwd), '--', ...argv],
    ],
    // bwrap exits 1 for its own faults, like a red test, but reports an exit code only for the command.
    ending(report) {
      const code = /"exit-code":\s*(\d+)/.exec(report)?.[1];
      return code === undefined ? undefined : endingOf(Number(code));
    },
    execError(output) {
      if (!output.startsWith('bwrap: execvp ')) return undefined;
      return output.includes('Permission denied') ? 'EACCES' : 'ENOENT';
    },
    release() {},
  };
}

export const bubblewrap: Backend = (argv, confinement, { cwd, env }) => {
  const needed = [cwd, env.HOME ?? '', ...(env.PATH ?? '').split(delimiter), ...argv];
  const vacant = confinement.readOnly.map(resolved).filter(isVacant);
  const options = [
    ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
    ...mountArgs(confinement, needed, vacant),
    ...['--unshare-all', ...(confinement.network ? ['--share-net'] : [])],
    // Root would otherwise keep the right to unmount what hides the key.
    ...['--cap-drop', 'ALL', '--new-session', '--setenv', 'TMPDIR', '/tmp'],
  ];
  return { ...launchOf(options, argv, cwd), release: holdPlaceholders(vacant) };
};

/** Another process's entry in /proc would show the files as it sees them, and root could unmount. */
function hidingArgs({ hidden, readable, writable }: Hiding): string[] {
  const mounts = [
    ...readable.map(bind('--ro-bind')),
    ...writable.map(bind('--bind')),
    ...hidden.map(blanked),
  ];
  return [...inOrder(mounts), '--unshare-pid', '--proc', '/proc', '--cap-drop', 'ALL'];
}

/** Confines nothing: all but the overlaid and the hidden paths are as they are outside. */
export function overlaysAlone(argv: readonly string[], overlays: readonly Overlay[], cwd: string): Launch {
  const hiding = hidingInForce();
  const mounts = [...(hiding ? hidingArgs(hiding) : []), ...overlays.flatMap((each) => overlaid(each).args)];
  return launchOf(['--dev-bind', '/', '/', ...mounts], argv, cwd);
}
