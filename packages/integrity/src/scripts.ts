// What a command leads to, without the parsers that the main entry loads.
export { ENTRY_FILES, scriptNamedBy, scriptsRunBy } from './runner/scripts.js';
