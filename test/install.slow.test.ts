import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkout, online, start, tempDir, tempRepo } from '#testing';
import { PUBLIC, workspaces } from './packages.js';

const INSTALL_MS = 420_000;
const { packageManager } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
/** Nothing that the script which runs these tests has set may reach a user's install. */
const asUser = {
  ...online,
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(npm_(lifecycle|package|execpath|config_user_agent)|NODE_PATH|TURBO)/.test(name))
      .map((name) => [name, undefined]),
  ),
};

async function succeed(cwd, ...argv) {
  const result = await start(argv, { cwd, env: asUser }).done;
  expect(result.code, result.stdout + result.stderr).toBe(0);
  return result.stdout;
}
const install = (cwd, ...args) =>
  succeed(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);

async function expectMainJobs(bin) {
  const repo = tempRepo();
  cpSync(join(checkout, 'examples/cart'), repo.root, { recursive: true });
  await succeed(repo.root, join(bin, 'gatebench'), 'init', '--defaults');
  await succeed(repo.root, join(bin, 'done-gate'), 'init');
  repo.commit();
  expect((await repo.run([join(bin, 'gatebench'), 'check'])).code).toBe(1);
  expect((await repo.run([join(bin, 'done-gate'), 'check'])).code).toBe(1);

  repo.write({
    'src/total.js': repo.read('src/total.js').replace('item.cents', 'item.cents * item.quantity'),
    '.done-gate/criteria.md': '- [x] The total counts quantities\n',
    '.done-gate/evidence/manual.md': 'Two items at 250 cents each came to 500 cents, as the test expects.\n',
  });
  await succeed(repo.root, 'node', 'harness/core/gatebench', 'check');
  await succeed(repo.root, join(bin, 'done-gate'), 'check');
}

describe('from tarballs', () => {
  const packed = tempDir();
  const consumer = tempDir({ 'package.json': '{ "type": "module" }' });
  const tarballs = (pattern) =>
    readdirSync(packed.root)
      .filter((name) => pattern.test(name))
      .map(packed.path);

  beforeAll(async () => {
    await succeed(
      checkout,
      'npx',
      '--yes',
      packageManager,
      '--filter=./apps/*',
      '--filter=./packages/*',
      'pack',
      '--pack-destination',
      packed.root,
    );
    await install(consumer.root, ...tarballs(/^gatebench-[a-z]/));
  }, INSTALL_MS);

  test('both programs install offline and do their main job', async () => {
    const prefix = tempDir();
    await install(
      prefix.root,
      '--offline',
      '--global',
      '--prefix',
      prefix.root,
      ...tarballs(/^(gatebench|done-gate)-\d/),
    );
    await expectMainJobs(prefix.path('bin'));
  });

  test('every package passes publint', async () => {
    expect(tarballs(/\.tgz$/)).toHaveLength(workspaces.length);
    for (const path of tarballs(/\.tgz$/)) {
      const tarball = new Uint8Array(readFileSync(path)).buffer;
      expect((await publint({ pack: { tarball }, level: 'warning' })).messages, path).toEqual([]);
    }
  });

  test('a TypeScript consumer resolves the types of every library, and is held to them', async () => {
    const entries = workspaces.flatMap(({ manifest }) =>
      Object.keys(manifest.exports ?? {})
        .filter((entry) => !entry.endsWith('.json'))
        .map((entry) => join(manifest.name, entry)),
    );
    consumer.write({
      'main.ts': [
        ...entries.map((entry, index) => `export * as entry${index} from '${entry}';`),
        "import { commandCheck, openChain, type Verdict } from '@gatebench/gates';",
        "const chain = await openChain({ root: '.', gates: [{ name: 't', check: commandCheck(['true']) }] });",
        'export const verdict: Verdict = await chain.status();',
        '// @ts-expect-error: there is no such state',
        "verdict.gates[0].state = 'fine';",
      ].join('\n'),
    });
    const tsc = join(checkout, 'node_modules/.bin/tsc');
    const types = ['--types', 'node', '--typeRoots', join(checkout, 'node_modules/@types')];
    await succeed(
      consumer.root,
      tsc,
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      ...types,
      'main.ts',
    );
  });

  test.each(PUBLIC)('the example in the README of @gatebench/%s runs', async (name) => {
    const [, example] = /```ts\n(.*?)```/s.exec(consumer.read(`node_modules/@gatebench/${name}/README.md`));
    consumer.write({ [`${name}.js`]: example });
    const printed = await succeed(tempDir().root, 'node', consumer.path(`${name}.js`));
    for (const [, promised] of example.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm))
      expect(printed).toContain(promised);
  });
});

test('from a git URL, both programs build, install and do their main job', {
  timeout: INSTALL_MS,
}, async () => {
  // A repository of the files as they are now, so that work in progress is what gets tested.
  const source = tempDir();
  const files = await succeed(checkout, 'git', 'ls-files', '-zco', '--exclude-standard');
  const deleted = (await succeed(checkout, 'git', 'ls-files', '-zd')).split('\0');
  for (const path of files.split('\0').filter((each) => each && !deleted.includes(each))) {
    cpSync(join(checkout, path), source.path(path));
  }
  source.git('init', '-q');
  source.commit();
  const prefix = tempDir();
  await install(
    prefix.root,
    '--global',
    '--prefix',
    prefix.root,
    '--install-links',
    `git+file://${source.root}`,
  );
  await expectMainJobs(prefix.path('bin'));
});
