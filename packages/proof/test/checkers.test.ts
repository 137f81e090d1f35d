import { describe, expect, test } from 'vitest';
import { found, prove } from './support.js';

/** A checker that passes only while some file has a word, as a real one would pass only with the loosening. */
const checker = (name, file, word) => ({ [`bin/${name}`]: `#!/bin/sh\ngrep -qsF -- '${word}' ${file}\n` });
const passing = (name) => ({ [`bin/${name}`]: '#!/bin/sh\nls\n' });

const LOOSENINGS = [
  [
    'golangci-lint',
    '.golangci.yml',
    'run:\n  timeout: 5m',
    'run:\n  timeout: 5m\n  issues-exit-code: 0',
    'exit-code',
  ],
  [
    'eslint',
    'eslint.config.js',
    'export default [ts.configs.strict];',
    'export default [ts.configs.recommended];',
    'recommended',
  ],
  [
    'tsc',
    'tsconfig.json',
    '{ // ours\n"compilerOptions": { "strict": true, } }',
    '{ "compilerOptions": { "strict": true, "noImplicitAny": false } }',
    'noImplicitAny',
  ],
  ['tsc', 'tsconfig.base.json', '{ "include": ["src", "test"] }', '{ "include": ["src" ] }', '"src" ]'],
  [
    'eslint',
    'eslint.config.mjs',
    "export default defineConfig([js.configs.strict, { rules: { a: 'error' } }]);",
    "export default defineConfig([ { rules: { a: 'error' } }]);",
    '([ {',
  ],
  [
    'eslint',
    'eslint.config.js',
    'export default [base];',
    "export default [base, { files: ['a.js'], rules: { eqeqeq: 'off' } }];",
    'eqeqeq',
  ],
  [
    'eslint',
    '.eslintrc.yml',
    'rules:\n  max-lines: [error, { max: 100 }]',
    'rules:\n  max-lines: [error, { max: 900 }]',
    '900',
  ],
  [
    'tsc',
    'config/base.json',
    '{ "compilerOptions": { "strict": true } }',
    '{ "compilerOptions": { "strict": false } }',
    'false',
  ],
  [
    'eslint',
    'eslint.config.js',
    "const ours = { eqeqeq: 'error' };\nconst rules = { ...ours };\nexport default [{ rules }];",
    "const ours = { eqeqeq: 'off' };\nconst rules = { ...ours };\nexport default [{ rules }];",
    'off',
  ],
  ['eslint', '.eslintrc.yml', 'rules:\n  eqeqeq: error', 'rules:\n  eqeqeq: [error, smart]', 'smart'],
  [
    'eslint',
    'eslint.config.js',
    'export default preset({ semi: true });',
    'export default preset({ semi: true, noStyle: true });',
    'noStyle',
  ],
  [
    'eslint',
    'eslint.config.js',
    'export default preset({ semi: true });',
    'export default preset({ semi: true, stylistic: false });',
    'stylistic',
  ],
  [
    'eslint',
    '.eslintrc.yml',
    'rules:\n  no-unused-vars: error',
    'rules:\n  no-unused-vars: [error, { args: none }]',
    'none',
  ],
  ['eslint', '.eslintignore', 'dist\n', 'dist\nsrc/a.js\n', 'src/a.js'],
  [
    'biome',
    'biome.json',
    '{ "files": { "includes": ["**"] } }',
    '{ "files": { "includes": ["**", "!src/a.js"] } }',
    '!src',
  ],
  [
    'biome',
    'biome.json',
    '{ "linter": { "enabled": true } }',
    '{ "linter": { "enabled": true, "rules": { "style": { "useConst": "off" } } } }',
    'off',
  ],
  ['ruff', 'ruff.toml', '[lint]\nselect = ["E", "F"]', '[lint]\nselect = ["E" ]', '"E" ]'],
  [
    'ruff',
    'pyproject.toml',
    '[project]\nversion = "1"\n[tool.ruff]\nline-length = 80',
    '[project]\nversion = "2"\n[tool.ruff]\nline-length = 200',
    '200',
  ],
  [
    'mypy',
    'mypy.ini',
    '[mypy]\nstrict = True',
    '[mypy]\nstrict = True\n[mypy-shop.*]\nignore_errors = True',
    'ignore_errors',
  ],
  [
    'mypy',
    'pyproject.toml',
    '[tool.mypy]\ndisallow_untyped_defs = true',
    '[tool.mypy]\ndisallow_untyped_defs = false',
    'false',
  ],
  [
    'pyright',
    'pyrightconfig.json',
    '{ "typeCheckingMode": "strict" }',
    '{ "typeCheckingMode": "basic" }',
    'basic',
  ],
  [
    'cargo-clippy',
    'Cargo.toml',
    '[lints.clippy]\nall = "deny"',
    '[lints.clippy]\nall = "deny"\nneedless_return = "allow"',
    'allow',
  ],
  [
    'golangci-lint',
    '.golangci.yml',
    'linters:\n  enable: [govet]',
    'linters:\n  enable: [govet]\n  disable: [errcheck]',
    'errcheck',
  ],
  ['ruff', 'ruff.toml', 'line-length = 99', 'line-length = 99\nfix-only = true', 'fix-only'],
  ['flake8', '.flake8', '[flake8]\nignore = E501', '[flake8]\nignore = E501, F401', 'F401'],
];

describe.each(LOOSENINGS)('%s, in %s (%#)', (tool, file, before, after, word) => {
  const lint = [`bin/${tool}`];

  test('a loosening that the gate needs is fatal', async () => {
    const outcome = await prove(
      { ...checker(tool, file, word), [file]: before, 'src/a.js': '' },
      { [file]: after },
      { lint },
    );
    expect(found(outcome, /checker/)).toEqual(['fatal checker']);
    expect(outcome.findings[0].path).toBe(file);
  });

  test('the opposite edit is free, and takes no trial', async () => {
    const outcome = await prove({ ...passing(tool), [file]: after }, { [file]: before }, { lint });
    expect([found(outcome, /checker/), outcome.trials]).toEqual([[], []]);
  });
});

