// Feeds mutated files to every parser. See docs/FAULTS.md.
// Usage: node scripts/fuzz/run.mjs [--inputs N] [--seed TEXT] [--only TARGET,…]
import { runFromSource } from '../from-source.mjs';

runFromSource('scripts/fuzz/main.mjs');
