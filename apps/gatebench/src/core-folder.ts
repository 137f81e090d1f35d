import { fileURLToPath } from 'node:url';

/** The core that was built with this program. Every chunk of the program lies beside it. */
export const coreFolder = () => fileURLToPath(new URL('core', import.meta.url));
