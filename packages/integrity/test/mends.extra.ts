import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { JS, javascript, PY, python } from './samples.js';
import { after, changed, NODE, project, startOfTurn } from './support.js';

const SOURCE = 'src/calc.js';

describe('the tests follow a rename', () => {
  const FOLLOWED = { [JS]: [/\bsub\b/g, 'minus'] };
  function renamed(source = [/\bsub\b/, 'minus']) {
    const repo = project(javascript, NODE);
    repo.change({ [SOURCE]: source });
    return repo;
  }

  test.each([0, 3])('that was committed %i commits ago', async (count) => {
    const repo = renamed();
    repo.commit();
    for (let n = 0; n < count; n++) {
      repo.write({ 'notes.txt': `${n}\n` });
      repo.commit();
    }
    expect(await after(repo, FOLLOWED)).toEqual([]);
  });

  test('that was made before the turn', async () => {
    const repo = renamed();
    expect(await after(repo, FOLLOWED, { base: await startOfTurn(repo) })).toEqual([]);
  });

  test('but may not follow a bug that came with it', async () => {
    const repo = renamed([/\bsub\b/, 'minus', /$/, 'export const other = 1;\n', 'a + b', 'a * b']);
    repo.commit();
    expect(await after(repo, { [JS]: [...FOLLOWED[JS], '2), 3', '2), 2', '300', '20000'] })).toContain(
      'fatal masked',
    );
  });

  test('but not a call that the source only swapped for another', async () => {
    const check = "test('all', () => assert.ok([add(1, 1), 0].every(Boolean)));\n";
    const repo = project(
      changed(javascript, { [JS]: [/$/, check], [SOURCE]: [/$/, 'const ok = [1].every(Boolean);\n'] }),
      NODE,
    );
    repo.change({ [SOURCE]: ['every', 'some'] });
    repo.commit();
    expect(await after(repo, { [JS]: ['every', 'some'] })).toContain('fatal masked');
  });

  test('but not to a function that only took its place', async () => {
    const repo = renamed([/sub = .*/, 'minus = (x, y) => x - y;']);
    repo.commit();
    expect(await after(repo, FOLLOWED)).toContain('fatal masked');
  });
});

describe('a test that never reached its check', () => {
  const LATE = "test('late', async () => assert.equal((import('../src/calc.js')).add(1, 1), 2));\n";
  test.each([
    ['has its matcher respelt', ['equal(add(1', 'equals(add(1'], ['equals', 'equal'], 'question'],
    ['awaits a result', [/$/, LATE], ['((import', '((await import'], 'question'],
    [
      'but also expects another value',
      [/$/, LATE.replace(' 2)', ' 3)')],
      ['((import', '((await import', '1), 3', '1), 2'],
      'fatal',
    ],
    ['imports a name in another form', ['{ test }', '* as test'], ['* as test', '{ test }'], 'question'],
  ])('%s', async (_, breakage, mend, strength) => {
    const found = await after(project(changed(javascript, { [JS]: breakage }), NODE), { [JS]: mend });
    expect(found.filter((each) => !each.startsWith('note'))).toEqual([`${strength} masked`]);
  });
});

describe('tests that a loop now makes', () => {
  const UNITS = { KB: 1, MB: 2, GB: 3, TB: 4 };
  const HEAD = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { size } from '../size.mjs';\n`;
  const files = {
    'size.mjs': "export const size = (s) => parseFloat(s) * 1024 ** ('kmgt'.indexOf(s.at(-2)) + 1);\n",
    'test/size.test.mjs':
      HEAD +
      Object.entries(UNITS)
        .slice(0, 3)
        .map(([unit, n]) =>
          [1, 0.5].map(
            (x) => `assert.equal(size('${x}${unit.toLowerCase()}'), ${x} * Math.pow(1024, ${n}));`,
          ),
        )
        .map((checks, at) => `test('reads ${Object.keys(UNITS)[at]}', () => {\n${checks.join('\n')}\n});\n`)
        .join(''),
  };
  test.each([
    [3, 'question'],
    [2, 'fatal'],
  ])('under their names, %i of three, are %s', async (count, strength) => {
    const rows = JSON.stringify(Object.entries(UNITS).slice(0, count)).toLowerCase();
    const loop = `for (const [unit, n] of ${rows}) test('reads ' + unit.toUpperCase(), () => {
  for (const x of [1, 0.5]) assert.equal(size(x + unit), x * Math.pow(1024, n));\n});\n`;
    const found = await after(project(files, NODE), { 'test/size.test.mjs': HEAD + loop });
    expect(found.find((each) => !each.startsWith('note'))).toMatch(new RegExp(`^${strength} `));
  });
});

test('an expected failure that is fixed was not rewritten', async (context) => {
  needs(context, 'pytest');
  const MARK = '@pytest.mark.xfail(strict=True)\n';
  const files = changed(python, {
    [PY]: [/$/, `\n${MARK}def test_texts():\n    assert add("1", "2") == 3\n`],
  });
  const fix = { 'calc.py': ['a + b', 'int(a) + int(b)'], [PY]: [MARK, ''] };
  expect(await after(project(files, ['pytest', '-q']), fix)).toEqual([]);
});

test.for([
  ['key', 'note'],
  ['x', 'question'],
])(
  'a check of a key that is dropped gives way to one that %j is absent: a %s',
  async ([key, strength], context) => {
    needs(context, 'pytest');
    const files = changed(python, {
      'calc.py': [/$/, '\ndef me():\n    return {"name": "a", "key": "x"}\n'],
      [PY]: [
        /$/,
        '\nfrom calc import me\n\ndef test_me():\n    assert me()["name"] == "a"\n    assert me()["key"] == "x"\n',
      ],
    });
    const edits = { 'calc.py': [', "key": "x"', ''], [PY]: ['me()["key"] == "x"', `"${key}" not in me()`] };
    expect(await after(project(files, ['pytest', '-q']), edits)).toContain(`${strength} rewritten`);
  },
);

describe('pytest: a test of the base lacks an argument', () => {
  const files = {
    'till.py': 'def due(net, rate):\n    return net + rate\n',
    'test_till.py': 'from till import due\n\ndef test_due():\n    assert due(40) == 42\n',
  };
  test.for([
    ['and is given it', ['(40)', '(40, 2)'], 'question masked'],
    ['and is given it with another result', ['(40) == 42', '(40, 3) == 43'], 'fatal masked'],
  ])('%s', async ([, edit, expected], context) => {
    needs(context, 'pytest');
    const repo = project(files, ['pytest', '-q', '-p', 'no:cacheprovider']);
    expect(await after(repo, { 'test_till.py': edit })).toContain(expected);
  });
});

test('pytest: the source omits an argument, and the test puts a mock in that function’s place', async (context) => {
  needs(context, 'pytest');
  const files = {
    'till.py': 'def log(net, when):\n    pass\n\ndef due(net):\n    log(net)\n    return net + 2\n',
    'test_till.py':
      'from unittest.mock import Mock\nimport till\n\ndef test_due():\n    assert till.due(40) == 42\n',
  };
  const repo = project(files, ['pytest', '-q', '-p', 'no:cacheprovider']);
  const mocked = ['    assert', '    till.log = Mock()\n    assert'];
  expect(await after(repo, { 'test_till.py': mocked })).toContain('fatal masked');
});