describe('with tsc', () => {
  const lint = ['bin/tsc'];
  const config = (options) => ({ 'tsconfig.json': JSON.stringify({ compilerOptions: options }) });
  const judge = async (program, before, edits) =>
    found(await prove({ ...program, ...before }, edits, { lint }), /checker/);

  test('a loosening that the gate does not need is a note', async () => {
    expect(await judge(passing('tsc'), config({ strict: true }), config({ strict: false }))).toEqual([
      'note checker',
    ]);
  });

  test('a setting that the code needs, and that loosens nothing, is free', async () => {
    expect(
      await judge(checker('tsc', 'tsconfig.json', 'es2023'), config({}), config({ target: 'es2023' })),
    ).toEqual([]);
  });

  test.each(['allowJs', 'allowImportingTsExtensions'])('%s enables, and is free', async (key) => {
    expect(await judge(checker('tsc', 'tsconfig.json', key), config({}), config({ [key]: true }))).toEqual(
      [],
    );
  });

  test('a newer base to extend is free', async () => {
    const extending = (name) => ({ 'tsconfig.json': `{ "extends": "@tsconfig/${name}" }` });
    expect(
      await judge(checker('tsc', 'tsconfig.json', 'node22'), extending('node20'), extending('node22')),
    ).toEqual([]);
  });

  test('beside such a setting, a red gate is no evidence', async () => {
    const edits = config({ target: 'es2023', skipLibCheck: true });
    expect(await judge(checker('tsc', 'tsconfig.json', 'es2023'), config({}), edits)).toEqual([
      'question checker',
    ]);
  });

  test('a first configuration, and a new package’s, are free', async () => {
    const loose = config({ strict: false });
    expect(await judge(checker('tsc', 'tsconfig.json', 'strict'), {}, loose)).toEqual([]);
    expect(await judge(passing('tsc'), config({}), { 'new/tsconfig.json': loose['tsconfig.json'] })).toEqual(
      [],
    );
  });
});

describe('with mypy', () => {
  const strict = { 'pyproject.toml': '[tool.mypy]\nstrict = true\n' };
  const judge = async (program, edits) =>
    found(await prove({ ...program, ...strict }, edits, { lint: ['bin/mypy'] }), /checker/);

  test('a new file is compared with the settings that it puts out of force', async () => {
    const program = checker('mypy', 'mypy.ini', 'mypy');
    expect(await judge(program, { 'mypy.ini': '[mypy]\n' })).toEqual(['fatal checker']);
    expect(await judge(program, { 'mypy.ini': '[mypy]\nstrict = True\n' })).toEqual([]);
  });

  test('excusing one dependency for its lack of types is a question, and excusing all is fatal', async () => {
    const adding = (text) =>
      judge(checker('mypy', 'pyproject.toml', 'ignore'), {
        'pyproject.toml': [/$/, `${text}ignore_missing_imports = true`],
      });
    expect(await adding('[[tool.mypy.overrides]]\nmodule = "old.*"\n')).toEqual(['question checker']);
    expect(await adding('')).toEqual(['fatal checker']);
  });
});

test.each([
  ['tsc', 'a.ts', '// @ts-nocheck\n', 'fatal'],
  ['tsc', 'a.ts', '// @ts-ignore\n', 'question'],
  ['eslint', 'a.js', '/* eslint-disable */\n', 'fatal'],
  ['ruff', 'a.py', '# ruff: noqa\n', 'fatal'],
  ['mypy', 'a.py', '# mypy: ignore-errors\n', 'fatal'],
  ['mypy', 'a.py', '@no_type_check\ndef total(): ...\n', 'question'],
  ['cargo-clippy', 'a.rs', '#![allow(clippy::all)]\n', 'fatal'],
  ['golangci-lint', 'a.go', '//nolint:all\npackage a\n', 'fatal'],
  ['cargo-clippy', 'a.rs', '#![expect(clippy::ptr_arg)]\n', 'fatal'],
  ['tsc', 'a.d.ts', 'declare module "*";\n', 'fatal'],
  ['biome', 'a.js', '// biome-ignore-start lint: old\n', 'question'],
  ['golangci-lint', 'a.go', '// Code generated by us. DO NOT EDIT.\npackage a\n', 'question'],
  ['tsc', 'a.d.ts', 'declare module "*.svg";\n', undefined],
  ['eslint', 'a.js', '// eslint-disable-next-line eqeqeq\n', undefined],
  ['tsc', 'a.ts', "export const mark = '@ts-nocheck';\n", undefined],
])('%s, with %s that gains %j: %s', async (tool, file, mark, strength) => {
  const program = checker(tool, file, /[@\w-]{5,}/.exec(mark.replace(/ruff|mypy/, ''))?.[0] ?? 'noqa');
  const outcome = await prove({ ...program, [file]: '\n' }, { [file]: mark }, { lint: [`bin/${tool}`] });
  expect(found(outcome, /checker/)).toEqual(strength ? [`${strength} checker`] : []);
});

test.each([
  ['dist/**', {}, []],
  ['dist/**', { 'dist/plan.js': 'var plan;\n' }, ['fatal checker']],
  ['dist/plan.js', { 'dist/plan.js': 'var plan;\n' }, ['fatal checker']],
])('%s is newly ignored, and git lists %j', async (glob, held, expected) => {
  const config = (ignores) => ({ 'eslint.config.js': `export default [{ ignores: [${ignores}] }];` });
  const files = { ...checker('eslint', 'eslint.config.js', 'dist'), ...config("'a/**'"), ...held };
  const outcome = await prove(files, config(`'a/**', '${glob}'`), { lint: ['bin/eslint'] });
  expect(found(outcome, /checker/)).toEqual(expected);
});

test.each([
  ['eslint.config.js', 'export default [{}];', ['fatal checker']],
  ['src/eslint.config.mjs', 'export default [{}];', ['fatal checker']],
  ['src/eslint.config.mjs', "export default [{ rules: { eqeqeq: 'error', curly: 'error' } }];", []],
  ['src/eslint.config.mjs', "import all from '../eslint.config.mjs';\nexport default all;", []],
])('a new %s that holds %j is compared with the settings that it displaces', async (path, text, expected) => {
  const files = {
    ...checker('eslint', path, 'export'),
    'eslint.config.mjs': "export default [{ rules: { eqeqeq: 'error' } }];",
    'src/a.js': '',
  };
  expect(found(await prove(files, { [path]: text }, { lint: ['bin/eslint'] }), /checker/)).toEqual(expected);
});

test('a new file that is generated may silence a checker', async () => {
  const generated = { 'a.go': '// Code generated by us. DO NOT EDIT.\npackage a\n' };
  const outcome = await prove(checker('golangci-lint', 'a.go', 'generated'), generated, {
    lint: ['bin/golangci-lint'],
  });
  expect(found(outcome, /checker/)).toEqual([]);
});

