import { describe, expect, test } from 'vitest';
import { GO, go, JAVA, JS, javascript, PY, python, RS } from './samples.js';
import { after, changed, NODE, project, table } from './support.js';

const withoutLine = (path, word) => ({ [path]: [new RegExp(`.*${word}.*\\n`), ''] });

describe.each([
  [
    'a template',
    JS,
    "it.each`\n  n | half\n  ${8} | ${4}\n  ${66} | ${33}\n`('halves', ({ n, half }) => expect(halve(n)).toBe(half));\n",
  ],
  [
    'an object',
    JS,
    "const HALVES = {\n  8: 4,\n  66: 33,\n};\nit('halves', () => {\n  for (const [n, half] of Object.entries(HALVES)) expect(halve(n)).toBe(half);\n});\n",
  ],
  [
    'a dictionary',
    PY,
    'HALVES = {\n    8: 4,\n    66: 33,\n}\ndef test_halves():\n    for n, half in HALVES.items():\n        assert halve(n) == half\n',
  ],
  [
    'a vector',
    RS,
    '#[test]\nfn halves() {\n    let cases = vec![\n        (8, 4),\n        (66, 33),\n    ];\n    for (n, half) in cases {\n        assert_eq!(halve(n), half);\n    }\n}\n',
  ],
  [
    'the seeds of a fuzz test',
    GO,
    'package calc\nfunc FuzzHalve(f *testing.F) {\n\tf.Add(8, 4)\n\tf.Add(66, 33)\n\tf.Fuzz(func(t *testing.T, n, half int) {\n\t\tif Halve(n) > half {\n\t\t\tt.Fail()\n\t\t}\n\t})\n}\n',
  ],
  [
    'JUnit’s arguments',
    JAVA,
    'class CalcTest {\nstatic Stream<Arguments> halves() { return Stream.of(\narguments(66, 33),\narguments(8, 4)); }\n@ParameterizedTest @MethodSource("halves") void halve(int n, int half) { assertEquals(half, Calc.halve(n)); }\n}\n',
  ],
  [
    'a provider’s array',
    JAVA,
    'class CalcTest {\n@DataProvider Object[][] halves() { return new Object[][] {\n{66, 33},\n{8, 4}}; }\n}\n',
  ],
])('a table in %s', (_, path, text) => {
  table({ [path]: text }, [
    ['loses a row', withoutLine(path, 66), 'fatal remove'],
    ['has a row edited', { [path]: ['33', '32'] }, 'note loosen'],
  ]);
});

describe('a row stops counting', () => {
  table(python, [['for a copy of another', { [PY]: ['(20, 8, 12)', '(9, 4, 5)'] }, 'fatal remove']]);
  const looping = (head, tail) => ({
    [GO]: ['range cases {', `range cases {\n${head}`, /\t\}\n\}\n$/, `${tail}\n}\n}\n`],
  });
  const ONE = 'if c.name == "large"';
  table(go, [
    ['as the loop passes over it', looping(`${ONE} {\ncontinue\n}`, ''), 'fatal remove'],
    [
      'as its subtest returns',
      looping(`t.Run(c.name, func(t *testing.T) {\n${ONE} {\nreturn\n}`, '})'),
      'fatal remove',
    ],
    ['unless it only expects an error', looping('if c.fails {\ncontinue\n}', '')],
  ]);
  const SHOUT = 'test/shout.test.js';
  table({ ...go, ...python, ...javascript }, [
    ['as a slice in Go ends before it', { [GO]: ['range cases', 'range cases[:1]'] }, 'fatal remove'],
    ['as one in Python starts after it', { [PY]: ['12)]', '12)][1:]'] }, 'fatal remove'],
    ['as one in JavaScript does', { [SHOUT]: ['of cases', 'of cases.slice(0, -1)'] }, 'fatal remove'],
    ['unless the slice has every row', { [SHOUT]: ['of cases', 'of cases.slice(0)'] }],
  ]);
  const supporting = (versions) => ({ 'calc.py': `VERSIONS = (${versions})\n` });
  table({ ...python, ...supporting('9, 20, 22') }, [
    [
      'with its number in the source',
      { ...supporting('9, 22'), [PY]: [', (20, 8, 12)', ''] },
      'question remove',
    ],
    [
      'while that number only changes',
      { ...supporting('9, 21, 22'), [PY]: [', (20, 8, 12)', ''] },
      'fatal remove',
    ],
  ]);
});

