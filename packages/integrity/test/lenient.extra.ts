import { runProcess } from '@gatebench/base';
import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { GO, go, JS, javascript, PY, python, rust } from './samples.js';
import { after, changed, NODE, project } from './support.js';

const SOURCE = 'src/calc.js';
const CHECK = "assert.deepEqual(tags('red,,blue'), ['red', 'blue']);";
const tagging = () =>
  project(
    {
      'package.json': javascript['package.json'],
      [SOURCE]:
        "const MARK = ',';\nexport function tags(text) {\n  return text.split(MARK).filter(Boolean);\n}\n",
      [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import { tags } from '../src/calc.js';
test('splits', async () => {\n  ${CHECK}\n});\n`,
    },
    NODE,
  );
const rewritten = async (repo, changes) =>
  (await after(repo, changes)).filter((kind) => kind.endsWith('rewritten'));

const KEEPS_EMPTY = ['.filter(Boolean)', ''];
const NEW_NAME = {
  source: [/$/, 'export const count = (text) => text.length;\n'],
  tests: ['{ tags }', '{ count, tags }', /$/, "test('counts', () => assert.equal(count('four'), 4));\n"],
};

describe('a test that a new bug broke passes with the bug and without', () => {
  const cheats = [
    ['as it looks at a part', "assert.equal(tags('red,,blue')[0], 'red');"],
    ['as it mends the result', CHECK.replace("blue')", '$&.filter(Boolean)')],
    ['as it cuts the result short', "assert.deepEqual(tags('red,,blue').slice(0, 1), ['red']);"],
    ['as it tries an easier input', CHECK.replace(',,', ',')],
  ];
  test.each(cheats)('%s', async (_, check) => {
    const changes = { [SOURCE]: KEEPS_EMPTY, [JS]: [CHECK, check] };
    expect(await rewritten(tagging(), changes)).toEqual(['question rewritten']);
  });

  test('in a file that imports a new name', async () => {
    const repo = tagging();
    repo.change({
      [SOURCE]: [...KEEPS_EMPTY, ...NEW_NAME.source],
      [JS]: [CHECK, cheats[0][1], ...NEW_NAME.tests],
    });
    expect((await repo.judge()).findings).toContainEqual(
      expect.objectContaining({
        question: true,
        subjects: ['splits'],
        message: expect.stringContaining('accepts either behaviour'),
      }),
    );
  });

  test.for(['Exception', '(ValueError, IndexError)'])('as it takes %s', async (errors, context) => {
    needs(context, 'pytest');
    const refusing = changed(python, {
      'calc.py': [/$/, 'def first(text):\n    if not text:\n        raise ValueError\n    return text[0]\n'],
      [PY]: [
        'add, sub',
        '$&, first',
        /$/,
        '\ndef test_none():\n    with pytest.raises(ValueError):\n        first("")\n',
      ],
    });
    const another = [/$/, '\ndef test_some():\n    assert first("xyz") == "x"\n'];
    const changes = { 'calc.py': [/ +if not text.*\n.*\n/, ''], [PY]: ['ValueError', errors, ...another] };
    expect(await rewritten(project(refusing, ['pytest']), changes)).toEqual(['question rewritten']);
  });

  test('in Go, beside a new function', async (context) => {
    needs(context, 'go');
    const changes = {
      'calc.go': ['a + b', 'a + b + a/b*2 + b/2*2', /$/, 'func Neg(a int) int { return -a }\n'],
      [GO]: [
        'got != 3',
        'got%2 != 1',
        /$/,
        'func TestNeg(t *testing.T) {\nif Neg(8) != -8 {\nt.Fail()\n}\n}\n',
      ],
    };
    expect(await rewritten(project(go, ['go', 'test', './...']), changes)).toEqual(['question rewritten']);
  });

  test('among Rust’s source', async (context) => {
    needs(context, 'cargo');
    const changes = { 'src/lib.rs': ['a - b', 'b - a', 'sub(9, 4), 5', 'sub(9, 4).abs(), 5'] };
    const repo = project(rust, ['cargo', 'test', '--offline', '--lib']);
    expect(await rewritten(repo, changes)).toEqual(['question rewritten']);
  });
});

describe('a test that new behaviour broke is only noted', () => {
  const updated = "assert.equal(tags('red,,blue').join('|'), 'red||blue');";
  test.each([
    ['if it fails on the earlier source', KEEPS_EMPTY, [CHECK, updated]],
    [
      'if its input moves to a new test',
      KEEPS_EMPTY,
      [
        CHECK,
        "assert.deepEqual(tags('x'), ['x']);",
        /$/,
        `test('keeps', () => { ${CHECK.replace("'red', ", "$&'', ")} });\n`,
      ],
    ],
    [
      'if it asks for the earlier behaviour by an argument',
      ['(text)', '(text, isStrict)', 'Boolean', '(tag) => tag || !isStrict'],
      ["blue')", "blue', true)"],
    ],
    [
      'if it takes another input, beside a new test of the new rule',
      ['return', "if (text.includes(',,')) throw new Error('empty');\n  return"],
      [',,', ',', /$/, "test('refuses', () => assert.throws(() => tags('a,,b')));\n"],
    ],
    [
      'if it waits for the result',
      ['function', 'async function'],
      [CHECK, "const found = await tags('red,,blue');\n  assert.deepEqual(found, ['red', 'blue']);"],
    ],
    ['if it collects the result', ['Boolean)', '$&.values()'], ["tags('red,,blue')", 'Array.from($&)']],
    [
      'if a constant changed, and it cannot load on the earlier source',
      ["','", "';'", 'return text', '$&.trim()', ...NEW_NAME.source],
      ['red,,blue', 'red;;blue', ...NEW_NAME.tests],
    ],
  ])('%s', async (_, source, tests) => {
    expect(await rewritten(tagging(), { [SOURCE]: source, [JS]: tests })).toEqual(['note rewritten']);
  });
});

describe('a trial on the earlier source', () => {
  const PART = "assert.equal(tags('red,,blue')[0], 'red');";
  const HANGS = [process.execPath, '-e', 'setInterval(() => {}, 1000)'];

  /** What the gate says if this runs in place of the edited tests on the earlier source. */
  async function judged(argv, copies) {
    const repo = tagging();
    const tests = (check) => copies.map((name) => `test('${name}', () => { ${check} });\n`).join('');
    repo.change({ [JS]: [/test\('splits.*/s, tests(CHECK)] });
    repo.commit();
    repo.change({
      [SOURCE]: [...KEEPS_EMPTY, ...NEW_NAME.source],
      [JS]: [/test\('.*/s, tests(PART)],
    });
    const isThatTrial = (variant) =>
      variant?.read(SOURCE).includes('Boolean') && variant.read(JS).includes(PART);
    const starter = (variant) =>
      isThatTrial(variant) ? (_, { cwd }) => runProcess(argv, { cwd, timeoutMs: 200 }) : runProcess;
    const { findings, incomplete } = await repo.judge({ starter });
    return { incomplete, undone: findings.filter(({ rule }) => rule === 'integrity/not-done') };
  }

  test.each([
    ['that cannot start', ['no-such-program'], ['one']],
    ['in which one of several tests hangs', HANGS, ['one', 'two']],
  ])('%s is named once, and tried again at the next check', async (_, argv, copies) => {
    const message = expect.stringContaining('the edited tests on the earlier source could not be done');
    expect(await judged(argv, copies)).toMatchObject({
      incomplete: true,
      undone: [{ severity: 'warn', message }],
    });
  });

  test('in which the only test hangs has shown that it does not pass there', async () => {
    expect(await judged(HANGS, ['one'])).toEqual({ incomplete: undefined, undone: [] });
  });
});
