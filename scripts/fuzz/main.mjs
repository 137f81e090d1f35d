import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { UserError } from '../../packages/base/src/index.js';
import { seeded } from '../random.mjs';
import { mutate } from './mutate.mjs';
import { PROJECTS } from './projects.mjs';
import { SEALED } from './sealed.mjs';
import { PLAIN } from './targets.mjs';

const KEPT = resolve('node_modules/.cache/fuzz');

const { inputs, seed, only } = parseArgs({
  options: {
    inputs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
  },
}).values;

const ALL = { ...PLAIN, ...PROJECTS, ...SEALED };
const targets = Object.entries(ALL).filter(([name]) =>
  only.split(',').some((start) => name.startsWith(start)),
);
if (targets.length === 0 || !(inputs > 0)) {
  throw new Error(`give --inputs a number, and --only one of: ${Object.keys(ALL)}`);
}

mkdirSync(KEPT, { recursive: true });
const watchdog = new Worker(resolve('scripts/fuzz/watchdog.mjs'));
watchdog.unref();

let failures = 0;
for (const [name, { samples, read, wrap = (bytes) => bytes }] of targets) {
  // A sample that is refused would leave the parser's depths unvisited, so here a refusal is a failure.
  for (const sample of samples) await read(wrap(Buffer.from(sample)));

  const began = process.cpuUsage();
  let refused = 0;
  const places = new Set();
  for (let number = 1; number <= inputs; number++) {
    const random = seeded(`${seed} ${name} ${number}`);
    const bytes = wrap(mutate(samples, random));
    const file = `${KEPT}/${name}-${seed}-${number}`;
    watchdog.postMessage({ file, bytes });
    try {
      if ((await read(bytes)) === 'refused') refused++;
    } catch (error) {
      if (error instanceof UserError) {
        refused++;
        continue;
      }
      failures++;
      const [message, ...frames] = String(error?.stack).split('\n    at ');
      const place = frames.slice(0, 3).join('\n    at ');
      if (places.has(place)) continue;
      places.add(place);
      writeFileSync(file, bytes);
      console.log(`FAILED on ${file}\n${message.slice(0, 300)}\n    at ${place}`);
    }
  }
  const cost = `${(process.cpuUsage(began).user / 1e6).toFixed(1)} CPU-seconds`;
  console.log(`${name.padEnd(18)}${inputs.padStart(6)} inputs, ${refused} refused, ${cost}`);
}
console.log(`seed ${seed}: ${inputs * targets.length} inputs, ${failures} failed`);
process.exitCode = failures === 0 ? 0 : 1;
