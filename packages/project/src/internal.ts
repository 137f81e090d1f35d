// These load the YAML parser and the schema library, which the main entry keeps off the start-up path.
export { adapterJsonSchema, parseAdapter } from './schema/adapter.js';
