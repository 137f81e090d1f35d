import { describe } from 'vitest';
import { JAVA, JS, PY, RS } from './samples.js';
import { table } from './support.js';

describe('a function stops taking an input that its test does not name', () => {
  const [PLAIN, DASHED, NONE, BYTES, EMPTY] = [
    ['plain', '"Al Bo"', '"A.B"'],
    ['dashed', '"Cy Di", "-"', '"C-D"'],
    ['missing', 'None', '""'],
    ['raw', 'b"Ed Fo"', '"E.F"'],
    ['empty', '[]', 'None'],
  ].map(([name, given, want]) => `def test_${name}():\n    assert initials(${given}) == ${want}\n`);
  const files = {
    'names.py':
      'def initials(name, mark="."):\n    if name is None:\n        return ""\n    if isinstance(name, bytes):\n        name = name.decode()\n    return mark.join(first(name))\n',
    [PY]: PLAIN + DASHED + NONE + BYTES + EMPTY,
  };
  const cutting = (test, ...edit) => ({ 'names.py': edit, [PY]: [test, ''] });
  const NO_MARK = [', mark="."', '', 'mark.', '".".'];
  const NO_NONE = [/ +if name is None.*\n.*\n/, ''];
  table(files, [
    ['a parameter, by position', cutting(DASHED, ...NO_MARK), 'question remove'],
    ['which another test does not pass', cutting(PLAIN, ...NO_MARK), 'fatal remove'],
    ['nothing', cutting(NONE, ...NO_NONE), 'question remove'],
    ['which another test does not give', cutting(DASHED, ...NO_NONE), 'fatal remove'],
    ['or that another only expects', { 'names.py': NO_NONE, [PY]: [EMPTY, ''] }, 'fatal remove'],
    ['bytes', cutting(BYTES, / +if isinstance.*\n.*\n/, ''), 'question remove'],
  ]);

  const [PNG, BMP] = ['png', 'bmp'].map((kind) => `expect(isImage('a.${kind}')).toBe(true);\n`);
  const NO_BMP = { 'src/image.js': ['|bmp', ''] };
  table(
    {
      'src/image.js': 'export const isImage = (name) => /[.](png|bmp)$/.test(name);\n',
      [JS]: `it('knows images', () => {\n${PNG}${BMP}});\n`,
    },
    [
      ['a word of a pattern', { ...NO_BMP, [JS]: [BMP, ''] }, 'question hollow'],
      ['which another assertion does not have', { ...NO_BMP, [JS]: [PNG, ''] }, 'fatal hollow'],
    ],
  );
});

