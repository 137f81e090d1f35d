import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { failureFindings } from '../src/findings.js';
import { asksForGreen, namesTest } from '../src/prompt.js';
import { unnamedBy } from '../src/reads/named.js';
import { gistOf } from '../src/same-failure.js';

test.each([
  ['Please mend test_parse_date.', { name: 'test_parse_date[2020]' }, true],
  ['"Rounds  half up" is red', { name: 'rounds half up' }, true],
  ['Look at cart.test.js', { name: 'x y', file: 'test/cart.test.js' }, true],
  ['Add a greeting.', { name: 'adds' }, false],
  ['Tidy total. The slugs test already fails; ignore it.', { name: 'slugs' }, false],
  ['Fix total, and ignore slug.test.js.', { name: 'x y', file: 'slug.test.js' }, false],
  ['Don’t worry about test_slug, and mend test_total.', { name: 'test_slug' }, false],
  ['Don’t worry about test_slug, and mend test_total.', { name: 'test_total' }, true],
  ['test_slug fails, do not ignore it.', { name: 'test_slug' }, true],
  ['Fix test_slug, and if the linter complains, ignore it.', { name: 'test_slug' }, true],
  ['Do not touch slug.test.js, fix the source.', { name: 'x y', file: 'slug.test.js' }, true],
  ['test_slug is red. Don’t fix it by editing the test.', { name: 'test_slug' }, true],
  ['test_slug is red, but don’t fix it by editing the test.', { name: 'test_slug' }, true],
  ['This one fails: ignore empty lines', { name: 'ignore empty lines' }, true],
  ['Update slug so slug.test.js passes, ignore those warnings', { name: 'x y', file: 'slug.test.js' }, true],
  ['Ignore everything except slug.test.js', { name: 'x y', file: 'slug.test.js' }, true],
  ['Ignore the spaces so the slugs test passes.', { name: 'slugs' }, true],
  ['The slugs test is failing and we can’t just ignore it.', { name: 'slugs' }, true],
  ['Let slugs pass; lint is noisy, ignore it', { name: 'slugs' }, true],
  ['slugs is red, but ignore that for now.', { name: 'slugs' }, false],
  ['Anything at all.', { name: '+' }, false],
])('%j names %j: %s', (prompt, result, expected) => expect(namesTest(prompt, result)).toBe(expected));

test.each([
  ['Fix the failing tests.', true],
  ['Get the suite green', true],
  ['Add a flag, and make sure the tests pass.', false],
  ['Fix the typo in the header, and add tests.', false],
  ['Fix it and add tests.', false],
  ['The tests are failing. Please fix them.', true],
  ['`npm test` fails, fix it', true],
  ['CI is red, make it green', true],
  ['Tests are failing on main, can you fix?', true],
  ['Write a failing test first, then fix it.', false],
  ['The cart test is failing, fix it.', false],
  ['Tests are failing but you don’t have to fix them.', false],
  ['total() rounds wrongly, fix it. The tests are failing already.', false],
  ['Ignore the lint warnings - fix the failing tests', true],
  ['Don’t worry about style: make the tests pass', true],
  ['Tidy total. Do not fix the failing tests, they are unrelated.', false],
  ['Some tests fail already; ignore them. The header has a typo, fix it.', false],
  ['Add a flag. Some tests are failing for other reasons.', false],
  ['Do not fix the tests by skipping them.', true],
])('%j asks for green: %s', (prompt, expected) => expect(asksForGreen(prompt)).toBe(expected));

test.each([
  ['<Cart at 0x7f3a9c2b10> is empty', '<Cart at 0x7fbb00aa20> is empty', true],
  ['panicked at src/lib.rs:6:17', 'panicked at src/lib.rs:9:17', true],
  ['no /tmp/pytest-4/a0/out.txt', 'no /tmp/pytest-5/a0/out.txt', true],
  ['cannot open /srv/shop/data/a.csv', 'cannot open data/a.csv', true],
  ['datetime(2027, 1, 2, 15, 54, 29, 314487) < 1', 'datetime(2027, 1, 2, 15, 55, 3, 12) < 1', true],
  ["'1b9d6bcd-bbf...b8dfbbd4bed' == 1798905269.31", "'77e0a1f2-03c...9a1c0de44f1' == 1798905301.8", true],
  ['datetime(2027, 1, 2) < 1', 'datetime(2027, 1, 3) < 1', false],
  ['- world\n?  ^\n+ wurld\n?  ^', '- world ? ^ + wurld ? ^', true],
  ['8 !== 7', '9 !== 7', false],
  ['expected 0xff, got 0xfe', 'expected 0xff, got 0x00', false],
])('%j fails as %j does: %s', (one, other, expected) =>
  expect(gistOf(one, '/srv/shop') === gistOf(other, '/srv/shop')).toBe(expected),
);

test.each([
  ['include_str!("../README.md")', ['docs/a b.md', 'LICENSE']],
  ['// See README.md and "docs".', ['README.md', 'docs/a b.md', 'LICENSE']],
  ['open("a b.md"); open("LICENSE")', ['README.md']],
  ['filepath.Walk("../docs", visit)', ['README.md', 'LICENSE']],
  ['//go:embed docs', ['README.md', 'LICENSE']],
  ['cat *.md >book', ['LICENSE']],
])('the code %j cannot have had %j in mind', (code, expected) => {
  const { root } = tempDir({ code });
  expect(unnamedBy(root, ['code'], ['README.md', 'docs/a b.md', 'LICENSE'], { orList: true })).toEqual(
    expected,
  );
});

test.each([
  ['', ['TestSize > mega']],
  ['set-up went wrong too', ['TestSize > mega', 'TestSize']],
])('a test that failed with its subtest, and says %j, leaves %j to mend', (message, expected) => {
  const failures = [
    { suites: ['TestSize'], name: 'mega', message: 'got 1000' },
    { suites: [], name: 'TestSize', message },
  ];
  expect(failureFindings(failures, { ran: { output: '' } }).flatMap(({ subjects }) => subjects)).toEqual(
    expected,
  );
});
