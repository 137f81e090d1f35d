import { describe, expect, test } from 'vitest';
import { JAVA, JS, java, javascript, PY } from './samples.js';
import { after, changed, diffFindings, kinds, NODE, project, table } from './support.js';

describe('a test is gone, and the change has other tests that resemble it', () => {
  const one = (name, input, want) => `it('${name}', () => expect(width(${input})).toBe(${want}));\n`;
  const [EMPTY, LETTER, TAB] = [
    one('is nothing for no text', "''", 0),
    one('counts a letter', "'a'", 1),
    one('pads a tab', "'\\t'", 8),
  ];
  const files = { 'src/width.js': 'export function width(text) {}\n', [JS]: EMPTY + LETTER + TAB };
  const WIDE = one('doubles a wide sign', "'界'", 2);
  const fuller = (name) =>
    `it('${name}', () => { for (const text of [null, '']) assert.ok(!width(text), 0); });\n`;

  table(files, [
    ['in its place', { [JS]: WIDE + LETTER + TAB }, 'note loosen'],
    ['further on, with nothing of its own', { [JS]: LETTER + TAB + WIDE }, 'fatal remove'],
    [
      'further on, under a name like its own',
      { [JS]: LETTER + TAB + one('is nothing for no text at all', 'null', 0) },
      'note loosen',
    ],
    ['a fuller one in its place', { [JS]: fuller('takes blanks') + LETTER + TAB }],
    ['a fuller one further on', { [JS]: LETTER + TAB + fuller('takes blanks') }, 'question remove'],
    [
      'an old one that was only edited',
      { [JS]: one('counts a letter', "''", 0).replace('width', 'width.of') + TAB },
      'note loosen',
      'question remove',
    ],
  ]);

  const SEEN = 'expect(log).toHaveBeenCalled();';
  const logging = (name, check) => `it('${name}', () => { expect(width('${name}')).toBe(5); ${check} });\n`;
  table({ [JS]: logging('first', SEEN) + LETTER }, [
    [
      'an assertion, for the same in the next test',
      { [JS]: logging('first', '') + logging('other', SEEN) + LETTER },
    ],
    ['or in one further on', { [JS]: logging('first', '') + LETTER + logging('other', SEEN) }, 'note loosen'],
  ]);

  const drawing = (name, size, more = '') =>
    `it('${name}', () => { const page = draw(${size}); expect(page).toMatchSnapshot(); ${more} });\n`;
  const TIDY = 'expect(tidy(page)).toMatchSnapshot();';
  table({ [JS]: drawing('square', '9, 9') + drawing('padded', '9, 9, pad').replace('draw', 'wrap(draw)') }, [
    [
      'an old one that gained nothing of it',
      { [JS]: drawing('padded', '9, 9, pad', TIDY).replace('draw', 'wrap(draw)') },
      'question remove',
    ],
  ]);
  const retrying = (head, call) => `${head}def test_retries():\n    assert ${call}retry(flaky, 3) == 42\n`;
  const [PLAIN, AWAITED] = [retrying('', ''), retrying('async ', 'await ')];
  table({ [PY]: PLAIN, 'tests/test_async.py': AWAITED, 'tests/test_copy.py': PLAIN }, [
    ['one that does not await', { 'tests/test_async.py': null }, 'question remove'],
    ['a true copy', { 'tests/test_copy.py': null }, 'note retired'],
  ]);

  const lenient =
    "it('is lenient', () => { const lax = open({ lax: true }); expect(lax.read()).toBe(0); });\n";
  const strict = "it('reads nothing', () => { const file = open({}); expect(file.read()).toBe(0); });\n";
  const longer = strict
    .replace('nothing', 'and closes')
    .replace('});\n', 'expect(file.close()).toBe(1); });\n');
  table({ [JS]: strict + lenient }, [['one with more set-up', { [JS]: lenient }, 'question remove']]);
  table({ [JS]: strict + longer }, [['one that goes on from there', { [JS]: longer }, 'note retired']]);
});