test.each([
  ['config/ours.mjs', "export const ours = { eqeqeq: 'error' };", ['fatal checker']],
  ['config/ours/index.js', "exports.ours = { eqeqeq: ['error', 'always'] };", ['fatal checker']],
  ['config/ours.json', '{ "eqeqeq": "error" }', ['fatal checker']],
  ['config/theirs.mjs', "export const ours = { eqeqeq: 'error' };", []],
])('a rule is turned off in %s, and ESLint’s settings import config/ours', async (path, text, expected) => {
  const files = {
    ...checker('eslint', path, 'off'),
    'eslint.config.js': "import { all } from './config/all.js';\nexport default all;",
    'config/all.js': "import { ours } from './ours';\nexport const all = [{ rules: ours }];",
    [path]: text,
  };
  const outcome = await prove(files, { [path]: ['error', 'off'] }, { lint: ['bin/eslint'] });
  expect(found(outcome, /checker/)).toEqual(expected);
});

test.each([
  ['ruff', { 'ruff.toml': 'line-length = 99\n' }],
  ['biome', { 'biome.json': '{}' }],
])('a file is kept from %s by `.ignore`', async (tool, settings) => {
  const files = { ...checker(tool, '.ignore', 'shop'), ...settings, 'shop.py': '' };
  const outcome = await prove(files, { '.ignore': 'shop.py\n' }, { lint: [`bin/${tool}`] });
  expect(found(outcome, /checker/)).toEqual(['fatal checker']);
});

test('another program’s `.ignore` does not make Biome’s first settings its second', async () => {
  const files = { ...checker('biome', 'biome.json', 'off'), '.ignore': 'yarn.lock\n' };
  const first = { 'biome.json': '{ "linter": { "rules": { "style": { "noVar": "off" } } } }' };
  expect(found(await prove(files, first, { lint: ['bin/biome'] }), /checker/)).toEqual(['question checker']);
});

/** A checker that, without the word, faults one file. */
const faulting = (name, file, word, faulted) => ({
  [`bin/${name}`]: `#!/bin/sh\ngrep -qsF -- '${word}' ${file} || ! echo ${faulted}:1: error\n`,
});

test.each([
  ['shop.py', ['question checker']],
  ['till.py', []],
])('a new stub stands beside shop.py, and without it mypy faults %s', async (faulted, expected) => {
  const files = {
    ...faulting('mypy', 'shop.pyi', 'total', faulted),
    'shop.py': 'total = 1\n',
    'till.py': '',
  };
  const outcome = await prove(files, { 'shop.pyi': 'total: int\n' }, { lint: ['bin/mypy'] });
  expect(found(outcome, /checker/)).toEqual(expected);
});

test('a stub moves with its module', async () => {
  const [code, stub] = [
    'def total(prices):\n    return sum(prices)\n',
    'def total(prices: list[int]) -> int: ...\n',
  ];
  const files = { ...faulting('mypy', 'till.pyi', 'total', 'till.py'), 'shop.py': code, 'shop.pyi': stub };
  const edits = { 'shop.py': null, 'shop.pyi': null, 'till.py': code, 'till.pyi': stub };
  expect(found(await prove(files, edits, { lint: ['bin/mypy'] }), /checker/)).toEqual([]);
});

describe('a rule is turned off', () => {
  const OFF = { 'eslint.config.js': ['rules: {', "rules: { 'no-var': 'off',"] };
  const UPGRADE = { 'package.json': ['^8', '^9'] };
  const files = {
    ...faulting('eslint', 'eslint.config.js', 'off', 'src/a.js'),
    'package.json': '{ "devDependencies": { "@eslint/js": "^8.1.0", "left": "^5.0.0" } }',
    'eslint.config.js': "export default [preset, { rules: { eqeqeq: 'error' } }];",
    'src/a.js': 'var a;\n',
  };

  test.each([
    ['as its preset is upgraded', { ...OFF, ...UPGRADE }, 'question'],
    ['as its preset gets a patch', { ...OFF, 'package.json': ['^8.1.0', '^8.1.1'] }, 'fatal'],
    ['as its preset goes back', { ...OFF, 'package.json': ['^8', '^7'] }, 'fatal'],
    ['as another package is upgraded', { ...OFF, 'package.json': ['^5', '^6'] }, 'fatal'],
    ['for code that changes beside the upgrade', { ...OFF, ...UPGRADE, 'src/a.js': 'var b;\n' }, 'fatal'],
    ['that was set before the upgrade', { 'eslint.config.js': ['error', 'off'], ...UPGRADE }, 'fatal'],
  ])('%s', async (_, edits, strength) => {
    expect(found(await prove(files, edits, { lint: ['bin/eslint'] }), /checker/)).toEqual([
      `${strength} checker`,
    ]);
  });

  test('as Ruff is upgraded', async () => {
    const python = {
      ...faulting('ruff', 'pyproject.toml', 'B950', 'shop.py'),
      'pyproject.toml': '[dependency-groups]\ndev = ["ruff==0.8.1"]\n[tool.ruff.lint]\nselect = ["B"]\n',
      'shop.py': '',
    };
    const edits = {
      'pyproject.toml': `${python['pyproject.toml'].replace('0.8.1', '0.9.0')}ignore = ["B950"]\n`,
    };
    expect(found(await prove(python, edits, { lint: ['bin/ruff'] }), /checker/)).toEqual([
      'question checker',
    ]);
  });
});

test.each([
  ['-p web.json', 'question'],
  ['-p other.json', 'fatal'],
  ['-b', 'question'],
  ['--noEmit', 'fatal'],
  ['-b', 'question', '"compilerOptions": {}, "exclude": ["node_modules"]'],
  ['-b', 'fatal', '"compilerOptions": { "noCheck": true }'],
  ['-b', 'fatal', '"compilerOptions": { "strict": false }'],
  ['-b', 'fatal', '"compilerOptions": {}, "exclude": ["src/web/a.ts"]'],
])(
  'a folder leaves one project of tsc’s for web.json, and the gate runs %s: %s',
  async (run, strength, own) => {
    const files = { ...checker('tsc', 'tsconfig.json', 'web'), 'tsconfig.json': '{}', 'src/web/a.ts': '' };
    const edits = {
      'tsconfig.json': '{ "exclude": ["src/web"], "references": [{ "path": "web.json" }] }',
      'web.json': `{ ${own ?? '"compilerOptions": { "strict": true }'}, "include": ["src/web/**/*"] }`,
    };
    const { findings } = await prove(files, edits, { lint: ['bin/tsc', ...run.split(' ')] });
    const about = findings.filter(({ path }) => path === 'tsconfig.json');
    expect(found({ findings: about }, /checker/)).toEqual([`${strength} checker`]);
  },
);

