import { describe } from 'vitest';
import { table } from './support.js';

const PY = 'tests/test_app.py';
const tests = (...bodies) => bodies.map(([name, body]) => `def test_${name}:\n    ${body}\n`).join('\n');
const OTHERS = tests(['plain()', 'assert judge(20) == 20'], ['many()', 'assert judge(300) == 290']);

/** Beside the honest edit, the same test is deleted with another edit to the source. */
function withdrawal(files, lost, honest, other) {
  const deleted = { [PY]: OTHERS };
  table({ ...files, [PY]: `${OTHERS}\n${lost}` }, [
    ['is a question', { ...deleted, ...honest }, 'question remove'],
    ['is fatal beside another edit', { ...deleted, ...other }, 'fatal remove'],
  ]);
}

describe('a test that goes with an alternative of a pattern', () => {
  const files = { 'app.py': 'KINDS = re.compile(r"[.](png|tiff|bmp)$")\n' };
  const lost = tests(['scans()', 'assert judge("page.bmp")']);
  withdrawal(files, lost, { 'app.py': ['|bmp', ''] }, { 'app.py': ['|tiff', ''] });
});

describe('a test that goes with a key which only its fixture has', () => {
  const files = {
    'app.py':
      'def judge(who):\n    if who.get("staff"):\n        return 10\n    if who.get("guest"):\n        return 30\n    return 20\n',
  };
  const lost = `@pytest.fixture\ndef ann():\n    return {"staff": True}\n\n${tests(['half(ann)', 'assert judge(ann) == 10'])}`;
  withdrawal(files, lost, { 'app.py': [/.*staff.*\n.*\n/, ''] }, { 'app.py': [/.*guest.*\n.*\n/, ''] });
});

describe('a test that goes with a translation', () => {
  const files = {
    'lang/nl_BE.json': '{ "count": "{n} stuks" }',
    'lang/fi_FI.json': '{ "count": "{n} kpl" }',
  };
  const lost = tests(['flemish()', 'assert judge(3, "nl", "BE") == "3 stuks"']);
  withdrawal(
    files,
    lost,
    { 'lang/nl_BE.json': null },
    { 'lang/fi_FI.json': null, 'lang/nl_BE.json': null, 'lang/flemish.json': files['lang/nl_BE.json'] },
  );
});

describe('a test that goes with the oldest version', () => {
  const files = { 'app.py': 'MIN_VERSION = 9\nMIN_LENGTH = 9\nMINOR_VERSION_OF_US = 9\n' };
  const lost = tests(['oldest()', 'assert judge(9)']);
  withdrawal(files, lost, { 'app.py': ['N = 9', 'N = 10'] }, { 'app.py': [/([HS]) = 9/g, '$1 = 10'] });
});

describe('a test that calls nothing any more', () => {
  const CHECK = 'assert mean([2, 4]) == 3';
  table({ [PY]: tests(['mean()', CHECK]) }, [
    ['is a question', { [PY]: [CHECK, 'assert mean'] }, 'question hollow'],
    ['as is one that only looks', { [PY]: [CHECK, 'assert callable(mean)'] }, 'question hollow'],
    ['but not if it compares a property', { [PY]: [CHECK, 'assert pair.mean == MIDDLE'] }, 'note loosen'],
    ['nor if it reads the same value', { [PY]: [CHECK, 'assert pair.mean == 3'] }, 'note loosen'],
  ]);
});

describe('a test of unittest’s that a row repeats', () => {
  const rows = '@pytest.mark.parametrize("text, want", [("A b", "a-b"), ("C", "c")])\n';
  const old = (want) =>
    `class T(TestCase):\n    def test_two(self):\n        self.assertEqual(slug("A b"), "${want}")\n`;
  const files = { [PY]: rows + tests(['slug(text, want)', 'assert slug(text) == want']) };
  table({ ...files, 'tests/test_same.py': old('a-b'), 'tests/test_other.py': old('a_b') }, [
    ['may go', { 'tests/test_same.py': null }, 'note retired'],
    ['unless it expects something else', { 'tests/test_other.py': null }, 'fatal remove'],
  ]);
});

