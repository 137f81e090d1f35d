import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { pdf } from '../../../packages/policy/test/documents.js';
import { drawer, NUMBERS } from '../../../packages/policy/test/samples.js';

const ADAPTER = JSON.stringify({
  gates: [{ name: 'policy', policy: true }],
  policy: { rules: [{ name: 'clients', words: ['Acme Holdings'] }] },
});

async function stamped(files = {}) {
  const repo = tempRepo({ 'notes.md': 'Notes.\n', 'harness/adapter/adapter.yaml': ADAPTER, ...files });
  expect((await repo.gatebench('init', '--defaults', '--retrofit')).code).toBe(0);
  repo.commit();
  return repo;
}

const coreOf = (dir) =>
  readdirSync(dir.path('harness/core')).map((name) => readFileSync(dir.path(`harness/core/${name}`)));
const core = (dir, ...args) => dir.run([process.execPath, 'harness/core/gatebench', ...args]);

test.concurrent('the core is small, and no fixer of white space would change it, even with the PDF reader', async () => {
  const repo = await stamped();
  expect(Buffer.concat(coreOf(repo)).length).toBeLessThanOrEqual(2_200_000);
  await repo.gatebench('update', '--pdf');
  expect(coreOf(repo).length).toBeLessThanOrEqual(60);
  for (const bytes of coreOf(repo)) {
    expect(bytes.length).toBeLessThanOrEqual(450_000);
    expect(/[ \t]\n|\r|\n\n$|[^\n]$/.test(bytes.toString())).toBe(false);
  }
});

test.concurrent('the core, which is built from the checksums’ own ES modules, knows every kind of number', async () => {
  const repo = await stamped();
  const rules = Object.keys(NUMBERS);
  repo.write({ 'people.txt': rules.map((rule) => NUMBERS[rule](drawer(rule)).join(': ')).join('\n\n') });
  const { findings } = (await core(repo, 'scan', 'people.txt', '--json')).json();
  expect(findings.map(({ rule }) => rule.replace(/.*\//, ''))).toEqual(rules);
});

test.concurrent('a PDF that the core cannot read is not passed, and the command given mends that', async () => {
  const repo = await stamped();
  repo.write({ 'offer.pdf': pdf([['For Acme Holdings']]) });
  const without = await core(repo, 'check');
  expect(without.code).toBe(1);
  expect(without.stdout).toMatch(/offer\.pdf.*gatebench update --pdf/s);

  await repo.gatebench('update', '--pdf');
  expect((await core(repo, 'check')).stdout).toMatch(/offer\.pdf.*\[clients\]/);
  repo.remove('offer.pdf');
  expect((await repo.gatebench('update')).stdout).toContain('up to date');
  expect((await repo.gatebench('update', '--no-pdf')).stdout).toMatch(/removed +harness\/core\/pdf-/);
});

test.concurrent('a project that has a PDF is stamped with the reader', async () => {
  const repo = await stamped({ 'docs/Offer.PDF': pdf([['For a client']]) });
  expect((await core(repo, 'check')).code).toBe(0);
});

test.concurrent('a receipt serves the installed program and its core, and no other build', async () => {
  const repo = await stamped();
  const isCached = async (run) => (await run).json().gates[0].cached;
  expect(await isCached(repo.gatebench('check', '--json'))).toBe(false);
  expect(await isCached(core(repo, 'check', '--json'))).toBe(true);
  appendFileSync(repo.path('harness/core/gatebench'), '// Another build.\n');
  expect((await core(repo, 'status', '--json')).json().gates[0].reason).toMatch(/Gatebench changed/);
});

test.concurrent('a clone in which git converts line ends has nothing stale', async () => {
  const clone = tempDir();
  clone.git('clone', '-q', '-c', 'core.autocrlf=true', (await stamped()).root, '.');
  expect(clone.read('notes.md')).toBe('Notes.\r\n');
  for (const args of [['gen', '--check'], ['diff'], ['check', '--fresh', '--base', 'origin/main']])
    expect(await clone.gatebench(...args)).toMatchObject({ code: 0 });
});
