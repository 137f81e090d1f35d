import { onExit } from 'signal-exit';
import { killTree } from './table.js';

const running = new Set<number>();
const observers = new Set<(pid: number) => void>();
let stopGuarding = () => {};

/** Ties a child's tree to our own life, since a terminal's Ctrl-C does not reach a detached group. */
export function adopt(pid: number): () => void {
  if (running.size === 0) stopGuarding = onExit(() => running.forEach(killTree));
  running.add(pid);
  for (const observe of observers) observe(pid);
  return () => {
    if (running.delete(pid) && running.size === 0) stopGuarding();
  };
}

/** Calls back with each process that we start, until the returned function is called. */
export function observeChildren(observe: (pid: number) => void): () => void {
  observers.add(observe);
  return () => observers.delete(observe);
}
