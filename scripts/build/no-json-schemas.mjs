// Each of zod's types carries the code that writes it as a JSON Schema, which a bundler cannot tell is unused.
import { join } from 'node:path';

const STAND_INS = {
  'json-schema-processors.js': "export { aggregateChecks } from './json-schema-processors.js';",
  'to-json-schema.js': `const refuse = () => () => { throw new Error('this program writes no JSON Schema'); };
    export { refuse as createStandardJSONSchemaMethod, refuse as createToJSONSchemaMethod };`,
};

/** Saves 20 kB in a program that never calls `toJSONSchema`. */
export const noJsonSchemas = {
  name: 'no-json-schemas',
  setup({ onResolve, onLoad, initialOptions }) {
    initialOptions.logOverride = { 'import-is-undefined': 'silent' };
    onResolve({ filter: /^\.\.\/core\/(json-schema-processors|to-json-schema)\.js$/ }, (found) =>
      /zod\/v4\/classic\/schemas\.js$/.test(found.importer)
        ? {
            path: found.path.replace('../core/', ''),
            namespace: 'stand-in',
            pluginData: join(found.resolveDir, '../core'),
          }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'stand-in' }, ({ path, pluginData }) => ({
      contents: STAND_INS[path],
      resolveDir: pluginData,
    }));
  },
};
