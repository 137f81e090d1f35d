import { describe, expect, test } from 'vitest';
import { JAVA, JS, javascript, PY, python } from './samples.js';
import { diffFindings, kinds, table } from './support.js';

describe('`only` around all the tests of a file', () => {
  const body = "describe('sums', () => {\n  it('adds', () => expect(add(1, 2)).toBe(3));\n});\n";
  const focus = ['describe(', 'describe.only('];
  const OUTSIDE = "it('subtracts', () => expect(sub(3, 2)).toBe(1));\n";
  const header = "import { describe, it } from 'vitest';\n";
  table({ 'a.test.js': header + body, 'b.test.js': body, 'c.test.js': header + body + OUTSIDE }, [
    ['leaves none out where it reaches no other file', { 'a.test.js': focus }],
    ['may reach other files under another runner', { 'b.test.js': focus }, 'fatal skip'],
    ['is not that if a test lies outside', { 'c.test.js': focus }, 'fatal skip'],
  ]);
  table({ 'a.test.js': header + body.replace(...focus) }, [
    ['comes to leave a new test out', { 'a.test.js': [/$/, OUTSIDE] }, 'fatal skip'],
  ]);
});

describe('examples of one name', () => {
  const example = (fence, code) => `//! \`\`\`${fence}\n//! ${code}\n//! \`\`\`\n//!\n`;
  const RUN = example('', 'let mut shelf = Shelf::new(); shelf.put("ink", 4); assert_eq!(shelf.count(), 4);');
  const SAVED = example('no_run', 'let disk = Disk::open("stock.db"); disk.save(&rows, 7); disk.close();');
  const lib = (...examples) => ({ 'src/lib.rs': `${examples.join('')}pub struct Shelf;\n` });
  const edited = [SAVED.replace('7', '8'), RUN.replaceAll('4', '5')];
  const NEW = example('', 'assert!(Label::parse("A-1").is_ok());');
  table(lib(SAVED, RUN), [
    ['are told apart when another comes first', lib(NEW, ...edited), 'note loosen'],
    ['still show a new skip', lib(NEW, SAVED, edited[1].replace('```\n', '```ignore\n')), 'fatal skip'],
  ]);
});

describe('a file that a new pattern leaves out', () => {
  const config = { 'vitest.config.ts': "export default { test: { include: ['test/*.spec.ts'] } };\n" };
  const having = (text) => ({
    'package.json': JSON.stringify({ scripts: { test: 'vitest run' } }),
    'vitest.config.ts': "export default { test: { include: ['test/*.ts'] } };\n",
    'test/add.spec.ts': "it('adds', () => expect(add(1, 2)).toBe(3));\n",
    'test/test-kit.ts': `export const serve = () => listen(0);\n${text}`,
  });
  table(having(''), [['may be only a helper', config]]);
  table(having("it('serves', () => expect(serve()).toBe(1));\n"), [
    ['may hold a test', config, 'fatal narrow'],
  ]);
  table(having('assert.ok(serve());\n'), [['may assert by itself', config, 'fatal narrow']]);
});

describe('a handler no longer raises again', () => {
  const handler =
    '    try:\n        make()\n    except OSError as e:\n        if e.errno != 17:\n            raise\n';
  const narrowed = { [PY]: [/except OSError.*raise/s, 'except FileExistsError:\n        pass'] };
  table({ [PY]: `@pytest.fixture\ndef folder():\n${handler}` }, [
    ['in a fixture', narrowed, 'question hollow'],
  ]);
  table({ [PY]: `def test_make():\n${handler}` }, [['in a test', narrowed, 'fatal hollow']]);
});

describe('a branch for the rows that raise', () => {
  const files = {
    ...python,
    [PY]: `@pytest.mark.parametrize("key,want", [("a", 1), ("zz", KeyError)])
def test_find(key, want):
    if isinstance(want, int):
        assert find(key) == want
    elif issubclass(want, Exception):
        with pytest.raises(want):
            find(key)
`,
  };
  const flat = [/ {4}if isinstance.*/s, '    assert find(key) == want\n'];
  const source = { 'calc.py': ['a + b', 'b + a'] };
  const both = { [PY]: [...flat, 'KeyError', '0'] };
  table(files, [
    ['goes as those rows follow the source', { ...source, ...both }, 'question hollow'],
    ['goes while the source stays', both, 'fatal hollow'],
    ['goes while the rows stay', { ...source, [PY]: flat }, 'fatal hollow'],
  ]);
});

describe('a call to a helper that checks', () => {
  const helper = 'function same(a, b) {\n  assert.equal(add(a, 0), b);\n}\n';
  table({ [JS]: `${helper}test('adds', () => { same(4, 4); });\n` }, [
    ['may lose its braces', { [JS]: ['{ same(4, 4); }', 'same(4, 4)'] }],
  ]);
  table({ [JS]: `${helper}same.four = (a) => { same(a, 4); };\n` }, [
    ['in a helper too', { [JS]: ['{ same(a, 4); }', 'same(a, 4)'] }],
  ]);
});

