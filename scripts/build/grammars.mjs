// A Lezer grammar is mostly four tables, written as long and repetitive strings. Packed, the five weigh half as much.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

const TABLE = /^( {2}(?:states|stateData|goto|tokenData): )(".*"),$/gm;
const UNPACK = `import { brotliDecompressSync } from 'node:zlib';
  const unpacked = (table) => brotliDecompressSync(Buffer.from(table, 'base64')).toString();`;

const packed = (literal) => brotliCompressSync(JSON.parse(literal)).toString('base64');

export const packedGrammars = {
  name: 'packed-grammars',
  setup: ({ onLoad }) =>
    onLoad({ filter: /@lezer\/(go|java|javascript|python|rust)\/dist\/index\.js$/ }, ({ path }) => ({
      contents:
        UNPACK +
        readFileSync(path, 'utf8').replace(TABLE, (_, key, table) => `${key}unpacked('${packed(table)}'),`),
    })),
};