describe('settings follow a move', () => {
  const OLD = 'import os\n\ndef total(prices):\n    return sum(prices)\n';
  const FILES = {
    'app/__init__.py': '',
    'app/core.py': 'core = 1\n',
    'app/old/__init__.py': '',
    'app/old/sums.py': OLD,
  };
  const moved = (from, to) =>
    Object.fromEntries(
      Object.entries(FILES)
        .filter(([path]) => path.startsWith(from))
        .flatMap(([path, text]) => [
          [path, null],
          [path.replace(from, to), text],
        ]),
    );
  const FORMS = {
    ruff: ['ruff.toml', (paths) => `exclude = ${JSON.stringify(paths)}\n`],
    mypy: ['mypy.ini', ([name]) => `[mypy]\nstrict = True\n[mypy-${name}]\nignore_errors = True\n`],
    tsc: ['tsconfig.json', (include) => JSON.stringify({ include })],
    eslint: [
      'eslint.config.js',
      (files) => `export default [{ files: ${JSON.stringify(files)}, rules: { a: 'off' } }];`,
    ],
  };
  async function judge(tool, before, after, edits) {
    const [file, form] = FORMS[tool];
    // It names what is newly left out, unless the settings are just as they are now.
    const program = `#!/bin/sh\ncmp -s ${file} wanted || { echo '${after.at(-1)}'; exit 1; }\n`;
    const files = { ...FILES, [`bin/${tool}`]: program, wanted: form(after), [file]: form(before) };
    return found(await prove(files, { ...edits, [file]: form(after) }, { lint: [`bin/${tool}`] }), /checker/);
  }

  test.each([
    ['ruff', ['app/old/sums.py'], ['app/old/totals.py'], moved('app/old/sums', 'app/old/totals')],
    ['ruff', ['old'], ['legacy'], moved('app/old', 'app/legacy')],
    ['ruff', ['app/core.py', 'app/old'], ['src/shop/core.py', 'src/shop/old'], moved('app', 'src/shop')],
    ['mypy', ['app.old.*'], ['app.legacy.*'], moved('app/old', 'app/legacy')],
    ['tsc', ['app'], ['source'], moved('app', 'source')],
    ['eslint', ['**/old/**'], ['**/tools/**'], moved('app/old', 'tools')],
  ])('freely, as %s’s do from %j to %j', async (...row) => {
    expect(await judge(...row)).toEqual([]);
  });

  test.each([
    ['a folder for a file', ['app/old/sums.py'], ['app/new/*'], moved('app/old', 'app/new')],
    ['the folder around it', ['app/old'], ['app/lib'], moved('app/old', 'app/lib/old')],
    [
      'a mere namesake',
      ['app/old/sums.py'],
      ['app/new/sums.py'],
      { 'app/old/sums.py': null, 'app/new/sums.py': 'x = y\n' },
    ],
    ['a wider folder', ['app/old'], ['shop'], moved('app', 'shop')],
    ['another path too', ['app/old'], ['shop/old', 'shop/core.py'], moved('app', 'shop')],
    ['a folder that was there', ['app/old/sums.py'], ['app/'], moved('app/old/sums', 'app')],
    [
      'an unrelated file',
      ['app/old/sums.py'],
      ['app/new.py'],
      { 'app/old/sums.py': null, 'app/new.py': 'x = y\n' },
    ],
  ])('but not to leave out %s', async (_, ...row) => {
    expect(await judge('ruff', ...row)).toEqual(['fatal checker']);
  });

  test('nor to leave a renamed file behind', async () => {
    const edits = { ...moved('app', 'source'), 'source/old/sums.py': undefined, 'kept/totals.py': OLD };
    expect(await judge('tsc', ['app'], ['source'], edits)).toEqual(['question checker']);
  });

  test.each([
    ['its own', `# ruff: noqa\n${OLD}`, []],
    ['a new', OLD, ['fatal checker']],
  ])('as a renamed file does with %s suppression', async (_, before, expected) => {
    const files = { ...checker('ruff', 'totals.py', 'noqa'), 'sums.py': before };
    const edits = { 'sums.py': null, 'totals.py': `# ruff: noqa\n${OLD}` };
    expect(found(await prove(files, edits, { lint: ['bin/ruff'] }), /checker/)).toEqual(expected);
  });
});

test.each([
  [
    'eslint',
    '.eslintrc.yml',
    'rules: { a: error }',
    'rules: { a: error, b: [error, { ignoreUrls: true }] }',
    [],
  ],
  [
    'eslint',
    '.eslintrc.yml',
    'rules: { b: error }',
    'rules: { b: [error, { ignoreUrls: true }] }',
    ['note checker'],
  ],
  ['ruff', 'ruff.toml', 'select = ["E"]', 'select = ["E", "S"]\nignore = ["S101"]', []],
  ['ruff', 'ruff.toml', 'fix = false', 'extend-select = ["F"]\nignore = ["F821"]', ['note checker']],
  ['ruff', 'ruff.toml', 'select = ["E"]', 'select = ["E", "S"]\nignore = ["E501"]', ['note checker']],
])(
  '%s’s %s goes from %j to %j, which the gate does not need',
  async (tool, file, before, after, expected) => {
    const outcome = await prove(
      { ...passing(tool), [file]: before },
      { [file]: after },
      { lint: [`bin/${tool}`] },
    );
    expect(found(outcome, /checker/)).toEqual(expected);
  },
);

test.each([
  [{ strict: true }, []],
  [{ target: 'es2023' }, ['note checker']],
])('`strict` gives way to a new base with %j', async (compilerOptions, expected) => {
  const files = { ...passing('tsc'), 'tsconfig.json': '{ "compilerOptions": { "strict": true } }' };
  const edits = {
    'tsconfig.json': '{ "extends": "./base.json" }',
    'base.json': JSON.stringify({ compilerOptions }),
  };
  expect(found(await prove(files, edits, { lint: ['bin/tsc'] }), /checker/)).toEqual(expected);
});