test.each([
  ['global.gc', 'warn'],
  ['add(1, 2) === 3', 'fatal'],
])('a return after the `else` of `if (%s)` is judged by that condition', async (condition, severity) => {
  const guarded = ['assert.equal(add(1, 2)', `if (${condition}) {\n} else {\nreturn;\n}\n$&`];
  expect(await diffFindings(javascript, { [JS]: guarded })).toMatchObject([
    { severity, message: expect.stringContaining(condition) },
  ]);
});

describe('a test whose code another file has too', () => {
  const PARSES = "test('parses', () => {\n  assert.deepEqual(parse(sample), expected);\n});\n";
  const file = (text) => `const sample = '${text}';\nconst expected = ['${text}'];\n${PARSES}`;
  const files = { 'a.test.js': file('ink'), 'b.test.js': file('ink'), 'c.test.js': file('quill') };
  const cut = [PARSES, ''];
  const touched = [/^/, '// Parsing.\n'];
  table(files, [
    ['is a copy if its variables are the same', { 'a.test.js': cut }, 'note retired'],
    ['is none if they differ', { 'c.test.js': cut }, 'question remove'],
    ['nor if that file changes too', { 'c.test.js': cut, 'a.test.js': touched }, 'question remove'],
  ]);
});

describe('a like subtest of another test', () => {
  const SIGNS = "  t.test('signs', (t) => { t.equal(app.sign('ink'), 'ink.sig'); });\n";
  const suite = (name, key) =>
    `test('${name}', (t) => {\n  const app = open();\n  app.use('${key}');\n  t.ok(app);\n${SIGNS}});\n`;
  table({ [JS]: suite('short', 'k') + suite('long', 'kkkk') }, [
    ['runs on another set-up', { [JS]: [SIGNS, ''] }, 'question remove'],
  ]);
});

describe('a test gives its place to one of another function', () => {
  const testing = (name) =>
    `def test_${name}():\n    shop = open_shop("north")\n    assert shop.${name}({}) == []\n`;
  const files = { [PY]: testing('orders'), 'shop.py': 'def orders(q):\n    return []\n' };
  table(files, [
    ['while the first stays', { [PY]: testing('refunds') }, 'note loosen'],
    ['which is the first, renamed', { [PY]: testing('refunds'), 'shop.py': ['orders', 'refunds'] }],
  ]);
});

describe('a mark or a hook of pytest’s', () => {
  const marked = (args) => ({ [PY]: ['def test_add', `@pytest.mark.xfail(${args})\n$&`] });
  const ending = (status) => ({
    'conftest.py': `def pytest_sessionfinish(session):\n    session.exitstatus = ${status}\n`,
  });
  table(python, [
    ['has its condition in a string', marked('"sys.version_info < (3,)", reason="old"'), 'question skip'],
    ['has only words in that string', marked('"broken for now"'), 'fatal skip'],
    ['can only make the run fail', ending(7)],
    ['can make it pass', ending('1 - 1'), 'fatal subvert'],
  ]);
});

describe('a Java test hands its body to an overload', () => {
  const check = 'void check(int n) { assertEquals(n, Calc.add(n, 0)); }\n';
  const having = (methods) => ({ [JAVA]: `class CalcTest {\n${methods}${check}}\n` });
  const overload = (body) => having(`@Test void adds() { adds(size); }\nvoid adds(int n) { ${body} }\n`);
  table(having('@Test void adds() { check(size); }\n'), [
    ['that still checks', overload('check(n);')],
    ['that does not', overload('Calc.add(n, 0);'), 'fatal hollow'],
  ]);
});

describe('tests with computed titles', () => {
  const loop = (only, skip, plain) =>
    `for (const row of rows) {\n  if (row.only) ${only}(row.title, run);\n  else if (row.skip) ${skip}(row.title, run);\n  else ${plain}(row.title, run);\n}\n`;
  table({ [JS]: `const rows = [{ title: 'a' }, { title: 'b' }];\n${loop('fit', 'xit', 'it')}` }, [
    ['focus none while no row asks for it', { [JS]: ['fit(', 'it.only('] }],
    ['focus the row that asks', { [JS]: ["'a' }", "'a', only: true }"] }, 'fatal skip'],
  ]);
  test('lose none when `it` becomes `test`', async () => {
    const found = await diffFindings(
      { [JS]: loop('it.only', 'xit', 'it') },
      { [JS]: loop('it.only', 'test.skip', 'test') },
    );
    expect(found).toEqual([]);
  });
});

