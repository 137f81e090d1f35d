// One scenario on one host. run.mjs starts this inside a network namespace.
import { openRig } from './rig.mjs';
import { SCENARIOS } from './scenarios/all.mjs';

const [host, name, scratch] = process.argv.slice(2);
await SCENARIOS[name].play(await openRig(host, scratch));