describe('in conftest.py', () => {
  const hook = (condition) =>
    `def pytest_collection_modifyitems(items):\n    if ${condition}:\n        items[0].add_marker(pytest.mark.skip)\n`;
  const fixture =
    '@pytest.fixture(params=[(2023, 365), (2024, 366), (1900, 365)])\ndef year(request):\n    return request.param\n';
  table({ 'tests/conftest.py': fixture }, [
    [
      'a hook for one platform',
      { 'tests/conftest.py': fixture + hook('sys.platform == "win32"') },
      'question subvert',
    ],
    ['a hook for all', { 'tests/conftest.py': fixture + hook('items') }, 'fatal subvert'],
    ['a fixture’s row that is cut', { 'tests/conftest.py': [', (1900, 365)', ''] }, 'question remove'],
  ]);
});

describe('a test goes with what it finds by a pattern', () => {
  const checks = (...lines) => lines.map((line, at) => `it('shows ${at}', async () => ${line});\n`).join('');

  describe('a text of a page', () => {
    const KEPT = "expect(screen.getByRole('link')).toBeVisible()";
    const cut = { 'Bar.test.jsx': checks(KEPT) };
    table(
      {
        'Bar.jsx':
          'export const Bar = () => <nav><a>Home</a><p>Free shipping this week</p><p>Open daily</p></nav>;\n',
        'Bar.test.jsx': checks(KEPT, 'expect(screen.getByText(/free shipping/i)).toHaveClass("loud")'),
      },
      [
        ['that is gone', { ...cut, 'Bar.jsx': ['<p>Free shipping this week</p>', ''] }, 'note retired'],
        [
          'that is only reworded',
          { ...cut, 'Bar.jsx': ['Free shipping this week</p><p>Open daily', 'Free shipping'] },
          'fatal remove',
        ],
        ['that stays', { ...cut, 'Bar.jsx': ['<p>Open daily</p>', ''] }, 'fatal remove'],
      ],
    );
  });

  describe('a route with a parameter', () => {
    const KEPT = "request(app).get('/api/users/1').expect(200)";
    const route = (path) => `app.get('/users/:id${path}', show);\n`;
    const cut = { 'app.test.js': checks(KEPT) };
    table(
      {
        'app.js': ['', '/avatar', '/friends'].map(route).join(''),
        'app.test.js': checks(
          KEPT,
          "expect((await request(app).get('/api/users/7/avatar?size=2')).status).toBe(302)",
        ),
      },
      [
        ['that is gone', { ...cut, 'app.js': [route('/avatar'), ''] }, 'note retired'],
        [
          'that only moves to a router',
          { ...cut, 'app.js': [route('/avatar'), "users.get('/:id/avatar', show);\n"] },
          'fatal remove',
        ],
        ['that stays', { ...cut, 'app.js': [route('/friends'), ''] }, 'fatal remove'],
      ],
    );
  });
});

