import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** With the pid, this names one process for good, although pids are reused. */
  started: string;
}

function fromProc(pid: number): ProcessEntry[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // The second field is the program's name in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z') return [];
    return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), started: fields[19] ?? '' }];
  } catch {
    return [];
  }
}

function fromPs(...selection: string[]): ProcessEntry[] {
  try {
    const table = execFileSync('/bin/ps', ['-o', 'stat=,pid=,ppid=,pgid=,lstart=', ...selection], {
      encoding: 'utf8',
      env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    return [...table.matchAll(/^\s*[^Z\s]\S*\s+(\d+)\s+(\d+)\s+(\d+)\s+(.+)$/gm)].map((row) => ({
      pid: Number(row[1]),
      parent: Number(row[2]),
      group: Number(row[3]),
      started: row[4]?.trim() ?? '',
    }));
  } catch {
    return [];
  }
}

const hasProc = process.platform === 'linux';

export function findProcess(pid: number): ProcessEntry | undefined {
  return (hasProc ? fromProc(pid) : fromPs('-p', String(pid)))[0];
}

export function isOurAncestor(pid: number): boolean {
  for (let next = process.ppid; next > 0; next = findProcess(next)?.parent ?? 0) {
    if (next === pid) return true;
  }
  return false;
}

export function kill(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has already gone.
  }
}

/** The members of a process group and all that descend from them, in that group or not. */
function treeOf(leader: number): number[] {
  const table = hasProc
    ? readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? fromProc(Number(name)) : []))
    : fromPs('-A');
  const tree = new Set(table.filter((entry) => entry.group === leader).map((entry) => entry.pid));
  for (const pid of tree) {
    for (const entry of table) if (entry.parent === pid) tree.add(entry.pid);
  }
  return [...tree];
}

export function killTree(leader: number): void {
  // Stopped first, so that nothing forks between the census and the kill.
  kill(-leader, 'SIGSTOP');
  for (const pid of treeOf(leader)) kill(pid);
  kill(-leader);
}