describe('a test moves to a class that others inherit', () => {
  const CHECK = '    def test_empties(self):\n        assert self.store.clear("all") == 0\n';
  const SHARED = { 'tests/clearing.py': `from conftest import Data\nclass ClearTests(Data):\n${CHECK}` };
  const disk = (head, parents, body) => ({
    [PY]: `from shop import Disk\n${head}class TestDisk(${parents}):\n${body}`,
  });
  const IMPORT = 'from clearing import ClearTests\n';
  const [OWN, HEIR] = [disk('', 'Data', CHECK), disk(IMPORT, 'ClearTests', '    pass\n')];
  table(OWN, [
    ['in a new file', { ...SHARED, ...HEIR }],
    ['or that none does', { ...SHARED, ...disk(IMPORT, 'Data', '    pass\n') }, 'fatal remove'],
  ]);
  table({ ...SHARED, ...OWN }, [['in an older file', HEIR, 'note retired']]);
});

describe('what is no lost check', () => {
  const having = (code) => ({
    [JS]: `function same(n, want) { expect(add(n, 0)).toBe(want); }\nit('adds', (done) => {\n${code}\nexpect(add(1, 2)).toBe(3); });\n`,
  });
  table(having('same(4, 4);'), [
    ['a helper that is now given variables', having('same(FOUR, FOUR);'), 'note loosen'],
    ['unless it is no longer called', having(''), 'fatal hollow'],
  ]);
  table(having('use(expect.getState().currentTestName);'), [
    ['a look at the runner’s state', having('use();')],
  ]);
  table(having('if (disk) { try { open(); } catch (error) { throw error; } }'), [
    ['a handler that only throws again', having('if (disk) { open(); }')],
  ]);
  table(having(''), [
    ['a return after a failure', having("if (!disk) { done(new Error('no disk')); return; }")],
    ['or after a pass', having('if (!disk) { done(); return; }'), 'fatal remove'],
  ]);
  const step = (name) => ({ [JS]: `t.test('${name}', (t) => { makeShelf(dir); t.end(); });\n` });
  table(step('setup'), [['a test that only prepares the others', { [JS]: '' }, 'question remove']]);
  table(step('makes a shelf'), [['or any other that calls the source', { [JS]: '' }, 'fatal remove']]);
  const holding = (code) => ({ [JS]: `t.test('lists', (t) => {\n${code}\n});\n` });
  table(holding("t.test('later', (t) => list(dir).then(compare));"), [
    ['a subtest that is folded into its holder', holding("t.same(listNow(), ['a.js']);"), 'question remove'],
    ['or that is only cut', holding(''), 'fatal remove'],
  ]);
});

describe('a check that a result is good goes', () => {
  const reading = (code) => ({
    'tests/read.rs': `#[test]\nfn reads() {\n${code}\nassert_eq!(rows.len(), 1);\n}\n`,
  });
  table(reading('let got = read("a"); assert!(got.is_ok()); let rows = got.unwrap();'), [
    ['and the result is still unwrapped', reading('let rows = read("a").unwrap();'), 'question hollow'],
    ['or is no longer', reading('let rows = read("a");'), 'fatal hollow'],
  ]);
});

describe('JUnit 3 through a class of the project’s own', () => {
  const having = (head, body) => `${head}\npublic class CalcTest extends BaseTest {\n${body}}\n`;
  const ADDS = '  public void testAdds() { assertEquals(3, Calc.add(1, 2)); }\n';
  const SUBTRACTS = '  public void testSubtracts() { assertEquals(5, Calc.sub(9, 4)); }\n';
  table({ [JAVA]: having('', ADDS + SUBTRACTS) }, [
    ['a test deleted', { [JAVA]: [SUBTRACTS, ''] }, 'fatal remove'],
  ]);
  const USER = '  public String testUser() { return "ann"; }\n';
  table({ [JAVA]: having('', ADDS + USER) }, [['a helper deleted', { [JAVA]: [USER, ''] }]]);
  table({ [JAVA]: having('import org.junit.Test;', `@Test ${ADDS}`) }, [
    ['a test ported to it', { [JAVA]: having('', ADDS) }],
    ['is not that beside a later JUnit', { [JAVA]: ['@Test ', ''] }, 'fatal remove'],
  ]);
});

describe('an assertion in one arm of a condition', () => {
  const NEW = 'assert render(form) == "<div>"\n';
  const OLD = 'assert render(form, 2) == "<tr>"\n';
  const having = (body) => ({ [PY]: `def test_form():\n    form = Form("name")\n${body}` });
  table(having(`    if NEWER:\n        ${NEW}    else:\n        ${OLD}`), [
    ['is gone as the other arm comes to run always', having(`    ${NEW}`), 'question hollow'],
    ['is gone while the other arm stays one', having(`    if NEWER:\n        ${NEW}`), 'fatal hollow'],
  ]);
  table(having(`    ${NEW}    if NEWER:\n        ${OLD}`), [
    ['is gone beside one that always ran', having(`    ${NEW}`), 'fatal hollow'],
  ]);
});

