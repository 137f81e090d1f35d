import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { checkout, tempDir } from '#testing';
import { projectPage } from '../../packages/report/src/page.js';
import { fatal, gate, HOSTILE, hostileVerdict, verdict } from '../../packages/report/test/support.js';

const AB_REPORT = join(checkout, 'eval/ab_report.json');
const executablePath =
  process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

const report = (rest) =>
  projectPage({
    name: 'shop',
    at: '2026-01-02T03:04:05Z',
    digests: new Map(),
    reviews: [],
    items: [],
    history: [],
    ...rest,
  });

/** `problems` gathers every request but the page's own, and all that the console complains of. */
async function open(html, options = {}) {
  const url = `file://${tempDir({ 'page.html': html }).path('page.html')}`;
  const page = await browser.newPage(options);
  const problems = [];
  page.on('request', (request) => request.url() === url || problems.push(request.url()));
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  await page.goto(url);
  return { page, problems };
}

test('hostile text stays text, and nothing is loaded', async () => {
  const grades = [{ criterion: HOSTILE, score: 2, reason: HOSTILE, quote: { text: HOSTILE, path: HOSTILE } }];
  const { page, problems } = await open(
    report({
      verdict: hostileVerdict(),
      reviews: [{ name: HOSTILE, unit: '.', model: HOSTILE, minScore: 4, grades, cost: HOSTILE }],
      items: [{ id: '1', title: HOSTILE, status: 'open' }],
      history: [{ at: HOSTILE, type: 'denial', text: HOSTILE }],
    }),
  );
  expect(await page.title()).toBe('shop: not done');
  for (const id of ['chain', 'findings', 'reviews', 'items', 'timeline']) {
    expect(await page.textContent(`#${id}`)).toContain('<script>document.title=1</script>');
  }
  expect([await page.locator('script').count(), problems]).toEqual([1, []]);
});

const findings = Array.from({ length: 10_000 }, (_, index) =>
  fatal(`finding ${index}\nits detail`, { path: `src/f${index}.ts` }),
);
const crowded = report({ verdict: verdict(gate('policy', 'failed', { findings })) });

test('10,000 findings can be paged, filtered and opened with the keyboard alone', async () => {
  const { page, problems } = await open(crowded);
  expect(await page.textContent('#count')).toBe('100 of 10000 shown');
  await page.press('#more', 'Enter');
  expect(await page.textContent('#count')).toBe('600 of 10000 shown');

  await page.reload();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Tab');
  await page.keyboard.type('F9876.ts');
  expect(await page.textContent('#count')).toBe('1 of 1 shown');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('#findings tbody').innerText()).toMatch(/finding 9876\s+its detail/);
  expect(problems).toEqual([]);
});

test('without scripts every finding is shown', async () => {
  const { page } = await open(
    report({ verdict: verdict(gate('g', 'failed', { findings: findings.slice(0, 150) })) }),
    { javaScriptEnabled: false },
  );
  expect(await page.locator('#findings tbody tr:visible').count()).toBe(150);
});

test('at a phone’s width a finding has the whole row, nothing scrolls sideways, and the filter works', async () => {
  const { page } = await open(crowded, { viewport: { width: 360, height: 800 } });
  for (const id of ['chain', 'findings']) {
    expect((await page.locator(`#${id} td:last-child`).first().boundingBox()).width).toBeGreaterThan(300);
    expect(await page.locator(`#${id}`).evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
  await page.fill('#filter', 'f9876.ts');
  expect(await page.locator('#findings tbody tr:visible').count()).toBe(1);
});

test.each([
  ['light', 'rgb(246, 247, 249)'],
  ['dark', 'rgb(16, 19, 24)'],
])('the A/B page follows a %s colour scheme', async (colorScheme, background) => {
  const dir = tempDir();
  await dir.gatebench('report', '--ab', AB_REPORT);
  const { page, problems } = await open(dir.read('ab.html'), { colorScheme });
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(background);
  expect(await page.locator('#arms .range').count()).toBe(await page.locator('#arms tbody tr').count());
  expect(await page.locator('#cases tbody tr').count()).toBe(
    JSON.parse(readFileSync(AB_REPORT)).plan.tasks.length,
  );
  expect(problems).toEqual([]);
});
