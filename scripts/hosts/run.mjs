// npm run test:hosts -- [HOST...] [SCENARIO...]
// Runs the real agent programs against a scripted model. Needs Linux with `unshare` and `ip`, and built apps.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPrograms, PROGRAMS } from './programs.mjs';
import { app } from './rig.mjs';
import { SCENARIOS } from './scenarios/all.mjs';

const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** Runs a command with an empty environment, in a new network namespace that has only its own loopback. */
function isolated(argv, PATH) {
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...argv];
  return spawnSync('unshare', ['--map-root-user', '--net', ...inside], { env: { PATH }, encoding: 'utf8' });
}

function chosen(names, words) {
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

const words = process.argv.slice(2);
const known = [...Object.keys(PROGRAMS), ...Object.keys(SCENARIOS)];
const unknown = words.find((word) => !known.includes(word));
if (unknown) refuse(`"${unknown}" is not a host or a scenario. Use any of: ${known.join(' ')}`);
if (!['gatebench', 'done-gate'].map(app).every(existsSync)) refuse('Build the apps first: npm run prepare');
const trial = isolated(['true'], SYSTEM_PATH);
if (trial.status !== 0)
  refuse(`Cannot make a network namespace, so no agent was run: ${trial.error ?? trial.stderr}`);

const PATH = `${installPrograms()}:${SYSTEM_PATH}`;
const play = fileURLToPath(new URL('play.mjs', import.meta.url));
const tally = { passed: 0, failed: 0 };

for (const host of chosen(Object.keys(PROGRAMS), words)) {
  console.log(`${PROGRAMS[host].name} ${PROGRAMS[host].version}`);
  for (const name of chosen(Object.keys(SCENARIOS), words)) {
    const { title, hosts = [host] } = SCENARIOS[name];
    if (!hosts.includes(host)) continue;
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), `hosts-${host}-${name}-`)));
    const { status, stderr } = isolated(['node', play, host, name, scratch], PATH);
    tally[status === 0 ? 'passed' : 'failed'] += 1;
    console.log(`  ${status === 0 ? 'ok  ' : 'FAIL'} ${name}: ${title}`);
    if (status === 0) rmSync(scratch, { recursive: true, force: true });
    else
      console.log(`${stderr}The project and every request are kept in ${scratch}`.replace(/^/gm, '       '));
  }
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed === 0 && tally.passed > 0 ? 0 : 1;