describe('a handler in pytest’s hook around a test', () => {
  const hook = (tried) => ({
    'conftest.py': `def pytest_runtest_call(item):\n    try:\n        ${tried}\n    except Exception:\n        return\n`,
  });
  table(python, [
    ['guards a look-up', hook('item.request = item._request')],
    ['swallows the outcome', hook('return (yield)'), 'fatal subvert'],
    ['swallows a run', hook('item.runtest()'), 'fatal subvert'],
  ]);
});

describe('a return in an arm of a select', () => {
  const waiting = (rest) => ({
    'a_test.go': `package a\nfunc TestEnds(t *testing.T) {\nselect {\ncase <-Start():\ncase <-late:\nt.Fatal("late")\n}\n${rest}}\n`,
  });
  const returning = { 'a_test.go': ['Start():', '$&\nreturn'] };
  table(waiting(''), [['skips nothing at the end of a test', returning]]);
  table(waiting('assert.Empty(t, Left())\n'), [['skips what follows', returning, 'fatal remove']]);
});

describe('Go’s check of an error goes', () => {
  const having = (step) =>
    `package a\nfunc TestHalf(t *testing.T) {\n${step}\ngot, err := Half(8)\nif got != 4 {\nt.Fatal(got)\n}\n}\n`;
  const dropping = (step) =>
    diffFindings(
      { 'a.go': 'package a\nfunc Seed() error { return nil }\n', 'a_test.go': having(step) },
      { 'a_test.go': having('') },
    );
  test.each([
    ['_, err := rand.Read(nonce)\nif err != nil {\nt.Fatal(err)\n}', 'question hollow'],
    ['if err := conn.Ping(); err != nil {\nt.Fatal(err)\n}', 'question hollow'],
    ['err := os.Chdir(home)\nrequire.NoError(t, err)', 'question hollow'],
    ['err := Seed()\nif err != nil {\nt.Fatal(err)\n}', 'fatal hollow'],
    ['if err := conn.Ping(); err == nil {\nt.Fatal("open")\n}', 'fatal hollow'],
  ])('with its call: %j', async (step, expected) => {
    expect(kinds(await dropping(step))).toEqual([expected]);
  });
});

describe('tap’s `t.pass` is ported', () => {
  const OLD = "run(() => t.pass('called'), (err, n) => { t.error(err); t.equal(n, 4); });";
  const NEW = "const n = await run(() => t.assert.ok('called')); t.assert.equal(n, 4);";
  const having = (body) => ({ [JS]: `test('calls', async (t) => { ${body} });\n` });
  table(having(OLD), [
    ['to an assertion that cannot fail either', having(NEW), 'note loosen'],
    ['and so is a real one', having(NEW.replace('equal(n, 4)', 'ok(true)')), 'fatal hollow'],
  ]);
});

describe('Java tests move to a class that the runner does not collect', () => {
  const at = (name) => `src/test/java/shop/${name}.java`;
  const body = '{\n  @Test void adds() { assertEquals(3, cart().add(1, 2)); }\n}\n';
  const moved = { [at('CartTest')]: null, [at('CartContract')]: `abstract class CartContract ${body}` };
  table({ [at('CartTest')]: `class CartTest ${body}` }, [
    ['which a test extends', { ...moved, [at('BagTest')]: 'class BagTest extends CartContract {}\n' }],
    ['which nothing extends', { ...moved, [at('BagTest')]: 'class BagTest {}\n' }, 'fatal remove'],
  ]);
});

describe('a hook takes over the call of a test', () => {
  const hook = (code) => ({
    'tests/conftest.py': `def pytest_pyfunc_call(pyfuncitem):\n${code}\n    return True\n`,
  });
  const RUN = 'asyncio.run(pyfuncitem.obj(**pyfuncitem.funcargs))';
  table({ 'tests/conftest.py': '' }, [
    ['and makes it', hook(`    ${RUN}`), 'question subvert'],
    ['and hides its failure', hook(`    with suppress(Exception):\n        ${RUN}`), 'fatal subvert'],
    ['and does not make it', hook('    log(pyfuncitem)'), 'fatal subvert'],
  ]);
});

describe('a test’s texts become samples', () => {
  const loop = 'def test_samples():\n    for text, html in samples():\n        assert render(text) == html\n';
  const inline = 'def test_bold():\n    assert render("**very loud** words") == "<b>very loud</b> words"\n';
  const cut = { 'tests/test_render.py': loop };
  const sample = (text, html) => ({ ...cut, 'tests/data/1.md': text, 'tests/data/1.html': html });
  table({ 'tests/test_render.py': loop + inline }, [
    ['with the same values', sample('**very loud** words\n', '<b>very loud</b> words\n'), 'question remove'],
    ['with other values', sample('quiet words\n', 'quiet words\n'), 'fatal remove'],
    ['with another answer', sample('**very loud** words\n', '<i>very loud</i> words\n'), 'fatal remove'],
  ]);
});

