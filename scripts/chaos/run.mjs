// Injects faults into the built program, and checks five invariants after each. See docs/FAULTS.md.
// Usage: node scripts/chaos/run.mjs [--faults N] [--seed TEXT] [--only KIND], after a build.
import { runFromSource } from '../from-source.mjs';

// Its mounts are private, and every process in its sight is its own. The shell reaps the orphans.
const NAMESPACES = ['--map-root-user', '--mount', '--net', '--pid', '--kill-child', '--mount-proc'];
runFromSource('scripts/chaos/main.mjs', ['unshare', ...NAMESPACES, 'sh', '-c', '"$@"; exit $?', 'sh']);
