import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { askStored, diskTree, followCommand } from '../src/commands.js';

const scripts = (entries, more = {}) => JSON.stringify({ scripts: entries, ...more });
const follow = (line, files = {}) =>
  followCommand(Array.isArray(line) ? line : line.split(' '), '', diskTree(tempDir(files).root));
const lines = ({ steps }) => steps.map(({ folder, argv }) => `${folder && `${folder}: `}${argv.join(' ')}`);

const SINGLE = {
  'package.json': scripts({
    pretest: 'tsc',
    test: 'cross-env TZ=UTC c8 --reporter text mocha',
    lint: 'node --run style',
    prestyle: 'never',
    style: 'eslint test',
    berry: 'run style',
    'check:a': 'a',
    'check:b': 'b',
    all: 'run-s check:* && concurrently "npm:check:a" "c d"',
  }),
};

test.each([
  ['npm test -- --bail', ['tsc', 'mocha --bail']],
  ['yarn -s test --bail', ['tsc', 'mocha --bail']],
  ['pnpm run lint', ['eslint test']],
  ['yarn berry', ['never', 'eslint test']],
  ['npm run berry', ['run style']],
  ['bun run all', ['a', 'b', 'a', 'c d']],
  ['pnpm run /^check:/', ['a', 'b']],
  ['pnpm vitest run', ['vitest run']],
  ['bun test', ['bun test']],
  ['npm run absent', ['npm run absent']],
  ['uv run --group dev -m pytest -q', ['python -m pytest -q']],
  ['poetry -C api run timeout 5 pytest', ['api: pytest']],
])('%s', (line, expected) => expect(lines(follow(line, SINGLE))).toEqual(expected));

test('a step knows its variables, where it is written, and whether added words reach it', () => {
  const [before, main] = follow('npm test', SINGLE).steps;
  expect(before).toMatchObject({ takesArguments: false, script: { name: 'pretest' } });
  expect(main).toMatchObject({ takesArguments: true, env: { TZ: 'UTC' }, script: { path: 'package.json' } });
  expect(main.via.map(([program]) => program)).toEqual(['npm', 'cross-env', 'c8']);
});

const WORKSPACE = {
  'package.json': scripts({ test: 'turbo run test' }, { workspaces: ['libs/*', '!libs/old'] }),
  'libs/a/package.json': scripts({ test: 'jest' }, { name: '@x/a' }),
  'libs/b/package.json': scripts({ test: 'ava' }, { name: '@x/b' }),
  'libs/old/package.json': scripts({ test: 'tap' }),
};
const BOTH = ['libs/a: jest', 'libs/b: ava'];

test.each([
  ['npm test', BOTH],
  ['npm test --workspaces --if-present', BOTH],
  ['npm run test -w libs/b', ['libs/b: ava']],
  ['pnpm -r run test', BOTH],
  ['pnpm --filter @x/a test', ['libs/a: jest']],
  ['pnpm --filter !@x/a test', ['libs/b: ava']],
  ['yarn workspaces foreach -A run test', BOTH],
  ['yarn workspace @x/b test', ['libs/b: ava']],
])('in a workspace, %s', (line, expected) => expect(lines(follow(line, WORKSPACE))).toEqual(expected));

test('a stored tree gives the same answer as the disk', async () => {
  const stored = {
    read: async (path) => WORKSPACE[path] && Buffer.from(WORKSPACE[path]),
    paths: async () => Object.keys(WORKSPACE),
  };
  const trail = await askStored(stored, (tree) => followCommand(['npm', 'test'], '', tree));
  expect(trail).toEqual(follow('npm test', WORKSPACE));
});

test('recipes lead through prerequisites, variables, includes and shell scripts', () => {
  const trail = follow('make test', {
    Makefile: 'include *.mk\ntest: vet\n\t@$(GO) test ./...\n\t-./ci/more.sh fast\nother:\n\tnever\n',
    'go.mk': 'GO ?= go\nvet:\n\t$(GO) vet\n',
    'ci/more.sh': '#!/bin/sh -e\ncd "$(dirname "$0")/../web"\nnode run.js "$@"\n',
    'web/run.js': '',
  });
  expect(lines(trail)).toEqual(['go vet', 'go test ./...', 'web: node run.js fast']);
  expect(trail.steps[2]).toMatchObject({ file: 'web/run.js', mayBeIgnored: true });
  expect(trail.files).toEqual(['Makefile', 'go.mk', 'ci/more.sh', 'web/run.js']);
});

test.each([
  ['a && b', []],
  ['a || true', ['a']],
  ['a || exit 1', []],
  ['a; b', ['a']],
  ['set -e; a; b', []],
  ['a | tee log', ['a']],
  ['tape t.js | faucet', []],
  ['tape t.js | tap-dot', ['tape']],
  ['tape t.js | faucet | tee log', ['tape', 'faucet']],
])('in `%s`, the failures that may be ignored are %j', (line, expected) => {
  const ignored = follow(['sh', '-c', line]).steps.filter((step) => step.mayBeIgnored);
  expect(ignored.map(({ argv }) => argv[0])).toEqual(expected);
});

test.each([
  ['{', /not valid JSON/],
  [scripts({ test: 'npm test' }), /without end/],
  [scripts({ test: 'npm test && npm test' }), /more than 5000/],
  [scripts({ test: 'echo "open' }), /does not parse/],
  [scripts({ test: `echo ${'$(echo '.repeat(51)}${')'.repeat(51)}` }), /more than 50 deep/],
])('what cannot be followed is named: %s', (text, problem) => {
  const { unread } = follow('npm test', { 'package.json': text });
  expect(unread.map((each) => each.problem).join()).toMatch(problem);
});

test('any script ends in a trail, and no file outside the project is read', () => {
  const words =
    'npm|pnpm|yarn|bun|make|sh|run-s|turbo|uv|run|test|-c|-r|-C|--filter|--|cd|..|/|*|!|[|$@|$(A)|"|&&|;|(|)|./t.sh';
  const line = fc.array(fc.constantFrom(...words.split('|')), { maxLength: 8 }).map((list) => list.join(' '));
  const followsAnything = fc.property(line, line, line, (script, recipe, shell) => {
    const files = {
      'package.json': scripts({ test: script }, { workspaces: ['*'] }),
      'a/package.json': scripts({ test: shell }),
      Makefile: `A = $(A) $(B) $(B)\nB = $(A) $(A)\ntest:\n\t${recipe}`,
      't.sh': shell,
    };
    const asked = [];
    const tree = { read: (path) => asked.push(path) && files[path], folders: (path) => (path ? [] : ['a']) };
    followCommand(['sh', '-c', 'npm test && make && ./t.sh'], '', tree);
    expect(asked.filter((path) => /^(\/|\.\.(\/|$))/.test(path))).toEqual([]);
  });
  fc.assert(followsAnything, { seed: 1, numRuns: 500 });
});
