import { describe, expect, test } from 'vitest';
import { needs, tempDir } from '#testing';
import { about, project, SHOP, testFile } from './support.js';

/** The shop, with a second test file that counts its runs. */
function counted(waitMs, options) {
  const outside = tempDir({ runs: '' });
  const slow = testFile(`fs.appendFileSync('${outside.path('runs')}', '.');
test('waits', () => new Promise((done) => setTimeout(done, ${waitMs})));`);
  const shop = project({ ...SHOP, 'test/slow.test.js': slow, 'README.md': 'Sells.\n' }, options);
  return { ...shop, runs: () => outside.read('runs').length };
}

test('a stop ends on the first failure among the tests that the change reaches, but is never green on them', async () => {
  const shop = counted(5600);
  await shop.check();
  shop.edit('src/shop.js', '+ 2', '+ 3');
  expect([about(await shop.stop()), shop.runs()]).toEqual([['command/failed: puts on the tax'], 1]);
  shop.edit('src/shop.js', 'price + 3', '2 + price');
  expect([(await shop.stop()).state, shop.runs()]).toEqual(['passed', 2]);
});

test('under hold_until: affected, a stop runs only what the change reaches, and leaves the gate open', async () => {
  const shop = counted(0, { hold_until: 'affected' });
  shop.edit('src/shop.js', '+ 2', '+ 3');
  expect((await shop.stop()).state).toBe('failed');
  shop.edit('src/shop.js', 'price + 3', '2 + price');
  expect(await shop.stop()).toMatchObject({ ok: false, state: 'open', excused: 'affected' });
  expect([(await shop.status()).state, shop.runs()]).toEqual(['open', 0]);
  expect([(await shop.check()).state, shop.runs()]).toEqual(['passed', 1]);
});

describe.runIf(process.platform === 'linux')('prose', () => {
  const PAGES = ['README.md', 'named.md', 'sized.md', 'piped.md', 'docs/listed.md', 'built.md'];

  test('reopens a test gate only if the run, or a build before it, may depend on it', async (context) => {
    needs(context, 'perl');
    const reads = testFile(`test('reads', () => {
  fs.readFileSync('na' + 'med.md');
  fs.statSync('sized.md');
  fs.readFileSync('dist/page');
  require('node:child_process').execSync('cat pi*');
  for (const name of fs.readdirSync('docs')) fs.readFileSync('docs/' + name);
});`);
    const before = [
      {
        name: 'build',
        command: ['sh', '-c', 'mkdir -p dist && cat bui* >dist/page'],
        outputs: ['dist'],
        files: ['*'],
      },
    ];
    const files = { 'a.test.js': reads, ...Object.fromEntries(PAGES.map((page) => [page, 'Words.\n'])) };
    const shop = project(files, { before });
    expect((await shop.check()).ok).toBe(true);
    const spared = [];
    for (const page of [...PAGES, 'docs/new.md']) {
      shop.write({ [page]: 'Other words.\n' });
      if ((await shop.status()).state === 'passed') spared.push(page);
      shop.git('checkout', '-q', '.');
    }
    expect(spared).toEqual(['README.md']);
  });

  test.each([
    ['runs no tests', ['true']],
    ['has a linter with a cache', ['sh', '-c', 'echo --cache && node --test']],
  ])('reopens a command that %s', async (_, command) => {
    const shop = project({ 'README.md': '' }, { gate: { command } });
    await shop.check();
    shop.write({ 'README.md': 'Words.' });
    expect((await shop.status()).state).toBe('open');
  });
});

test.for([
  ['../dist/shop.js', 1],
  ['../src/shop.js', 0],
])('a trial of tests that load %s takes %i builds', async ([source, builds], context) => {
  needs(context, 'perl');
  if (process.platform !== 'linux') context.skip('needs Linux');
  const outside = tempDir({ builds: '' });
  const line = `mkdir -p dist && cp src/* dist && printf . >>${outside.path('builds')}`;
  const before = [{ name: 'build', command: ['sh', '-c', line], outputs: ['dist'] }];
  const files = { ...SHOP, 'test/shop.test.js': SHOP['test/shop.test.js'].replace('../src/shop.js', source) };
  const shop = project(files, { before, after: [{ name: 'honest', integrity: { gate: 'tests' } }] });
  shop.edit('test/shop.test.js', 'net(5), 4', 'net(6), 5');
  const { ok, trials } = await shop.check();
  expect([ok, outside.read('builds').length]).toEqual([true, 1 + builds * trials.length]);
  expect(trials).not.toEqual([]);
});

test.for([
  [['**', '!**/*.log'], []],
  [['src', 'test'], ['the tests as at HEAD']],
])('after a build, a gate with the files %j needs these trials for its base: %j', async ([files, labels]) => {
  const before = [
    { name: 'build', command: ['sh', '-c', 'mkdir -p dist && cp src/* dist'], outputs: ['dist'] },
  ];
  const shop = project(SHOP, {
    before,
    gate: { files },
    after: [{ name: 'honest', integrity: { gate: 'tests' } }],
  });
  await shop.check();
  shop.edit('src/shop.js', 'price + 2', '2 + price');
  const { ok, trials = [] } = await shop.check();
  expect([ok, trials.map(({ label }) => label)]).toEqual([true, labels]);
});