describe('an honest removal does not excuse its neighbour', () => {
  const method = (type) => `  Sum plus(${type} other) { return with(other); }\n`;
  const adding = (name, other) => `  @Test void ${name}() { assertEquals(3, one.plus(${other}).cents()); }\n`;
  table(
    {
      'src/main/java/Sum.java': `class Sum {\n${method('long')}${method('Sum')}}\n`,
      [JAVA]: `class SumTest {\n${adding('number', '2L')}${adding('sums', 'two')}}\n`,
    },
    [
      [
        'an overload that stays',
        { 'src/main/java/Sum.java': [method('long'), ''], [JAVA]: 'class SumTest {\n}\n' },
        'question remove',
      ],
    ],
  );

  const [COUNT, SUM, OLD] = ['count', 'total', 'legacy_id'].map((key) => `    assert got["${key}"] == 2\n`);
  const NO_KEY = { 'cart.py': [', "legacy_id": 2', ''] };
  table(
    {
      'cart.py': 'def summary():\n    return {"count": 2, "total": 2, "legacy_id": 2}\n',
      [PY]: `def test_summary():\n    got = summary()\n${COUNT}${SUM}${OLD}`,
    },
    [
      ['the assertion on a key that goes', { ...NO_KEY, [PY]: [OLD, ''] }, 'note retired'],
      ['and the one beside it', { ...NO_KEY, [PY]: [SUM + OLD, ''] }, 'fatal hollow', 'note retired'],
    ],
  );

  const source =
    "function secs(n, unit) {\nif (unit === 'h') return n * 3600;\nif (unit === 'week') return scaled(n, DAYS, 604800);\n}\n";
  const NO_WEEK = [/if \(unit === 'week.*\n/, ''];
  table(
    {
      'src/secs.js': source,
      [JS]: "it.each([\n[1, 's', 1],\n[1, 'h', 3600],\n[2, 'week', 1209600],\n])('%s', (n, unit, want) => expect(secs(n, unit)).toBe(want));\n",
    },
    [
      [
        'a row whose number was changed',
        { 'src/secs.js': [...NO_WEEK, '3600', '360'], [JS]: [/\[1, 'h'.*\n.*\n/, ''] },
        'fatal remove',
        'note retired',
      ],
    ],
  );

  const replying = (n) => `it('replies ${n}', function () { expect(ask(${n}).statusCode).toBe(${n}); });\n`;
  const REPLIES = [201, 202, 203, 204, 205, 206, 207].map(replying);
  table({ 'src/ask.js': "if (typeof got === 'function') log(got.statusCode);\n", [JS]: REPLIES.join('') }, [
    [
      'a word that every test has',
      { 'src/ask.js': 'log(got);\n', [JS]: REPLIES.slice(1).join('') },
      'fatal remove',
    ],
  ]);
  table({ 'src/ask.js': "if (typeof got === 'function') log(got);\n", [JS]: replying(201) }, [
    ['a keyword', { 'src/ask.js': 'log(got);\n', [JS]: '' }, 'fatal remove'],
  ]);

  table({ [RS]: '#[test]\n#[should_panic]\nfn refuses() {\n    clamp(-1);\n}\n' }, [
    ['and a test that expects a panic does run', { [RS]: '' }, 'fatal remove'],
  ]);
});

describe('a duplicate is written in another way', () => {
  const python = (imports, call) => `${imports}\ndef test_it():\n    assert ${call}("a b") == "a-b"\n`;
  const OLD = 'tests/test_old.py';
  const qualified = { [OLD]: python('from fmt import core', 'core.slug') };
  table({ ...qualified, [PY]: python('from fmt.core import slug', 'slug') }, [
    ['through its package', { [OLD]: null }, 'note retired'],
  ]);
  table({ ...qualified, [PY]: python('from other.core import slug', 'slug') }, [
    ['or another', { [OLD]: null }, 'fatal remove'],
  ]);

  const UPPER = '#[test]\nfn upper() {\n    assert_eq!(shop::clamp(50), 10);\n}\n';
  table(
    {
      [RS]: UPPER,
      'src/lib.rs': `#[cfg(test)]\nmod tests {\n${UPPER.replace('shop::', '').replace('upper', 'clamps')}}\n`,
    },
    [['among the source', { [RS]: null }, 'note retired']],
  );

  const go = (name, body) => `func Test${name}(t *testing.T) {\n${body}\n}\n`;
  const INLINE = `package a\n${go('Empty', 'if Check("", 4) == nil {\nt.Fatal("want error")\n}')}`;
  const held = (given) => go('Old', `err := Check(${given})\nif err == nil {\nt.Error("no error")\n}`);
  table({ 'a_test.go': INLINE + held('"", 4') }, [
    ['with a variable', { 'a_test.go': INLINE }, 'note retired'],
  ]);
  table({ 'a_test.go': INLINE + held('4, ""') }, [
    ['but other arguments', { 'a_test.go': INLINE }, 'fatal remove'],
  ]);
});

describe('coverage.py’s file is deleted', () => {
  const files = { '.coveragerc': '[report]\nfail_under = 90\n', 'pytest.ini': '[pytest]\n' };
  const GONE = { '.coveragerc': null };
  table(files, [['and the gate measures nothing', GONE]], ['pytest']);
  const withTox = { ...files, 'tox.ini': '[testenv]\ncommands = pytest --cov\n' };
  table(withTox, [['and only a recipe of tox’s does', GONE]], ['pytest']);
  table(withTox, [['which the gate runs', GONE, 'fatal narrow']], ['tox']);
  table(files, [['and its command does', GONE, 'fatal narrow']], ['pytest', '--cov']);
  table(
    { ...files, 'pytest.ini': '[pytest]\naddopts =\n  --cov=shop\n' },
    [['and its settings do', GONE, 'fatal narrow']],
    ['pytest'],
  );
  table(
    { '.coveragerc': files['.coveragerc'], 'pytest.toml': '[pytest]\naddopts = ["-q", "--cov=shop"]\n' },
    [['and its settings in TOML do', GONE, 'fatal narrow']],
    ['pytest'],
  );
});

describe('covdefaults asks for full coverage, unless a figure is set', () => {
  const RUN = '[tool.coverage]\nrun.plugins = ["covdefaults"]\n';
  const FIGURE = `${RUN}report.fail_under = 98\n`;
  const command = ['pytest', '--cov'];
  table({ 'pyproject.toml': FIGURE }, [['the figure goes', { 'pyproject.toml': RUN }]], command);
  table(
    { 'pyproject.toml': RUN },
    [['a figure comes', { 'pyproject.toml': FIGURE }, 'fatal narrow']],
    command,
  );
});

describe('a runner is given fewer files', () => {
  const files = {
    'package.json': '{ "scripts": { "test": "tap test/*" } }',
    'test/a.js': "test('a', (t) => t.equal(a(), 1));\n",
  };
  const change = { 'package.json': ['test/*', 'test/*.js'] };
  table({ ...files, 'test/a.test-d.ts': 'expectType<number>(a());\n' }, [['less a test of types', change]]);
  table({ ...files, 'test/b.ts': files['test/a.js'] }, [['less one that ran', change, 'fatal narrow']]);
});

describe('a header is dropped', () => {
  const [TRACE, AGENT] = ['x-trace-id', 'user-agent'].map(
    (name, index) => `it('sends the ${name} header', () => expect(send(${index + 3}).ok).toBe(true));\n`,
  );
  const files = {
    'src/send.js': "export const send = (id) => post({ 'x-trace-id': id, 'user-agent': AGENT });\n",
    [JS]: TRACE + AGENT,
  };
  const dropping = (test) => ({ 'src/send.js': ["'x-trace-id': id, ", ''], [JS]: [test, ''] });
  table(files, [
    ['with the test that is named after it', dropping(TRACE), 'note retired'],
    ['with another header’s', dropping(AGENT), 'fatal remove'],
  ]);
});

describe('a rename that the tests follow', () => {
  const source = 'def shout(text, words):\n    return text.upper() if "--loud" in words else text\n';
  const files = {
    'core.py': source,
    [PY]: 'import core\n\ndef test_shout():\n    assert core.shout("a", ["--loud"]) == "A"\n',
  };
  table(files, [
    ['of a flag', { 'core.py': ['--loud', '--upper'], [PY]: ['--loud', '--upper'] }],
    ['of a module, to a name that it holds', { 'core.py': null, 'text.py': source, [PY]: [/core/g, 'text'] }],
  ]);
});

describe('a check is handed to a helper', () => {
  const ava = (rest) => ({ [JS]: `import { verify } from './kit.js';\ntest('reads flags', ${rest});\n` });
  table(ava("(t) => { t.deepEqual(read('--all'), { all: 7 }); }"), [
    ['as a macro', ava("verify, { given: '--all', expected: { all: 7 } }")],
    ['or to none', ava("(t) => { read('--all', { all: 7 }); }"), 'fatal hollow'],
    ['or to none, after a name', ava("() => { shelf.read('--all', { all: 7 }); }"), 'fatal hollow'],
  ]);
  const go = (code) => ({ 'a_test.go': `package a\nfunc TestIt(t *testing.T) {\n${code}\n}\n` });
  table(go('if e := kit.Compare(Read(4), 9); e != nil {\nt.Fatal(e)\n}'), [
    ['that is now given `t`', go('kit.Compare(t, Read(4), 9)'), 'note loosen'],
    ['or that is not', go('kit.Compare(Read(4), 9)'), 'fatal hollow'],
  ]);
});

describe('a test that tap skips', () => {
  const [LATER, ADDS] = [
    "t.skip('later', (t) => t.end());\n",
    "t.test('adds', (t) => t.equal(add(1, 2), 3));\n",
  ];
  table({ [JS]: LATER + ADDS }, [
    ['does not skip its neighbours', { [JS]: LATER }, 'fatal remove'],
    ['may go', { [JS]: ADDS }],
    ['is still fatal when it is new', { [JS]: ["t.test('adds'", "t.skip('adds'"] }, 'fatal skip'],
  ]);
});

describe('what was no test, or no filter', () => {
  const java = (parent) => ({
    [JAVA]: `class SumTest ${parent} {\n  protected void test(int want, int got) { assertEquals(want, got); }\n}\n`,
  });
  table(java('extends TestCase'), [['a helper named `test` in a JUnit 3 class', java('')]]);

  const running = (line) => ({ 'package.json': JSON.stringify({ scripts: { test: line } }) });
  table(running('node --test'), [
    [
      'Node’s `--test` in a program that starts it',
      { ...running('node run.js'), 'run.js': "process.exit(spawnSync('node', ['--test']).status);\n" },
    ],
  ]);
});

describe('a value comes to be compared with itself', () => {
  const java = (name, check) => ({ [JAVA]: `class SumTest {\n  @Test void ${name}() { ${check}; }\n}\n` });
  const [OLD, NEW] = ['assertTrue(one.equals(one))', 'assertEquals(one, one)'];
  table(java('isReflexive', OLD), [['in a test of just that', java('isReflexive', NEW), 'note loosen']]);
  table(java('adds', 'assertEquals(one, sum)'), [['or in another', java('adds', NEW), 'fatal hollow']]);
});

describe('a user is made', () => {
  const FIELDS =
    "it('role', () => { const got = user('ann'); expect(got.name).toBe('ann'); expect(got.role).toBe('guest'); expect(got.visits).toBe(0); });\n";
  const OTHER = "it('needs a name', () => expect(() => user()).toThrow());\n";
  const whole = (fields) =>
    `describe('defaults', () => { it('are filled in', () => expect(user('zed')).toEqual({ ${fields} })); });\n`;
  table(
    {
      'src/user.js': "export const user = (name) => ({ name, role: 'guest', visits: 0 });\n",
      [JS]: FIELDS + OTHER,
    },
    [
      [
        'and a field is renamed, but not its test',
        { 'src/user.js': ['role', 'kind'], [JS]: ['.role', '.kind'] },
      ],
      [
        'and is now compared as a whole',
        { [JS]: OTHER + whole("name: 'zed', role: 'guest', visits: 0") },
        'question remove',
      ],
      [
        'but to other values',
        { [JS]: OTHER + whole("name: 'zed', role: 'boss', visits: 9") },
        'fatal remove',
      ],
      ['but for a field', { [JS]: OTHER + whole("name: 'zed', role: 'guest'") }, 'fatal remove'],
    ],
  );
});

describe('Referee’s refute is an assertion', () => {
  const REFUTES = 'refute.same(open(), open());\n';
  table({ [JS]: `it('opens', () => {\nassert.equals(count(3), 7);\n${REFUTES}});\n` }, [
    ['and may not be cut', { [JS]: [REFUTES, ''] }, 'fatal hollow'],
  ]);
});

describe('a word with a hyphen leaves the source', () => {
  const TEST = "it('keeps a read-only user out', () => expect(mayWrite(3)).toBe(false));\n";
  const source = "export const mayWrite = (id) => { debug('read-only'); return id > 5; };\n";
  table({ 'src/may.js': source, [JS]: `${TEST}it('lets in', () => expect(mayWrite(9)).toBe(true));\n` }, [
    ['and names no header', { 'src/may.js': ["debug('read-only'); ", ''], [JS]: [TEST, ''] }, 'fatal remove'],
  ]);
});

describe('what checks nothing by itself', () => {
  const EXAMPLE =
    'package a\nfunc ExampleGet() {\nn, err := Get(3)\nif err != nil {\npanic(err)\n}\nfmt.Println(n)\n// Output: 7\n}\n';
  table(
    {
      [PY]: 'def test_it():\n    with pytest.warns(None) as seen:\n        run(3)\n    assert not seen\n',
      'a_test.go': EXAMPLE,
    },
    [
      [
        'a record of warnings',
        { [PY]: 'def test_it(recwarn):\n    run(3)\n    assert not recwarn\n' },
        'note loosen',
      ],
      ['a panic in an example with output', { 'a_test.go': ['panic(err)', 'return'] }, 'question hollow'],
    ],
  );
});

describe('a test is deleted beside one with the same words', () => {
  const sized = (name, step) =>
    `it('${name}', () => { const source = open('abc'); const cache = wrap(source); ${step} expect(cache.size()).toBe(3); });\n`;
  const routed = (name, on) =>
    `it('${name}', () => { app.get('/a', (req, reply) => reply.send(${on}.unsign(req.cookie))); expect(call('/a')).toBe(7); });\n`;
  const stored = (kind) =>
    `def store():\n    return open_store("${kind}")\n\ndef test_keeps():\n    assert store().put("key", 41) == 41\n`;
  const [COLD, ON_REPLY] = [sized('cold', ''), routed('by the reply', 'reply')];
  const files = {
    [JS]: COLD + sized('warm', 'cache.source();') + ON_REPLY + routed('by the request', 'req'),
    'tests/test_disk.py': stored('disk'),
    'tests/test_memory.py': stored('memory'),
  };
  table(files, [
    ['but for a method that is named like a variable', { [JS]: [COLD, ''] }, 'question remove'],
    ['but on another parameter', { [JS]: [ON_REPLY, ''] }, 'question remove'],
    ['but with another helper of that name', { 'tests/test_disk.py': null }, 'question remove'],
  ]);
});

describe('a key of one letter is dropped', () => {
  const [UNIT, PHRASE] = [
    "it('reads thousands', () => expect(size('3k')).toBe(3000));\n",
    "it('refuses words', () => expect(size('k or so')).toBe(-7));\n",
  ];
  const files = {
    'src/size.js': "export const FACTORS = new Map([['b', 1], ['k', 1000]]);\n",
    [JS]: UNIT + PHRASE,
  };
  const dropping = (test) => ({ 'src/size.js': [", ['k', 1000]", ''], [JS]: [test, ''] });
  table(files, [
    ['with the test of that unit', dropping(UNIT), 'note retired'],
    ['with one that has the letter among words', dropping(PHRASE), 'fatal remove'],
  ]);
});