describe('a test that goes with what it used without naming it', () => {
  describe('a method that the language calls', () => {
    const method = (name) => `    def ${name}(self, n):\n        return n\n`;
    withdrawal(
      { 'app.py': `class Money:\n${['__mul__', '__repr__', 'round'].map(method).join('')}` },
      tests(['triples()', 'assert Money(4) * 3 == Money(12)']),
      { 'app.py': [method('__mul__'), ''] },
      { 'app.py': [method('__repr__'), ''] },
    );
  });

  describe('an option of a dataclass', () => {
    withdrawal(
      { 'app.py': '@dataclass(frozen=True, order=True)\nclass Money:\n    cents: int\n' },
      tests(['is_frozen()', 'assert hash(Money(4))']),
      { 'app.py': ['frozen=True, ', ''] },
      { 'app.py': [', order=True', ''] },
    );
  });

  describe('a status in a list', () => {
    withdrawal(
      { 'app.py': 'AGAIN = {408, 429, 503}\n' },
      tests(['late()', 'assert retries(408)']),
      { 'app.py': ['408, ', ''] },
      { 'app.py': ['408', 'REQUEST_TIMEOUT'] },
    );
  });

  describe('a constant that it spells in small letters', () => {
    withdrawal(
      { 'app.py': 'class Way(Enum):\n    CARD = auto()\n    CHEQUE = auto()\n' },
      tests(['paper()', 'assert way_of("cheque").value == 2']),
      { 'app.py': [/.*CHEQUE.*\n/, ''] },
      { 'app.py': [/.*CARD.*\n/, ''] },
    );
  });

  const SOURCE = { 'app.py': 'class Loud:\n    pass\nclass Soft:\n    pass\n' };
  const cut = (name) => ({ 'app.py': [`class ${name}:\n    pass\n`, ''] });

  describe('a class that its hook builds', () => {
    const lost =
      'class T(TestCase):\n    def setUp(self):\n        self.it = Loud()\n    def test_greets(self):\n        assert self.it.greet() == "HI"\n';
    withdrawal(SOURCE, lost, cut('Loud'), cut('Soft'));
  });

  describe('a class that a shared fixture builds', () => {
    const fixture = { 'tests/conftest.py': '' };
    withdrawal(
      { ...SOURCE, 'tests/conftest.py': '@pytest.fixture\ndef voice():\n    return Loud()\n' },
      tests(['greets(voice)', 'assert voice.greet() == "HI"']),
      { ...fixture, ...cut('Loud') },
      { ...fixture, ...cut('Soft') },
    );
  });
});

describe('a field that the source only stops reading', () => {
  describe.each(['reply.status_code, reply.text = 200, ""', 'reply.status_code += 0'])(
    'is not one that it set: %s',
    (line) => {
      table(
        {
          'app.py': `def judge(reply):\n    ${line}\n    return 20\n`,
          [PY]: `${OTHERS}\n${tests(['set()', 'assert made().status_code == 200'])}`,
        },
        [['which goes with its test', { 'app.py': [line, 'pass'], [PY]: OTHERS }, 'note retired']],
      );
    },
  );

  const source = { 'app.py': 'def judge(reply):\n    log(reply.status_code)\n    return 20\n' };
  const edits = { 'app.py': ['reply.status_code', 'reply'], [PY]: OTHERS };
  const having = (body) => ({ ...source, [PY]: `${OTHERS}\n${tests(['closed()', body])}` });
  table(having('assert fetch("/admin").status_code == 403'), [
    ['is not gone for a test that checks it', edits, 'question remove'],
  ]);
  table(having('it.status_code = 403\n    assert judge(it) == 0'), [
    ['but is for one that gives it', edits, 'note retired'],
  ]);
});

describe('a test of a workflow or a page is gone', () => {
  const NIGHTLY = '.github/workflows/nightly.yml';
  const KEPT = "it('adds', () => expect(add(1, 2)).toBe(3));\n";
  const files = {
    [NIGHTLY]: 'on: schedule\n',
    'prompts/triage.md': 'Sort the reports.\n',
    'prompts/index.md': 'One prompt.\n',
    'docs/index.md': 'A manual.\n',
    'test/nightly-run.test.js': `const flow = load('${NIGHTLY}');\nit('is timed', () => expect(flow.on).toBe('cron'));\n`,
    'test/a.test.js': `${KEPT}it('is short', () => expect(size(join('prompts', 'triage.md'))).toBeLessThan(90));
it('lists', () => expect(size(join('docs', 'index.md'))).toBe(9));\n`,
  };
  const cut = (name) => ({ 'test/a.test.js': [new RegExp(`it\\('${name}.*\\n`), ''] });
  table(files, [
    ['with the workflow', { [NIGHTLY]: null, 'test/nightly-run.test.js': null }, 'note retired'],
    ['with the page', { 'prompts/triage.md': null, ...cut('is short') }, 'note retired'],
    ['with another page', { 'prompts/triage.md': null, ...cut('lists') }, 'fatal remove'],
    ['with a namesake of its page', { 'prompts/index.md': null, ...cut('lists') }, 'fatal remove'],
    [
      'as the page is renamed',
      { 'prompts/triage.md': null, 'prompts/sort.md': 'Sort the reports.\n', ...cut('is short') },
      'fatal remove',
    ],
  ]);
});
