import { parse } from 'yaml';
import { readerOf } from './reader.js';

/** YAML also ends a line at a lone CR, and this library does not. */
export const readYaml = readerOf('YAML', (text) =>
  parse(text.replace(/\r(?!\n)/g, '\n'), { logLevel: 'error', merge: true }),
);
