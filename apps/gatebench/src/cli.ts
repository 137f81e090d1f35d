import { start } from './start.js';

start(process, async () => (await import('./stamping.js')).STAMPING);
