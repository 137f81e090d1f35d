// A parser that hangs cannot be stopped from its own thread. This one is told of each input.
import { writeFileSync, writeSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

/** CPU time, so that a busy machine raises no alarm; and a long wait, for a hang that burns none. */
const MOST_CPU_SECONDS = 10;
const MOST_SECONDS = 120;

const now = () => ({ cpu: process.cpuUsage().user / 1e6, wall: performance.now() / 1e3 });
let current;
parentPort.on('message', (input) => {
  current = { ...input, ...now() };
});

setInterval(() => {
  const { cpu, wall } = now();
  if (!current || (cpu - current.cpu < MOST_CPU_SECONDS && wall - current.wall < MOST_SECONDS)) return;
  writeFileSync(current.file, current.bytes);
  writeSync(1, `HUNG on ${current.file}\n`);
  process.kill(process.pid, 'SIGKILL');
}, 500);
