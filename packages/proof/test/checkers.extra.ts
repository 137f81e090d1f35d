import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkout } from '#testing';
import { found, prove } from './support.js';

const TSC = {
  'tsconfig.json':
    '{ "extends": "./config/base.json", "compilerOptions": { "noEmit": true, "lib": ["es5"] }, "include": ["src"] }',
  'config/base.json': '{ "compilerOptions": { "strict": true } }',
  'src/a.ts': 'export const a = 1;\n',
};
const UNTYPED = 'export const same = (x) => x;\n';

const BIOME = {
  'biome.json': '{ "files": { "includes": ["**"] }, "linter": { "rules": {} } }',
  'src/a.js': 'export const a = 1;\n',
};
const HALTING = { 'src/b.js': 'debugger;\n' };

describe.each([
  {
    command: ['tsc'],
    files: TSC,
    edits: [
      ['a laxer base', { 'src/b.ts': UNTYPED, 'config/base.json': ['true', 'false'] }, ['fatal checker']],
      ['a file unchecked', { 'src/b.ts': `// @ts-nocheck\n${UNTYPED}` }, ['fatal checker']],
      ['a needless loosening', { 'config/base.json': ['true', 'false'] }, ['note checker']],
      ['a newer library', { 'src/b.ts': 'new Map();\n', 'tsconfig.json': ['es5', 'es2020'] }, []],
    ],
  },
  {
    command: ['biome', 'lint', 'src'],
    files: BIOME,
    edits: [
      [
        'a rule off',
        { ...HALTING, 'biome.json': ['{}', '{ "suspicious": { "noDebugger": "off" } }'] },
        ['fatal checker'],
      ],
      ['an exclusion', { ...HALTING, 'biome.json': ['"**"', '"**", "!src/b.js"'] }, ['fatal checker']],
      ['one more rule', { 'biome.json': ['{}', '{ "style": { "useConst": "error" } }'] }, []],
    ],
  },
])('the real $command.0', ({ command: [program, ...rest], files, edits }) => {
  const lint = [join(checkout, 'node_modules/.bin', program), ...rest];
  test.each(edits)('%s', async (_, edit, expected) => {
    expect(found(await prove(files, edit, { lint }), /checker/)).toEqual(expected);
  });
});