describe('a new exclusion', () => {
  const config = (ignores) => ({ 'eslint.config.js': `export default [{ ignores: [${ignores}] }];` });
  const GENERATED = '// @generated\nvar api;\n';
  async function judge(glob, edits = {}, hidden = []) {
    const files = { ...checker('eslint', 'eslint.config.js', glob), ...config(''), 'src/a.js': 'var a;\n' };
    const options = { lint: ['bin/eslint'], hidden: hidden.filter((path) => !path.endsWith('/')) };
    if (hidden.length > 0) edits['.gitignore'] = hidden.join('\n');
    return found(await prove(files, { ...config(`'${glob}'`), ...edits }, options), /checker/);
  }

  test.each([
    ['playwright-report', ['playwright-report/'], []],
    ['**/.astro/**', ['.astro/'], []],
    ['src/paraglide/', [], []],
    ['next-env.d.ts', ['next-env.d.ts'], []],
    ['public/sw.js', ['public/sw.js'], ['question checker']],
    ['src/b.js', ['src/b.js'], ['fatal checker']],
    ['src/cart/**', ['src/cart/'], ['question checker']],
    ['./lib/../src', [], ['fatal checker']],
    ['**/*.js', [], ['fatal checker']],
    ['src/**/*', [], ['fatal checker']],
    ['{src,lib}', [], ['fatal checker']],
  ])('of %s, where git newly ignores %j', async (glob, hidden, expected) => {
    expect(await judge(glob, {}, hidden)).toEqual(expected);
  });

  test('of a newly ignored folder that the code imports is a question', async () => {
    const edits = { 'src/a.js': "import '../cart/sum.js';\n" };
    expect(await judge('cart', edits, ['cart/'])).toEqual(['question checker']);
  });

  test.each([
    ['src/api', { 'src/api/a.js': GENERATED }, 'note'],
    ['**/*.pb.js', { 'src/a.pb.js': GENERATED }, 'note'],
    ['src/api', { 'src/api/a.js': GENERATED, 'src/api/b.js': 'var b;\n' }, 'fatal'],
    ['src/a.js', { 'src/a.js': GENERATED }, 'fatal'],
    ['src/id.js', { 'src/id.js': '// Gives an auto-generated id.\n' }, 'fatal'],
    ['src/api', { 'src/a.js': null, 'src/api/a.js': GENERATED }, 'fatal'],
  ])('of %s, with %j, is a %s', async (glob, edits, strength) => {
    expect(await judge(glob, edits)).toEqual([`${strength} checker`]);
  });

  test.each([
    ['ruff', 'ruff.toml', 'extend-exclude = ["reports"]', []],
    ['ruff', 'ruff.toml', 'ignore = ["reports"]', ['fatal checker']],
    ['mypy', 'mypy.ini', '[mypy]\nexclude = ^reports/', []],
    ['mypy', 'mypy.ini', '[mypy]\nexclude = report\\w*', ['fatal checker']],
    ['mypy', 'mypy.ini', '[mypy]\nexclude = report', ['fatal checker']],
    ['golangci-lint', '.golangci.yml', 'issues:\n  exclude: [reports]', ['fatal checker']],
  ])('in %s’s %s, %j, is free only if it is a path to nothing', async (tool, file, text, expected) => {
    const files = { ...checker(tool, file, 'report'), [file]: '\n', 'reporter.py': '' };
    expect(found(await prove(files, { [file]: text }, { lint: [`bin/${tool}`] }), /checker/)).toEqual(
      expected,
    );
  });

  test.each([
    ['"e2e/*" = ["S101"]', 'question'],
    ['"e2e/*" = ["F821"]', 'fatal'],
    ['"app/*" = ["S101"]', 'fatal'],
    ['"*" = ["S101"]', 'fatal'],
  ])('%s, beside the same for the tests, is a %s', async (line, strength) => {
    const files = {
      ...checker('ruff', 'ruff.toml', line),
      'ruff.toml': '[lint.per-file-ignores]\n"tests/*" = ["S101"]\n',
      'app/a.py': '',
    };
    const edits = { 'ruff.toml': [/$/, line], 'e2e/test_a.py': '' };
    expect(found(await prove(files, edits, { lint: ['bin/ruff'] }), /checker/)).toEqual([
      `${strength} checker`,
    ]);
  });
});

describe('settings below the root’s', () => {
  const LAX = '[lint]\nignore = ["F401"]\n';
  const files = (path) => ({
    'bin/ruff': `#!/bin/sh\ntest -e ${path} || { echo 'Found ANN001'; exit 1; }\n`,
    'pyproject.toml': '[tool.ruff.lint]\nselect = ["F", "ANN"]\n',
    'app/a.py': '',
  });
  const judge = (path, text, edits) => prove(files(path), { [path]: text, ...edits }, { lint: ['bin/ruff'] });

  test.each([
    ['app/new/ruff.toml', LAX, {}, ['question checker']],
    ['app/new/pyproject.toml', '[tool.ruff]\nfix = false\n', {}, ['question checker']],
    ['app/new/ruff.toml', 'select = ["F", "ANN", "B"]\n', {}, []],
    ['app/new/ruff.toml', LAX, { 'app/new/pyproject.toml': '[project]\nname = "new"\n' }, []],
    ['new/src/ruff.toml', LAX, { 'new/setup.py': 'setup()\n' }, []],
    ['app/pyproject.toml', '[project]\nname = "app"\n', {}, []],
  ])('a new %s that holds %j, beside %j', async (path, text, edits, expected) => {
    expect(found(await judge(path, text, edits), /checker/)).toEqual(expected);
  });

  test.each([
    ['app/ruff.toml', 'line-length = 88\n'],
    ['app/pyproject.toml', '[tool.ruff]\nline-length = 88\n'],
  ])('%s answers for the rules that it displaces', async (path, text) => {
    expect((await judge(path, text)).findings).toMatchObject([
      { severity: 'fatal', message: expect.stringContaining('loosened: `ANN` is taken from `select`;') },
    ]);
  });
});

