import { version } from '../package.json';

/** Every Gatebench package is released under one version. */
export const VERSION: string = version;