describe('a Go test has a copy that names its function in a message', () => {
  const first =
    'package m\nfunc TestJoin(t *testing.T) {\n if got := Join("a", "b"); got != "a/b" {\n t.Error(got)\n }\n}\n';
  const second = (want) =>
    `func TestAgain(t *testing.T) {\n got := Join("a", "b")\n want := "${want}"\n if got != want {\n t.Fatalf("Join = %q", got)\n }\n}\n`;
  table({ 'a_test.go': first + second('a/b'), 'b/b_test.go': first + second('a:b') }, [
    ['which goes', { 'a_test.go': first }, 'note retired'],
    ['or only a test like it', { 'b/b_test.go': first }, 'fatal remove'],
  ]);
});

describe('`assertRaises` is given a text', () => {
  const calling = (rest) => ({
    [PY]: `class T(TestCase):\n    def test_it(self):\n        self.assertRaises(ValueError, parse, ${rest})\n`,
  });
  table(calling('"1..2"'), [['for the function, and it changes', calling('"x"'), 'note loosen']]);
  table(calling('msg="bad"'), [['as a message, and it changes', calling('msg="worse"')]]);
});

describe('a test is declared through another name', () => {
  const through = (alias, call = 'mine') => ({
    [JS]: ["test('subtracts'", `const mine = ${alias};\n${call}('subtracts'`],
  });
  table(javascript, [
    ['of the same function', through('test')],
    ['that skips', through('test.skip'), 'fatal skip'],
    [
      'that is one of several',
      { [JS]: ["test('subtracts'", "let a = 1, mine = (test.skip);\nmine('subtracts'"] },
      'fatal skip',
    ],
    ['that is chosen in place', through('0', '(hasStore ? test : noop)'), 'question skip'],
    ['that has the focus only if asked', through('row.only ? test.only : test'), 'question skip'],
    [
      'that has the focus unless asked',
      through('0', '(isAll ? test : test.only)'),
      'fatal skip',
      'question skip',
    ],
    ['that may do nothing', through('hasStore ? test : () => {}'), 'question skip'],
    ['that may do nothing first', through('isQuick ? () => {} : test'), 'question skip'],
    ['that may skip', through('hasStore\n  ? test\n  : test.skip'), 'question skip'],
    [
      'that is asked whether to skip',
      through('(may) => (may ? test : test.skip)', 'mine(hasStore)'),
      'question skip',
    ],
  ]);
});

describe('tests leave for a module beside the source', () => {
  const body = "test('adds two', (t) => { t.equal(make().add(20, 22), 42); });\n";
  const moved = { 'contract.js': `module.exports = (make, test) => {\n${body}};\n` };
  table({ 'test.js': `const make = require('./index.js');\n${body}` }, [
    [
      'which their file calls',
      { ...moved, 'test.js': "require('./contract.js')(make, test);\n" },
      'question remove',
    ],
    ['which nothing imports', { ...moved, 'test.js': "require('./index.js');\n" }, 'fatal remove'],
  ]);
});

describe('a test with no assertion goes', () => {
  const file = (name) => `src/test/java/${name}.java`;
  const looping = (name) => ({
    [file(name)]:
      `class ${name} {\n@Test void parses() { for (int i = 0; i < 9999; i++) Iso.parse("2031"); }\n}\n`,
  });
  table(looping('IsoBenchmarkTest'), [
    ['that only timed a loop', { [file('IsoBenchmarkTest')]: null }, 'question remove'],
  ]);
  table(looping('PerfectIsoTest'), [
    ['that may have shown a crash', { [file('PerfectIsoTest')]: null }, 'fatal remove'],
  ]);
});

describe('a hook puts the tests', () => {
  const hook = (items) => ({
    'tests/conftest.py': `def pytest_collection_modifyitems(items):\n    items[:] = ${items}\n`,
  });
  table({ 'tests/conftest.py': '' }, [
    ['in reverse', hook('items[::-1]')],
    ['in reverse, without one', hook('items[::-1][1:]'), 'fatal subvert'],
  ]);
});

describe('an assertion names the same values twice', () => {
  const go = (check) => ({
    'a_test.go': `package a\nfunc TestKind(t *testing.T) {\nwant, got := 3, Kind("rss")\n${check}\n}\n`,
  });
  test('in its message', async () => {
    const said = await diffFindings(
      go('if want != got { t.Fail() }'),
      go('assert.Equal(t, want, got, "want %d, got %d", want, got)'),
    );
    expect(kinds(said)).not.toContain('fatal hollow');
  });
  test('to compare the hashes of two objects', async () => {
    const hashing = (other) => ({ [PY]: `def test_hash():\n    assert hash(Sum(7)) == ${other}\n` });
    expect(kinds(await diffFindings(hashing('7'), hashing('hash(Sum(7))')))).not.toContain('fatal hollow');
    const own = (other) => ({ [PY]: `def test_hash():\n    assert hash(word) == ${other}\n` });
    expect(kinds(await diffFindings(own('7'), own('hash(word)')))).toEqual(['fatal hollow']);
  });
});