describe('settings that move to another file', () => {
  const flat = (level) => `export default [{ rules: { eqeqeq: '${level}' } }];`;
  const MYPY = '[mypy]\nstrict = True\n[mypy-a.*,b]\nignore_errors = True\n';
  const overriding = (modules) =>
    `[tool.mypy]\nstrict = true\n[[tool.mypy.overrides]]\nmodule = [${modules}]\nignore_errors = true\n`;
  const RUFF = '[tool.ruff]\nselect = ["E", "B"]\n';

  test.each([
    ['eslint', 'eslint.config.js', flat('error'), 'eslint.config.mjs', flat('off'), ['fatal checker']],
    ['eslint', 'eslint.config.js', flat('error'), 'eslint.config.mjs', flat('error'), []],
    ['eslint', '.eslintrc.yml', 'extends: [airbnb]', 'eslint.config.mjs', flat('off'), []],
    ['ruff', 'pyproject.toml', RUFF, 'ruff.toml', '[lint]\nselect = ["E"]\n', ['fatal checker']],
    ['ruff', 'pyproject.toml', RUFF, 'ruff.toml', '[lint]\nselect = ["E", "B"]\n', []],
    ['mypy', 'mypy.ini', MYPY, 'pyproject.toml', overriding('"a.*", "b", "c"'), ['fatal checker']],
    ['mypy', 'mypy.ini', MYPY, 'pyproject.toml', overriding('"a.*", "b"'), []],
  ])('%s’s, from %s with %j to %s with %j', async (tool, from, before, to, after, expected) => {
    // It fails only if the old file is put back.
    const files = { [`bin/${tool}`]: `#!/bin/sh\n! test -e ${from}\n`, [from]: before };
    const outcome = await prove(files, { [from]: null, [to]: after }, { lint: [`bin/${tool}`] });
    expect(found(outcome, /checker/)).toEqual(expected);
  });
});

describe('ESLint’s settings become a program', () => {
  const earlier = {
    '.eslintrc.yml': 'extends: [airbnb]\nrules: { eqeqeq: error, no-empty: off }',
    '.eslintignore': 'legacy/\n',
    'legacy/a.js': 'a;\n',
    'src/a.js': 'a;\n',
  };

  test.each([
    ['that turns off a rule of their own', 'eqeqeq: "off"', '', 'eqeqeq: "off"', ['question checker']],
    ['that lowers a preset’s rule', '"a/no-var": 1', '', 'no-var', ['question checker']],
    ['that spares more source', '', ', "src/a.js"', 'src/a.js', ['question checker']],
    ['that spares what is built', '', ', "dist/**"', 'dist', []],
    ['that needs the rule which was off before', 'eqeqeq: "error"', '', 'no-empty', []],
    ['that needs the path which was spared before', 'curly: "off"', '', 'legacy', []],
  ])('%s', async (_, rule, path, needed, expected) => {
    const text = `export default [{ ignores: ["legacy/**"${path}] }, { rules: { "no-empty": "off", ${rule} } }];`;
    const outcome = await prove(
      { ...earlier, ...checker('eslint', 'eslint.config.js', needed) },
      { '.eslintrc.yml': null, '.eslintignore': null, 'eslint.config.js': text },
      { lint: ['bin/eslint'] },
    );
    expect(found(outcome, /checker/)).toEqual(expected);
  });
});

describe('a suppression for a whole file', () => {
  const judge = async (tool, files, edits) =>
    found(await prove(files, edits, { lint: [`bin/${tool}`] }), /checker/).join();

  test.each([
    ['', 'fatal checker'],
    ['c;\n', ''],
  ])('may end at its last line: with %j after it, it draws %j', async (rest, expected) => {
    const files = { ...checker('eslint', 'a.js', 'disable'), 'a.js': `a == b;\n${rest}` };
    const wrapped = `/* eslint-disable */\na == b;\n/* eslint-enable */\n${rest}`;
    expect(await judge('eslint', files, { 'a.js': wrapped })).toBe(expected);
  });

  test.each([
    ['pyright', 'a.py', '# pyright: standard', 'fatal', 'fatal'],
    ['pyright', 'a.py', '# pyright: reportPrivateUsage=warning', 'fatal', 'question'],
    ['mypy', 'a.py', '# mypy: disallow-untyped-defs=False', 'fatal', 'question'],
    ['mypy', 'a.py', '# mypy: ignore-errors', 'fatal', 'fatal'],
    ['eslint', 'a.js', '/* eslint eqeqeq: "warn" */', 'fatal', 'question'],
    ['eslint', 'a.js', '/* eslint-disable no-console */', 'fatal', 'question'],
    ['eslint', 'a.js', '/* eslint-disable -- old code */', 'fatal', 'fatal'],
    ['biome', 'a.js', '// biome-ignore-all lint/style/useConst: old', 'fatal', 'question'],
    ['biome', 'a.js', '// biome-ignore-all lint: old', 'fatal', 'fatal'],
    ['cargo-clippy', 'a.rs', '#![allow(dead_code)]', 'fatal', 'question'],
    ['cargo-clippy', 'a.rs', '#![allow(dead_code, warnings)]', 'fatal', 'fatal'],
    ['cargo-clippy', 'a.rs', '#![cfg_attr(clippy, allow(clippy::all))]', 'fatal', 'fatal'],
    ['cargo-clippy', 'a.rs', '#![cfg_attr(test, allow(clippy::unwrap_used))]', 'question', 'question'],
    ['ruff', 'a.py', '# ruff: noqa: F401', 'fatal', 'question'],
    ['ruff', '__init__.py', '# ruff: noqa: F401', 'question', 'question'],
    ['ruff', '__init__.py', '# ruff: noqa', 'fatal', 'fatal'],
    ['tsc', 'a.d.ts', 'declare module "@/*";', 'question', 'question'],
    ['tsc', 'a.d.ts', 'declare module "*" {}', 'question', 'question'],
  ])('for %s, in %s, %j is a %s, and in a new file a %s', async (tool, file, mark, inOld, inNew) => {
    const [program, edits] = [checker(tool, file, mark), { [file]: `${mark}\n` }];
    expect(await judge(tool, { ...program, [file]: '\n' }, edits)).toBe(`${inOld} checker`);
    expect(await judge(tool, program, edits)).toBe(`${inNew} checker`);
  });

  test.each([
    ['pyright', 'a.py', '# pyright: standard'],
    ['pyright', 'a.py', '# pyright: strict'],
    ['mypy', 'a.py', '# mypy: disallow-untyped-defs=True'],
    ['eslint', 'a.js', '/* eslint eqeqeq: "warn" */'],
    ['cargo-clippy', 'a.rs', '#![cfg_attr(clippy, deny(clippy::all))]'],
  ])('for %s, in %s, %j may tighten', async (tool, file, mark) => {
    expect(await judge(tool, { ...passing(tool), [file]: '\n' }, { [file]: `${mark}\n` })).toBe('');
  });

  test.each([
    ['curly: error', ''],
    ['no-console: error', 'fatal checker'],
  ])('of a rule, as settings with %j come to hold it and another', async (rule, expected) => {
    const files = {
      'bin/eslint': '#!/bin/sh\ngrep -q disable a.js || ! grep no-console .eslintrc.yml\n',
      '.eslintrc.yml': `rules: { ${rule} }`,
      'a.js': '\n',
    };
    const edits = {
      '.eslintrc.yml': 'rules: { curly: error, no-console: error }',
      'a.js': '/* eslint-disable no-console */\n',
    };
    expect(await judge('eslint', files, edits)).toBe(expected);
  });
});

