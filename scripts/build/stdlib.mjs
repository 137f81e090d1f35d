// stdlib comes as hundreds of tiny CommonJS files, all written alike. As ES modules they need no wrapper each.
import { readFileSync } from 'node:fs';

const REQUIRE = /^var (\w+) = require\( ('[^']+') \)(\.\w+)?;/gm;
/** Nothing here asks a function for its factory. */
const FACTORY = /^(var factory = require|setReadOnly\( \w+, 'factory').*/gm;
const COMMENT = /\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm;

function asModule(path) {
  const contents = readFileSync(path, 'utf8')
    .replace(FACTORY, '')
    .replace(REQUIRE, (_, name, from, field) =>
      field
        ? `import $${name} from ${from}; var ${name} = $${name}${field};`
        : `import ${name} from ${from};`,
    )
    .replace(/^module\.exports = /m, 'export default ');
  if (/\brequire\(|\bmodule\.exports\b|\.factory\b/.test(contents.replace(COMMENT, '')))
    throw new Error(`${path} is not written as the rest of stdlib is`);
  return { contents };
}

export const stdlibAsModules = {
  name: 'stdlib-as-modules',
  setup: ({ onLoad }) => onLoad({ filter: /node_modules\/@stdlib\/.*\.js$/ }, ({ path }) => asModule(path)),
};