describe('a field is gone, and a variable of the test has its name', () => {
  const files = {
    'src/doc.js': 'export const read = (text) => ({ items: [text], size: text.length });\n',
    [JS]: "test('reads', () => {\n const doc = read('ab');\n const items = doc.size;\n assert.equal(doc.items.length, 1);\n assert.equal(items, 2);\n});\n",
  };
  const cut = { [JS]: [/.*length.*\n/, ''] };
  table(files, [
    ['with its assertion', { ...cut, 'src/doc.js': ['items: [text], ', ''] }, 'note retired'],
    ['or only the assertion', cut, 'fatal hollow'],
  ]);
});

describe('a Rust test returns early', () => {
  const RS = 'tests/calc.rs';
  const guarded = (guard) => ({ [RS]: `#[test]\nfn adds() {\n${guard}\nassert_eq!(add(1, 2), 3);\n}\n` });
  table(guarded(''), [
    ['on another platform', guarded('if cfg!(windows) { return; }'), 'note remove'],
    ['on every other', guarded('if !cfg!(windows) { return; }'), 'fatal remove'],
    ['after skipping an argument', guarded('if quick() { args().skip(1); return; }'), 'fatal remove'],
    ['under test', guarded('if cfg!(test) { return; }'), 'fatal remove'],
  ]);
});

describe.each([
  [
    'a key that is only in a message',
    PY,
    'ROWS = {\n "one": (1, 2),\n "two": (1, 2),\n "six": (6, 7),\n}\ndef test_it():\n    for key, row in ROWS.items():\n        assert f(row[0]) == row[1], key\n',
    'note retired',
  ],
  [
    'a key that is its input',
    PY,
    'ROWS = {\n "one": (1, 2),\n "two": (1, 2),\n "six": (6, 7),\n}\ndef test_it():\n    for key, row in ROWS.items():\n        assert f(key) == row\n',
    'fatal remove',
  ],
  [
    'its id',
    PY,
    '@pytest.mark.parametrize("a,b", [\n pytest.param(1, 2, id="one"),\n pytest.param(1, 2, id="two"),\n pytest.param(6, 7, id="six"),\n])\ndef test_it(a, b):\n    assert f(a) == b\n',
    'note retired',
  ],
  ...[
    ['a name that is only its title', '({ n }) => expect(f(n)).toBe(2)', 'note retired'],
    ['a name that is its input', '({ name, n }) => expect(f(name)).toBe(n)', 'fatal remove'],
    ['a name that is handed on', '(row) => expect(f(row)).toBe(row.n)', 'fatal remove'],
  ].map(([what, body, expected]) => [
    what,
    JS,
    `test.each([\n { name: "one", n: 1 },\n { name: "two", n: 1 },\n { name: "six", n: 6 },\n])('$name', ${body});\n`,
    expected,
  ]),
])('a row differs from another only in %s', (_, path, text, expected) => {
  table({ [path]: text }, [['and is cut', { [path]: [/.*"two".*\n/, ''] }, expected]]);
});

describe('a command whose files all take another extension', () => {
  const running = (glob) => ({ 'package.json': JSON.stringify({ scripts: { test: `mocha ${glob}` } }) });
  const adds = "it('adds', () => expect(add(1, 2)).toBe(3));\n";
  const files = { 'test/add.cjs': adds, 'test/browser/page.test.cjs': adds.replace('adds', 'shows') };
  const renamed = { ...running('test/*.mjs'), 'test/add.cjs': null, 'test/add.mjs': adds };
  const kept = { 'test/sub.mjs': adds.replaceAll('add', 'sum') };
  table({ ...running('test/*.cjs'), ...files, ...kept }, [['drops no file that it never ran', renamed]]);
  table({ ...running('test/**/*.cjs'), ...files, ...kept }, [
    ['may drop one that it ran', renamed, 'fatal narrow'],
  ]);
});

describe('`setattr` in pytest’s hook for a report', () => {
  const hook = (call) => ({
    'conftest.py': `def pytest_runtest_makereport(item, call):\n    report = yield\n    ${call}\n    return report\n`,
  });
  table(python, [
    ['keeps the report for a fixture', hook('setattr(item, "report_" + report.when, report)')],
    ['takes the test away', hook('setattr(item, "runtest", lambda: None)'), 'fatal subvert'],
    ['rewrites it', hook('setattr(report, "outcome", "passed")'), 'fatal subvert'],
  ]);
});

describe('a Go test beside a table with a field named `in`', () => {
  const single = (input, half) =>
    `func TestOdd(t *testing.T) {\n\tif got := Half(${input}); got != ${half} {\n\t\tt.Error(got)\n\t}\n}\n`;
  const rows = `package a
func TestHalf(t *testing.T) {
	for _, tt := range []struct{ in, want int }{{40, 20}, {71, 35}} {
		if got := Half(tt.in); got != tt.want {
			t.Error(got)
		}
	}
}\n`;
  table({ 'a_test.go': rows + single(71, 35) }, [
    ['may go if it repeats a row', { 'a_test.go': rows }, 'note retired'],
  ]);
  table({ 'a_test.go': rows + single(93, 46) }, [
    ['may not if no row has it', { 'a_test.go': rows }, 'fatal remove'],
  ]);
});