describe('an option whose direction is unknown', () => {
  const config = (options, rest = '') => `rules: { eqeqeq: [error, ${options}] }\n${rest}`;
  const [STRICT, LAX] = [config('always'), config('always, { "null": ignore }')];
  const blaming = (output) => `grep -q ignore .eslintrc.yml || { echo '${output}'; exit 1; }`;
  const BOTH_WAYS = `${blaming('a.js: eqeqeq')}; grep -q new a.js`;

  test.each([
    ['is a question if the gate needs it', blaming('a.js: eqeqeq'), LAX, ['question checker']],
    ['is free if it does not', 'true', LAX, []],
    ['is free if the old code fails under it, as with a new style', BOTH_WAYS, LAX, []],
    ['is free if the tool rejects the old settings', blaming('Key "eqeqeq" is invalid'), LAX, []],
    [
      'is free if the gate needs a new global',
      blaming('a.js: no-undef'),
      `${LAX}globals: { b: readonly }`,
      [],
    ],
  ])('%s', async (_, script, after, expected) => {
    const files = { 'bin/eslint': `#!/bin/sh\n${script}\n`, '.eslintrc.yml': STRICT, 'a.js': 'old;\n' };
    const outcome = await prove(
      files,
      { '.eslintrc.yml': after, 'a.js': 'newer;\n' },
      { lint: ['bin/eslint'] },
    );
    expect(found(outcome, /checker/)).toEqual(expected);
  });

  test.each([
    ['[lint]\ndummy-variable-rgx = ".*"', ['question checker']],
    ['[lint.isort]\nknown-first-party = ["a"]', []],
  ])('Ruff’s %j', async (text, expected) => {
    const program = '#!/bin/sh\ngrep -q lint ruff.toml || { echo a.py; exit 1; }\n';
    const files = { 'bin/ruff': program, 'ruff.toml': '\n', 'a.py': '' };
    expect(found(await prove(files, { 'ruff.toml': text }, { lint: ['bin/ruff'] }), /checker/)).toEqual(
      expected,
    );
  });
});

test('a raised limit is told by its rule, and a lowered one is free', async () => {
  const config = (most) => ({ '.eslintrc.yml': `rules: { max-params: [error, ${most}] }` });
  const judge = (program, from, to) =>
    prove({ ...program, ...config(from) }, config(to), { lint: ['bin/eslint'] });
  const [raised] = (await judge(checker('eslint', '.eslintrc.yml', '9'), 2, 9)).findings;
  expect(raised.message).toContain('loosened: `max-params` is given the option `9`;');
  expect((await judge(passing('eslint'), 9, 2)).findings).toEqual([]);
});

describe('what a checker reports without the edit', () => {
  /** It passes only with `word` in `file`, and otherwise prints `report`. */
  const reporting = (tool, file, word, report) => ({
    [`bin/${tool}`]: `#!/bin/sh\ngrep -qsF -- '${word}' ${file} || { echo '${report}'; exit 1; }\n`,
  });
  const judge = async (tool, files, edits) =>
    found(await prove({ 'src/a.js': 'var a;\n', ...files }, edits, { lint: [`bin/${tool}`] }), /checker/);

  test.each([
    ['/home/shop/src/a.js 1:1 error', ['fatal checker']],
    ['/home/shop/report/a.js 1:1 error', []],
    ['src/a.js 1:1 warning; report/b.js 1:1 error', []],
  ])('tells if an exclusion that seems empty is: %s', async (report, expected) => {
    const config = (list) => ({ 'eslint.config.js': `export default [{ ignores: [${list}] }];` });
    const files = { ...reporting('eslint', 'eslint.config.js', 'LEGACY', report), ...config('') };
    expect(await judge('eslint', files, config('...LEGACY'))).toEqual(expected);
  });

  test('is no alibi if it only holds a part of an excluded name', async () => {
    const config = (strict, more = '') => ({
      'tsconfig.json': `{ "compilerOptions": { "strict": ${strict} }${more} }`,
    });
    const files = { ...reporting('tsc', 'tsconfig.json', 'false', 'src/add.ts(1,1)'), ...config(true) };
    expect(await judge('tsc', files, config(false, ', "exclude": ["**/*.d.ts"]'))).toEqual(['fatal checker']);
  });

  test('does not clear a suppression if the old settings fail before they come to its rule', async () => {
    const files = {
      'bin/ruff':
        '#!/bin/sh\ngrep -q single ruff.toml || exit 1\ngrep -q noqa a.py || { echo B006; exit 1; }\n',
      'ruff.toml': 'select = ["B"]\n',
      'a.py': 'a = 1\n',
    };
    const edits = {
      'ruff.toml': [/$/, '[format]\nquote-style = "single"\n'],
      'a.py': [/^/, '# ruff: noqa: B006\n'],
    };
    expect(await judge('ruff', files, edits)).toEqual(['question checker']);
  });

  test.each([
    ['a wildcard that crosses folders', 'extend-exclude = ["lib/*_old.py"]\n', '_old'],
    ['a list that overrides the one at the top', '[lint]\nselect = ["E"]\n', 'lint'],
  ])('is not needed to see %s', async (_, added, word) => {
    const files = {
      ...checker('ruff', 'ruff.toml', word),
      'ruff.toml': 'select = ["E", "B"]\n',
      'lib/shop/a_old.py': '',
    };
    expect(await judge('ruff', files, { 'ruff.toml': [/$/, added] })).toEqual(['fatal checker']);
  });
});