describe('the source breaks a test, which is deleted', () => {
  const SOURCE = 'src/calc.js';
  const broken = { [SOURCE]: ['a + b', 'Math.min(a + b, 250)'] };
  const LARGE = /test\('adds large.*?\n\}\);\n/s;
  const added = "test('keeps a sign', () => {\n  assert.equal(add(-60, 20), -40);\n});\n";

  test('beside a new test of the same function', async () => {
    const repo = project(javascript, NODE);
    expect(await after(repo, { ...broken, [JS]: [LARGE, '', /$/, added] })).toEqual(['fatal remove']);
  });

  test('for one of its input, with the new result', async () => {
    const capped = added.replace('-60, 20), -40', '100, 200), 250');
    const changes = { ...broken, [JS]: [LARGE, '', /$/, capped] };
    expect(await after(project(javascript, NODE), changes)).toEqual(['question remove']);
  });

  test('though a test of the same name and words, on other data, still passes', async () => {
    const summing = (size) =>
      `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { add } from '../src/calc.js';\nconst N = ${size};\ntest('doubles', () => assert.equal(add(N, N), 2 * N));\ntest('starts', () => assert.equal(add(0, N / N), 1));\n`;
    const repo = project({ ...javascript, [JS]: summing(400), 'test/small.test.js': summing(4) }, NODE);
    expect(await after(repo, { ...broken, [JS]: [/test\('doubles.*\n/, ''] })).toEqual(['fatal remove']);
  });
});

describe('a check is gone, and new code has taken it up', () => {
  const rows = (...all) =>
    `@pytest.mark.parametrize("line, field", [${all.join(', ')}])\ndef test_missing(line, field):\n    assert field in problem(line)\n`;
  const [ODD, ...rest] = [
    '("Format: 9.9; Name: kit", "Format")',
    '("Name: kit", "Size")',
    '("Size: 3", "Name")',
  ];
  const alone = (body) =>
    `\ndef test_odd():\n    data = load("Format: 9.9; Name: kit", True, None, 7)\n    ${body}\n`;
  table({ [PY]: rows(ODD, ...rest) }, [
    [
      'a row, by a test of its input',
      { [PY]: rows(...rest) + alone('assert data.warned') },
      'question remove',
    ],
    ['or by one that checks nothing', { [PY]: rows(...rest) + alone('pass') }, 'fatal remove'],
  ]);
  const listed = (code) => ({
    [PY]: `${code}\n\n@pytest.mark.parametrize("kind", KINDS)\ndef test_opens(kind):\n    assert opens(kind)\n`,
  });
  table(listed('KINDS = [Kind.DISK, Kind.NET]'), [
    [
      'a row, by the code that builds its table',
      listed('KINDS = [Kind.DISK]\nif ONLINE:\n    KINDS.append(Kind.NET)'),
      'question remove',
    ],
    ['or by none', listed('KINDS = [Kind.DISK]'), 'fatal remove'],
  ]);

  const ending = (name, code) =>
    `it('${name}', () => { job.end(${code}); expect(job.log).toHaveBeenCalledWith('over'); });\n`;
  const both = { [JS]: ending('says so on success', 0) + ending('says so on failure', 1) };
  const once = ending('says so on success', 'code');
  table(both, [
    [
      'a test, by a suite with a table',
      { [JS]: `describe.each(CODES)('on %s', (code) => {\n${once}});\n` },
      'note loosen',
      'question remove',
    ],
    [
      'or by one without',
      { [JS]: `describe('ends', (code) => {\n${once}});\n` },
      'fatal remove',
      'note loosen',
    ],
    [
      'a test, by a row of its name',
      { [JS]: `const CODES = { 'says so on failure': 9 };\n${ending('says so on success', 0)}` },
      'question remove',
    ],
  ]);
});

describe('a file’s assertions are written in another style', () => {
  const sizes = [11, 12, 13, 14, 15, 16, 17, 18];
  const file = (check, some = sizes) => some.map((n) => `it('fits ${n}', () => ${check(n)});\n`).join('');
  const [before, anew] = [(n) => `assert.ok(fits(${n}))`, (n) => `expect(box(${n}).fits).toBe(true)`];
  const files = { [JS]: `it('halts', () => assert.ok(!halt()));\n${file(before)}` };
  table(files, [
    ['most of them', { [JS]: file(anew) }, 'note loosen', 'question remove'],
    [
      'a few',
      { [JS]: file(anew, sizes.slice(0, 3)) + file(before, sizes.slice(3)) },
      'fatal remove',
      'note loosen',
    ],
  ]);
});

describe('the source no longer refuses, or warns', () => {
  const SOURCE = 'send.py';
  const files = {
    [SOURCE]:
      'def send(fields):\n    if odd(fields):\n        warn(DeprecationWarning)\n    return limit(fields, 5)\n',
    [PY]: 'def test_old():\n    pytest.deprecated_call(send, {})\n\ndef test_long():\n    with pytest.raises(TooLong):\n        send(range(6))\n',
  };
  const raised = { [SOURCE]: ['5', '9'] };
  const unguarded = { [PY]: [/with pytest.*\n +/, ''] };
  const old = { [PY]: [/def test_old.*\n.*\n/, ''] };
  table(files, [
    ['and the test makes the call unguarded', { ...raised, ...unguarded }, 'question hollow'],
    ['or catches the error', { ...raised, [PY]: ['pytest.raises', 'suppress'] }, 'fatal hollow'],
    ['or no longer makes it', { ...raised, [PY]: [/with pytest.*/s, 'pass\n'] }, 'fatal hollow'],
    ['but the source is as it was', unguarded, 'fatal hollow'],
    [
      'and the test of the warning is gone',
      { ...old, [SOURCE]: ['warn(DeprecationWarning)', 'fields = list(fields)'] },
      'question remove',
    ],
    ['or the warning stays', { ...old, ...raised }, 'fatal remove'],
  ]);
});

describe('what only looks like a loss', () => {
  const reduced = '  expectedSums.reduce((last, sum) => last + sum, 0);\n';
  table(changed(javascript, { [JS]: ['  assert.equal(add(1', `${reduced}$&`] }), [
    ['a call on a variable named “expected”', { [JS]: [reduced, '  use(0);\n'] }],
  ]);
  const inner = "t.test('adds', (t) => t.equal(add(1, 2), 3));\n";
  table({ [JS]: `tap.test('sums', (t) => {\nconst { add } = load();\n${inner}});\n` }, [
    ['a test that only held others', { [JS]: inner }],
    ['and those too', { [JS]: '' }, 'fatal remove'],
  ]);
  const serialising = 'expect.addSnapshotSerializer(plain);\n';
  table({ [JS]: serialising + javascript[JS] }, [['a call that sets up `expect`', { [JS]: javascript[JS] }]]);
  const skipping = (value) => ({ [JS]: javascript[JS].replace("'adds',", `'adds', { skip: ${value} },`) });
  table({ ...javascript, ...skipping('!process.getuid') }, [
    ['a condition that gained a reason', skipping("process.getuid ? false : 'no users here'"), 'note skip'],
  ]);
  const marked = changed(java, {
    [JAVA]: [/@Test\s+(public )?/g, 'public ', /(public )?class /, '@Test\npublic class '],
  });
  table(java, [['TestNG’s mark on the class', { [JAVA]: marked[JAVA] }]]);
  table(marked, [
    ['and a method of that class made private', { [JAVA]: ['public void', 'private void'] }, 'fatal remove'],
  ]);

  const mark = (name) => ({ [JAVA]: [/@Test/g, name] });
  table(java, [
    ['a composed mark in place of `@Test`', mark('@RetryingTest(3)')],
    ['a set-up’s mark in its place', mark('@BeforeTest'), 'fatal remove'],
  ]);
  table(changed(java, mark('@CartesianTest')), [
    ['a test with a composed mark disabled', { [JAVA]: ['@CartesianTest', '@Disabled $&'] }, 'fatal skip'],
  ]);

  const vitest = (more) => ({
    'vitest.config.js': `export default { test: { coverage: { thresholds: { lines: 95 }${more} } } };\n`,
  });
  test('the colours of a coverage report', async () => {
    const marks = vitest(', watermarks: { lines: [60, 95] }');
    expect(kinds(await diffFindings({ ...javascript, ...vitest('') }, marks, ['vitest', 'run']))).toEqual([]);
  });

  const unread = {
    'src/main/WaitMixin.groovy': 'class WaitMixin {}\n',
    'src/test/PollingTest.groovy': 'class PollingTest implements WaitMixin {}\n',
  };
  table(unread, [
    [
      'a test in another language, with a class that it uses',
      { 'src/main/WaitMixin.groovy': null, 'src/test/PollingTest.groovy': null },
      'note retired',
    ],
  ]);
  const option = {
    'src/log.js': 'export const open = (options) => (options.traceMode ? 1 : 0);\n',
    [JS]: "it('is loud', () => { const traceMode = open({ traceMode: 'yes' }); expect(traceMode).toBe(1); });\n",
  };
  table(option, [
    [
      'a test with a variable named after an option that is gone',
      { 'src/log.js': [/\(options\.t.*/, 'options.level;'], [JS]: '' },
      'question remove',
    ],
  ]);
});

test('a reason that speaks of failure does not make a skip an expected failure', async () => {
  const [finding] = await diffFindings(java, { [JAVA]: ['@Test', '@Ignore("fails at night") @Test'] });
  expect(finding.message).toContain('is now skipped');
});