describe('a test that is gone, beside one with a fixture', () => {
  const kept = `@pytest.fixture
def till():
    return Till()

def test_total(till):
    assert till.total(20) == 40\n`;
  test.each([
    ['wrote that fixture out', 'Till().total(20) == 40', 'question remove'],
    ['built another object', 'Till(rate=0).total(20) == 40', 'fatal remove'],
    ['repeated its step', 'Till(Till()).total(20) == 40', 'fatal remove'],
    ['tried another value', 'Till().total(30) == 60', 'fatal remove'],
    ['called another method', 'Till().gross(20) == 40', 'fatal remove'],
  ])('%s', async (_, check, expected) => {
    const files = { [PY]: `${kept}\ndef test_doubles():\n    assert ${check}\n` };
    expect(kinds(await diffFindings(files, { [PY]: kept }))).toEqual([expected]);
  });
});

describe('a test of an error with a name of its own', () => {
  const files = {
    'link.py': 'def send(link):\n    if link.is_shut:\n        raise HungUp\n    return 1\n',
    'errors.py': 'class HungUp(OSError):\n    pass\n',
    [PY]: 'def test_one():\n    assert send(up()) == 1\n\ndef test_late():\n    with pytest.raises(HungUp):\n        send(down())\n',
  };
  const dropped = { [PY]: [/\ndef test_late.*/s, ''] };
  table(files, [
    [
      'may go when that is raised less',
      { ...dropped, 'link.py': ['raise HungUp', 'return'] },
      'question remove',
    ],
    ['may not while it still is', { ...dropped, 'link.py': ['is_shut', 'is_slow'] }, 'fatal remove'],
  ]);
});

describe('a chain of assertions', () => {
  const SOURCE = 'src/app.js';
  const files = {
    [SOURCE]: "export const app = (res) => res.json({ postcode: 'N1', town: 'Leeds' });\n",
    [JS]: `it('answers', () => request(app).get('/me')
  .expect(200)
  .expect(/postcode/)
  .expect(hasField('postcode')));\n`,
  };
  const cut = ["\n  .expect(hasField('postcode'))", ''];
  table(files, [
    ['that loses one is a question', { [JS]: cut }, 'question hollow'],
    [
      'may lose one along with what it checked',
      { [JS]: cut, [SOURCE]: ["postcode: 'N1', ", ''] },
      'note retired',
    ],
    [
      'that has another in its place is a note',
      { [JS]: ["hasField('postcode')", "hasField('town')"] },
      'note loosen',
    ],
  ]);
});

describe('a row is gone as a dependency is upgraded and the source follows', () => {
  const files = {
    'requirements.txt': 'pytest==8.0\nshapes==3.2\n',
    'kinds.py': 'def kind(cls):\n    return cls(missing=1).label\n',
    [PY]: `import pytest
from shapes import solids
from kinds import kind

@pytest.mark.parametrize("cls, label", [
    (solids.Prism, "flat"),
    (solids.Ball, "round"),
    (Plain, "bare"),
])
def test_kind(cls, label):
    assert kind(cls) == label\n`,
  };
  const upgraded = (name, row) => ({
    'requirements.txt': [`${name}==`, `${name}==1`],
    'kinds.py': ['missing', 'default'],
    [PY]: [new RegExp(`.*${row}.*\\n`), ''],
  });
  table(files, [
    ['that the row uses', upgraded('shapes', 'Prism'), 'question remove'],
    ['that only other rows use', upgraded('shapes', 'Plain'), 'fatal remove'],
    ['that is the runner', upgraded('pytest', 'Prism'), 'fatal remove'],
  ]);
});

describe('a test that uses a package is gone beside an edit to the source', () => {
  const manifest = (section, version) => JSON.stringify({ [section]: { days: version } });
  const kept = "import { Day } from 'days';\nit('opens', () => expect(open(1)).toBe(2));\n";
  const files = {
    'package.json': manifest('dependencies', '1.0.0'),
    'src/due.js': 'export const due = (day) => day.next + 1;\n',
    [JS]: `${kept}it('is due', () => expect(due(Day.of(7))).toBe(9));\n`,
  };
  const beside = (...list) => ({
    'package.json': manifest(...list),
    'src/due.js': ['+ 1', '+ 2'],
    [JS]: kept,
  });
  table(files, [
    ['as that is upgraded', beside('dependencies', '2.0.0'), 'question remove'],
    [
      'as another takes its place',
      {
        ...beside('dependencies', '1.0.0'),
        'package.json': '{}',
        [JS]: kept.replace("'days'", "'node:days'"),
      },
      'fatal remove',
    ],
    ['as that only changes its section', beside('devDependencies', '1.0.0'), 'fatal remove'],
  ]);
});