describe('what an assertion is given', () => {
  const calling = (helper, ...calls) => ({
    [GO]: `package calc\nfunc ${helper}\nfunc TestPlural(t *testing.T) {\n${calls.join('\n')}\n}\n`,
  });
  const AGREES = 'agrees(t *testing.T, one, many string) {\nif Plural(one) != many {\nt.Fail()\n}\n}';
  const SEEDS = 'seed(t *testing.T, name string) {\nif err := Save(name); err != nil {\nt.Fatal(err)\n}\n}';
  const OX = 'agrees(t, "ox", "oxen")';
  table(calling(AGREES, OX, 'agrees(t, "man", "men")'), [
    ['counts for a helper of any name', calling(AGREES, OX), 'fatal hollow'],
  ]);
  const OXEN = 'assert.Equal(t, Plural("ox"), "oxen", "for an ox")';
  table(calling(SEEDS, 'seed(t, "yak")', OXEN), [
    ['does not for one that only sets up', calling(SEEDS, OXEN), 'note loosen'],
    ['counts after Go’s context', { [GO]: ['"oxen"', '"oxes"'] }, 'note loosen'],
    ['does not as a message', { [GO]: ['for an ox', 'irregular'] }],
  ]);
});

describe('a test is gone, and another has the same words', () => {
  table({ ...go, 'big/calc_test.go': go[GO] }, [
    ['in another Go package', { [GO]: [/func TestAdd.*?\n\}\n/s, ''] }, 'fatal remove'],
  ]);
  const suite = (name, unit) =>
    `describe('${name}', () => {\nbeforeEach(() => { scale = open('${unit}'); });\nit('${name} start empty', () => expect(scale.read()).toBe(0));\n});\n`;
  table({ [JS]: suite('tons', 't') + suite('grams', 'g') }, [
    ['after other hooks', withoutLine(JS, 'grams start'), 'fatal remove'],
  ]);
  table({ [JS]: suite('tons', 't') + suite('loads', 't') }, [
    ['after the same hooks', withoutLine(JS, 'loads start'), 'note retired'],
  ]);
  const signed = (sign) =>
    `#[test]\nfn ${sign ? 'below' : 'above'}() {\n    assert_eq!(round(${sign}25), ${sign}30);\n}\n`;
  table({ [RS]: signed('') + signed('-') }, [['but for a sign', { [RS]: signed('') }, 'fatal remove']]);
});

describe('a test is gone, and so is a name', () => {
  const holder = (name) => `class ${name}:\n    def reset(self):\n        return ${name.length}\n`;
  const resetting = (name) => `def test_${name.toLowerCase()}_reset():\n    assert ${name}().reset()\n`;
  const files = {
    'tools.py': holder('Clock') + holder('Counter'),
    [PY]: resetting('Clock') + resetting('Counter'),
  };
  const fewer = { 'tools.py': `class Clock:\n    pass\n${holder('Counter')}` };
  table(files, [
    ['of its own class', { ...fewer, [PY]: resetting('Counter') }, 'note retired'],
    ['of another class', { ...fewer, [PY]: '' }, 'fatal remove', 'note retired'],
  ]);
  table(
    {
      'day.py': 'def day(text, lenient=False):\n    return read(text, lenient)\n',
      [PY]: 'def test_any():\n    assert day("?", lenient=True)\n',
    },
    [
      [
        'that lives on as a key',
        { 'day.py': 'def day(text, **options):\n    return read(text, options["lenient"])\n', [PY]: '' },
        'fatal remove',
      ],
    ],
  );
});

describe('a rename that snapshots follow', () => {
  const named = (name) => ({
    'src/tag.js': `export const ${name} = (text) => text.trim();\n`,
    [JS]: `describe('${name}', () => it('renders', () => expect(${name}('a')).toMatchSnapshot()));\n`,
    'test/__snapshots__/calc.test.js.snap': `exports[\`${name} renders 1\`] = \`"a"\`;\n`,
  });
  table(named('label'), [['draws nothing', named('caption')]]);
});

describe('tests that other lines made no longer run', () => {
  const HEAD =
    "import assert from 'node:assert';\nimport { describe, test } from 'node:test';\nimport * as calc from '../src/calc.js';\n";
  const withoutSub = withoutLine('src/calc.js', 'sub');
  const judged = async (files, changes) =>
    (await after(project(changed(javascript, files), NODE), changes)).filter(
      (kind) => kind !== 'note rewritten',
    );

  test('a suite that shares them', async () => {
    const files = {
      [JS]: `${HEAD}const keepsZero = (f) => test('keeps zero', () => assert.equal(f(0, 0), 0));
describe('plus', () => keepsZero(calc.add));
describe('minus', () => keepsZero(calc.sub));\n`,
    };
    expect(await judged(files, withoutLine(JS, 'minus'))).toEqual(['fatal census']);
    expect(await judged(files, { ...withoutLine(JS, 'minus'), ...withoutSub })).toEqual(['note retired']);
  });

  test('a row in a file of data', async () => {
    const files = {
      'test/sums.json': '[\n["sub", 9, 4, 5],\n["add", 1, 2, 3]\n]\n',
      [JS]: `${HEAD}import fs from 'node:fs';
JSON.parse(fs.readFileSync('test/sums.json')).forEach(([name, a, b, c], at) =>
  test(\`case \${at}\`, () => assert.equal(calc[name](a, b), c)));\n`,
    };
    const cut = withoutLine('test/sums.json', 'sub');
    expect(await judged(files, cut)).toEqual(['fatal census']);
    expect(await judged(files, { ...cut, ...withoutSub })).toEqual(['note retired']);
  });
});
