import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seeded } from '../random.mjs';
import { FAULTS } from './faults.mjs';
import { checkInvariants } from './invariants.mjs';
import { newWorld } from './world.mjs';

/** A fault may miss: the program can end before the moment that was chosen for it. */
const MOST_MISSES = 10;

const { faults, seed, only } = parseArgs({
  options: {
    faults: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
  },
}).values;

/** Resolves to what was done and what it broke. A run in which nothing struck is checked, and does not count. */
async function strike(inject, random) {
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    const world = await newWorld(random);
    await inject(world, random);
    await checkInvariants(world);
    if (world.struck || world.violations.length > 0) return world;
  }
  throw new Error(`the fault missed ${MOST_MISSES} times in a row`);
}

const kinds = Object.entries(FAULTS).filter(([kind]) => kind.startsWith(only));
if (kinds.length === 0 || !(faults > 0)) {
  throw new Error(`give --faults a number, and --only one of: ${Object.keys(FAULTS).join(', ')}`);
}

/** Ours, and that of every process that we have waited for. */
function cpuSeconds() {
  const ticks = readFileSync('/proc/self/stat', 'latin1').split(' ').slice(13, 17);
  return ticks.reduce((sum, each) => sum + each / 100, 0);
}

const total = { faults: 0, broken: 0 };
for (const [kind, { percent, inject }] of kinds) {
  const count = Math.ceil((faults * percent) / 100);
  const began = cpuSeconds();
  let broken = 0;
  for (let number = 1; number <= count; number++) {
    const { story, violations } = await strike(inject, seeded(`${seed} ${kind} ${number}`));
    if (violations.length === 0) continue;
    broken++;
    console.log([`BROKEN ${kind} #${number}: ${story.join('; ')}`, ...violations].join('\n  '));
  }
  const cost = `${Math.round(cpuSeconds() - began)} CPU-seconds`;
  console.log(`${kind.padEnd(16)}${String(count).padStart(5)} faults, ${broken} broke an invariant, ${cost}`);
  total.faults += count;
  total.broken += broken;
}
console.log(`seed ${seed}: ${total.faults} faults, ${total.broken} broke an invariant`);
process.exitCode = total.broken === 0 ? 0 : 1;
