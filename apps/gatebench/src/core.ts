import { start } from './start.js';

start(process, async () => ({}));