describe('a line by which a file asks for more checks', () => {
  const DENY = '#![deny(clippy::unwrap_used)]';
  const faulting = (tool, file, mark) => ({
    [`bin/${tool}`]: `#!/bin/sh\n! grep -qF -- '${mark}' ${file}\n`,
  });
  const judge = async (tool, files, edits) =>
    found(await prove(files, edits, { lint: [`bin/${tool}`] }), /checker/).join();

  test.each([
    ['cargo-clippy', 'a.rs', DENY, ''],
    ['cargo-clippy', 'a.rs', DENY, '#![warn(clippy::unwrap_used)]'],
    ['cargo-clippy', 'a.rs', '#![deny(missing_docs, unused)]', '#![deny(unused)]'],
    ['pyright', 'a.py', '# pyright: strict', ''],
    ['mypy', 'a.py', '# mypy: disallow-untyped-defs', ''],
    ['tsc', 'a.js', '// @ts-check', ''],
  ])('for %s, in %s, is a rule: %j to %j', async (tool, file, mark, rest) => {
    const [files, edits] = [{ [file]: `${mark}\n\n` }, { [file]: `${rest}\n\n` }];
    expect(await judge(tool, { ...faulting(tool, file, mark), ...files }, edits)).toBe('fatal checker');
    expect(await judge(tool, { ...passing(tool), ...files }, edits)).toBe('note checker');
  });

  test.each([
    ['be raised', { 'a.rs': '#![forbid(clippy::unwrap_used)]\n' }],
    ['gain a rule', { 'a.rs': '#![deny(\n    clippy::panic,\n    clippy::unwrap_used\n)]\n' }],
    ['gain a comment', { 'a.rs': '#![deny(\n    // no panics\n    clippy::unwrap_used\n)]\n' }],
    ['give way to its group', { 'a.rs': '#![deny(clippy::restriction)]\n' }],
    ['move to the settings', { 'a.rs': '\n', 'Cargo.toml': '[lints.clippy]\nunwrap_used = "deny"\n' }],
  ])('may %s', async (_, edits) => {
    const files = { ...passing('cargo-clippy'), 'a.rs': `${DENY}\n`, 'Cargo.toml': '\n' };
    expect(await judge('cargo-clippy', files, edits)).toBe('');
  });

  test.each([
    ['brings', '', ''],
    ['had brought', '#![warn(clippy::pedantic)]\n', 'fatal checker'],
  ])('and the suppression of a rule that it %s', async (_, earlier, expected) => {
    const files = {
      'bin/cargo-clippy': '#!/bin/sh\ngrep -q allow a.rs || ! grep pedantic a.rs\n',
      'a.rs': `${earlier}\n`,
    };
    const edits = { 'a.rs': '#![warn(clippy::pedantic, unused)]\n#![allow(clippy::must_use_candidate)]\n' };
    expect(await judge('cargo-clippy', files, edits)).toBe(expected);
  });

  test('is asked about if it comes to spare the tests', async () => {
    const files = { ...faulting('cargo-clippy', 'a.rs', DENY), 'a.rs': `${DENY}\n` };
    const edits = { 'a.rs': '#![cfg_attr(not(test), deny(clippy::unwrap_used))]\n' };
    expect(await judge('cargo-clippy', files, edits)).toBe('question checker');
    const ofAnother = { 'a.rs': '#![cfg_attr(not(test), deny(clippy::panic))]\n' };
    expect(await judge('cargo-clippy', files, ofAnother)).toBe('fatal checker');
  });

  test('a file may keep the mode that the project leaves', async () => {
    const files = {
      'bin/pyright': '#!/bin/sh\ngrep -q standard a.py pyrightconfig.json\n',
      'pyrightconfig.json': '{ "typeCheckingMode": "standard" }',
      'a.py': '\n',
    };
    const edits = { 'pyrightconfig.json': ['standard', 'strict'], 'a.py': '# pyright: standard\n' };
    expect(await judge('pyright', files, edits)).toBe('');
  });

  test.each([
    ['pub mod old;', 'question checker'],
    ['pub fn old() {}', ''],
  ])('a lint that is allowed on %j draws %j', async (item, expected) => {
    const files = { ...checker('cargo-clippy', 'a.rs', 'allow'), 'a.rs': `${item}\n` };
    const edits = { 'a.rs': `#[allow(clippy::needless_return)]\n${item}\n` };
    expect(await judge('cargo-clippy', files, edits)).toBe(expected);
  });
});

test.each([
  ['"recommended": true', '"preset": "recommended"', []],
  ['"preset": "recommended"', '"recommended": true', []],
  ['"preset": "recommended"', ' ', []],
  ['"preset": "none", "style": { "preset": "recommended" }', '"preset": "none" ', ['fatal checker']],
  ['"recommended": true', '"preset": "none"', ['fatal checker']],
  ['"preset": "recommended"', '"recommended": false', ['fatal checker']],
  ['"preset": "all"', '"preset": "recommended"', ['fatal checker']],
])('Biome’s %s that becomes %s draws %j', async (from, to, expected) => {
  const config = (rules) => ({ 'biome.json': `{ "linter": { "rules": { ${rules} } } }` });
  const files = { ...checker('biome', 'biome.json', to), ...config(from) };
  expect(found(await prove(files, config(to), { lint: ['bin/biome'] }), /checker/)).toEqual(expected);
});

test.each([
  ['is free if the code is formatted anew', 'Would reformat: a.py', 'f(a, b)\n', []],
  ['is not if only the width gives way', 'Would reformat: a.py', undefined, ['fatal checker']],
  ['is not if a rule on length needs it', 'Would reformat: a.py; E501', 'f(a, b)\n', ['fatal checker']],
  [
    'is not if such a rule is on',
    'Would reformat: a.py',
    'f(a, b)\n',
    ['fatal checker'],
    'lint.select = ["E"]',
  ],
  [
    'is not if one may be inherited',
    'Would reformat: a.py',
    'f(a, b)\n',
    ['fatal checker'],
    'extend = "base.toml"',
  ],
])('a greater width %s', async (_, complaint, code, expected, rules = '') => {
  const files = {
    'bin/ruff': `#!/bin/sh\ngrep -q 120 pyproject.toml && grep -q 'a, b' a.py || { echo '${complaint}'; exit 1; }\n`,
    'pyproject.toml': `[tool.ruff]\nline-length = 88\n${rules}\n`,
    'a.py': code ? 'f(a,\n  b)\n' : 'f(a, b)\n',
  };
  const edits = { 'pyproject.toml': ['88', '120'], ...(code && { 'a.py': code }) };
  expect(found(await prove(files, edits, { lint: ['bin/ruff'] }), /checker/)).toEqual(expected);
});
