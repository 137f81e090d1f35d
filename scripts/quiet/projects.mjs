const json = (value, indent = 2) => `${JSON.stringify(value, null, indent)}\n`;

const manifest = (more, indent) =>
  json({ name: 'example', version: '1.0.0', scripts: { test: 'node --test' }, ...more }, indent);

const nodeTest = (quote) =>
  `import { test } from ${quote}node:test${quote};\n\ntest(${quote}runs${quote}, () => {});\n`;

const esm = { 'package.json': manifest({ type: 'module' }), 'a.test.js': nodeTest('"') };

const python = {
  'pyproject.toml': '[project]\nname = "example"\nversion = "1.0.0"\n',
  'test_a.py': 'def test_a():\n    assert True\n',
};

/** Each project passes its tool before it is stamped. `counts` marks output that says how many files were read. */
export const PROJECTS = [
  {
    name: 'eslint',
    argv: ['eslint', '--max-warnings=0', '.'],
    files: {
      ...esm,
      'eslint.config.js': 'export default [{ rules: { "no-undef": "error", semi: "error" } }];\n',
    },
  },
  { name: 'prettier', argv: ['prettier', '--check', '.'], files: esm },
  {
    name: 'prettier, with tabs and single quotes',
    argv: ['prettier', '--check', '.'],
    files: {
      'package.json': manifest({ type: 'module', prettier: { useTabs: true, singleQuote: true } }, '\t'),
      'a.test.js': nodeTest("'"),
    },
  },
  {
    name: 'prettier, with four spaces and wrapped prose',
    argv: ['prettier', '--check', '.'],
    files: {
      ...esm,
      'package.json': manifest(
        { type: 'module', prettier: { tabWidth: 4, proseWrap: 'always', printWidth: 60 } },
        4,
      ),
    },
  },
  {
    name: 'biome',
    argv: ['biome', 'check', '--error-on-warnings', '.'],
    counts: true,
    files: { ...esm, 'package.json': manifest({ type: 'module' }, '\t') },
  },
  {
    name: 'biome, with spaces',
    argv: ['biome', 'check', '--error-on-warnings', '.'],
    counts: true,
    files: { ...esm, 'biome.json': json({ formatter: { indentStyle: 'space' } }) },
  },
  {
    name: 'tsc',
    argv: ['tsc', '--listFiles'],
    files: {
      'package.json': manifest({}),
      'a.ts': 'export const a = 1;\n',
      'tsconfig.json': json({ compilerOptions: { allowJs: true, checkJs: true, noEmit: true } }),
    },
  },
  {
    name: 'jest',
    argv: [
      'jest',
      '--coverage',
      '--collectCoverageFrom=**/*',
      '--coverageReporters=text',
      '--watchman=false',
    ],
    files: {
      'package.json': manifest({ scripts: { test: 'jest' } }),
      'a.test.js': 'test("runs", () => {});\n',
    },
  },
  { name: 'pytest', argv: ['pytest', '-q', '--doctest-modules'], files: python },
  { name: 'ruff check', argv: ['ruff', 'check', '.'], files: python },
  { name: 'ruff format', argv: ['ruff', 'format', '--check', '.'], counts: true, files: python },
  {
    name: 'npm pack, with "files"',
    argv: ['npm', 'pack', '--dry-run'],
    files: { ...esm, 'package.json': manifest({ type: 'module', files: ['*.js'] }) },
  },
  { name: 'npm pack', argv: ['npm', 'pack', '--dry-run'], files: { ...esm, '.gitignore': 'node_modules\n' } },
];
