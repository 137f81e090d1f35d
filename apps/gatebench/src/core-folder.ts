import { join } from 'node:path';

/** The runtime that `init` stamps, which the build puts beside this program. */
export const coreFolder = () => join(__dirname, 'core');