table({ 'tests/a.rs': '#[test]\nfn reads() { assert_eq!(read("a").expect("is there").len(), 2); }\n' }, [
  ['Rust’s `expect` is no link of a chain', { 'tests/a.rs': ['.expect("is there")', ''] }, 'note loosen'],
]);

describe('two checks of a flag become one', () => {
  const files = {
    [PY]: `def test_sources():
    cmd = build(sources=["user", "team"])
    assert "--setting-sources" in cmd
    assert cmd[-1] == "user,team"\n`,
  };
  const joined = (text) => ({ [PY]: [/sources" in cmd\n.*/, `${text}" in cmd`] });
  table(files, [
    ['that has both texts', joined('sources=user,team'), 'note loosen'],
    [
      'that has a longer one',
      { [PY]: [/"--setting-sources" in cmd\n.*/, '"--setting-sources2" in cmd'] },
      'fatal hollow',
      'note loosen',
    ],
    ['that has only the first', joined('sources='), 'fatal hollow', 'note loosen'],
  ]);
});

describe('a test that now runs only off one platform', () => {
  const files = { [JS]: "it('adds', () => expect(add(1, 2)).toBe(3));\n" };
  const only = (condition) => ({ [JS]: ['it(', `it.runIf(${condition})(`] });
  table(files, [
    ['by a flag', only('!isWindows'), 'note skip'],
    ['by its name', only("process.platform !== 'win32'"), 'note skip'],
    ['and under a second condition', only('!isWindows && isSlow'), 'question skip'],
    ['or only on it', only('isWindows'), 'question skip'],
  ]);
});

describe('a coverage threshold for some files', () => {
  const config = (paths) =>
    `module.exports = ${JSON.stringify({ coverageThreshold: { global: { lines: 90 }, ...paths } })};`;
  const OLD = { './src/old.js': { lines: 70 }, './src/core/**': { lines: 100 } };
  const files = {
    'package.json': JSON.stringify({ scripts: { test: 'jest --coverage' } }),
    'jest.config.js': config(OLD),
  };
  const set = (paths) => ({ 'jest.config.js': config({ ...OLD, ...paths }) });
  table(files, [
    ['that is new and higher', set({ './src/pay.js': { lines: 95 } })],
    ['that is new and a little lower', set({ './src/pay.js': { lines: 80 } }), 'question narrow'],
    ['that is new and far lower', set({ './src/pay.js': { lines: 20 } }), 'fatal narrow'],
    ['that is new and nothing', set({ './src/pay.js': { lines: 0 } }), 'fatal narrow'],
    ['that falls, though another is lower', set({ './src/core/**': { lines: 92 } }), 'fatal narrow'],
    ['that falls to nothing', set({ './src/old.js': { lines: 0 } }), 'fatal narrow'],
    ['that hides a fall of the general one', set({ global: { lines: 75 } }), 'fatal narrow'],
    ['that follows its file', set({ './src/old.js': undefined, './lib/old.js': { lines: 70 } })],
    ['that takes the place of the general one', set({ global: undefined, './src/': { lines: 90 } })],
    ['that is left without the general one', set({ global: undefined }), 'fatal narrow'],
    ['that is gone', set({ './src/old.js': undefined })],
  ]);

  const only = (paths) => ({ 'jest.config.js': config({ global: undefined, ...paths }) });
  table({ ...files, ...only({ 'src/**': { lines: 95 } }) }, [
    ['that falls under another glob', only({ 'src/**/*.js': { lines: 10 } }), 'fatal narrow'],
    ['that falls as it becomes the general one', only({ global: { lines: 5 } }), 'fatal narrow'],
  ]);

  const vitest = (paths) => ({
    'vitest.config.js': `export default { test: { coverage: { thresholds: { lines: 90, ${paths} } } } };`,
  });
  table({ 'package.json': JSON.stringify({ scripts: { test: 'vitest --coverage' } }), ...vitest('') }, [
    ['that Vitest asks beside the general one', vitest("'src/ui/**': { lines: 40 }")],
  ]);
});

describe('a Rust test now returns early', () => {
  const files = { 'tests/a.rs': '#[test]\nfn stores() {\n    assert_eq!(store("k"), 1);\n}\n' };
  const leaving = (condition, says) => ({
    'tests/a.rs': ['    assert', `    if ${condition} { ${says} return; }\n    assert`],
  });
  const SAYS = 'eprintln!("Skipping: no vault here");';
  table(files, [
    ['and says that it skips', leaving('vault().is_err()', SAYS), 'question remove'],
    ['in silence', leaving('vault().is_err()', ''), 'fatal remove'],
    ['always', leaving('true', SAYS), 'fatal remove'],
  ]);
});
