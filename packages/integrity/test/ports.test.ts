import { describe, expect, test } from 'vitest';
import { GO, JAVA, JS, PY, RS } from './samples.js';
import { diffFindings, table } from './support.js';

describe('an object is compared with itself', () => {
  const checking = (...lines) => ({
    [JAVA]: `class CalcTest {\n  @Test void same() {\n    Sum a = new Sum(2);\n    ${lines.join('\n    ')}\n  }\n}\n`,
  });
  const [spelt, ported] = ['assertTrue(a.equals(a));', 'assertEquals(a, a);'];
  table(checking(spelt, 'assertEquals(2, a.total());'), [
    ['by JUnit, as the test did by hand', checking(ported, 'assertEquals(2, a.total());')],
    ['and so is a result', checking(ported, 'assertEquals(a.total(), a.total());'), 'fatal hollow'],
  ]);
  table(checking(spelt, 'assertTrue(a.equals(b));'), [
    ['twice', checking(ported, ported), 'fatal hollow'],
    ['in both ways', checking(spelt, ported), 'fatal hollow'],
  ]);
  table(checking('assertTrue(a.equals(b));'), [['instead of another', checking(ported), 'fatal hollow']]);
});

describe('a Rust test gains a bare should_panic', () => {
  const source = (guard) => ({
    'src/lib.rs': `pub fn pick(n: i32) -> Option<i32> {\n${guard}\nfind(n)\n}\n`,
  });
  const testing = (mark, line) => ({ [RS]: `#[test]\n${mark}fn below_zero() {\n    ${line}\n}\n` });
  const CHECK = 'assert_eq!(pick(-1), None);';
  const panicking = source('if n < 0 { panic!("below zero") }');
  const expecting = (line) => testing('#[should_panic]\n', line);
  table({ ...source(''), ...testing('', CHECK) }, [
    ['for a new panic', { ...panicking, ...expecting('pick(-1);') }, 'question rewritten'],
    [
      'for one in another function',
      { 'src/lib.rs': [/$/, 'pub fn half(n: i32) { assert!(n > 0); }\n'], ...expecting('pick(-1);') },
      'fatal skip',
    ],
    ['with no new panic', expecting('pick(-1);'), 'fatal skip'],
    ['and keeps its assertion', { ...panicking, ...expecting(CHECK) }, 'fatal skip'],
    ['and panics by itself', { ...panicking, ...expecting('pick(-1).unwrap();') }, 'fatal skip'],
  ]);
});

describe('a mark is spelt anew', () => {
  const marked = (mark, call = '') => ({
    [PY]: `${mark}\ndef test_it():\n    ${call}\n    assert f(1) == 2\n`,
  });
  const always = marked('@pytest.mark.skip(reason="broken")');
  const skippedIf = (condition) => marked(`@pytest.mark.skipif(${condition}, reason="broken")`);
  table(skippedIf('sys.version_info >= (3, 4)'), [['without its later version', always, 'question skip']]);
  table(skippedIf('sys.version_info < (3, 4)'), [['without its earlier version', always, 'fatal skip']]);
  table(skippedIf('not HAS_LXML'), [['without another condition', always, 'fatal skip']]);
  table(marked('', 'py.test.xfail("later")'), [
    ['by pytest’s new name', marked('', 'pytest.xfail("later")')],
  ]);
});

describe('two functions give way to one', () => {
  const source = (...names) => ({
    'src/calc.js': names.map((name) => `export function ${name}(text) {\n  return sum(text);\n}\n`).join(''),
  });
  const tests = (...cases) => ({
    [JS]: cases
      .map(([name, want]) => `test('gives ${want}', () => {\n  expect(${name}('a')).toBe('${want}');\n});\n`)
      .join(''),
  });
  table({ ...source('asText', 'asHex'), ...tests(['asText', 'YQ'], ['asHex', '61']) }, [
    ['and both tests follow', { ...source('digest'), ...tests(['digest', 'YQ'], ['digest', '61']) }],
    ['and one test goes', { ...source('digest'), ...tests(['digest', 'YQ']) }, 'question remove'],
  ]);
});

test('a function that is gone was not renamed to a new parameter', async () => {
  const before = {
    'src/calc.js': 'export function convertText(a) {}\nexport function sign(a) {}\n',
    [JS]: "test('converts', () => {\n  expect(convertText(body)).toBe(4);\n});\ntest('signs', () => {\n  expect(sign(1)).toBe(2);\n});\n",
  };
  const findings = await diffFindings(before, {
    'src/calc.js': 'export function sign(a, header) {}\n',
    [JS]: "test('signs', () => {\n  expect(sign(1)).toBe(2);\n  expect(header[body]).toBe(7);\n});\n",
  });
  expect(findings.map(({ message }) => message)).toEqual([
    'test "converts" is gone, along with `convertText`',
  ]);
});

test('a stand-in with the lost test’s name is told by its place', async () => {
  const suite = (name, input) =>
    `describe('${name}', () => {\n  test('sync', () => expect(load(${input})).toBe(7));\n});\n`;
  const [first, second] = [suite('a', 12), suite('b', 12)];
  expect(await diffFindings({ [JS]: first + second }, { [JS]: first })).toMatchObject([
    { message: expect.stringContaining(`its namesake at ${JS}:2`) },
  ]);
});

describe('a test file that began with the marks of a merge conflict', () => {
  const go = (...lines) => ({ [GO]: `package calc\n${lines.join('\n')}\n` });
  const head = (name, n) => `func Test${name}(t *testing.T) {\n\tif Add(${n}, 1) != ${n + 1} {`;
  const TAIL = '\t\tt.Fail()\n\t}\n}';
  const [ours, theirs, retold] = [head('Small', 3), head('Large', 900), head('Small', 5)];
  const conflict = (other) => go('<<<<<<< HEAD', ours, '=======', other, '>>>>>>> main', TAIL);
  table(conflict(theirs), [
    ['keeps the tests of both sides', go(ours, TAIL, theirs, TAIL)],
    ['keeps only ours', go(ours, TAIL), 'question remove'],
    ['keeps only theirs', go(theirs, TAIL), 'question remove'],
  ]);
  table(conflict(retold), [
    ['keeps our version of one test', go(ours, TAIL)],
    ['keeps their version of it', go(retold, TAIL)],
    ['keeps neither', go(), 'fatal remove'],
  ]);
  table(conflict(head('Tiny', 5)), [['keeps our name and their numbers', go(retold, TAIL)]]);
});

describe('a test returns early in one variant', () => {
  const testing = (guard, around = (code) => code) => ({
    [JS]: around(`test('it', () => {\n  ${guard}\n  expect(send('a')).toBe(500);\n});\n`),
  });
  const inBoth = (code) => `for (const protocol of ['h1', 'h2']) {\n${code}}\n`;
  const GUARD = "if (protocol === 'h2') return;";
  table(testing(''), [
    ['that is new', testing(GUARD, inBoth), 'question remove'],
    ['that it chooses itself', testing(`const protocol = 'h2';\n  ${GUARD}`), 'fatal remove'],
  ]);
  table(testing('use(protocol);', inBoth), [['that it had', testing(GUARD, inBoth), 'fatal remove']]);
});

test('a changed assertion is shown beside the likest new one, from where they differ', async () => {
  const long = (last) => `expect(parse(${"'some words', ".repeat(6)}${last})).toBe(1);`;
  const testing = (...lines) => ({ [JS]: `test('it', () => {\n  ${lines.join('\n  ')}\n});\n` });
  const findings = await diffFindings(testing(long(7)), testing('expect(size()).toBe(2);', long(8)));
  expect(findings).toMatchObject([{ message: expect.stringMatching(/`….*, 7\).*` became `….*, 8\)/) }]);
});

describe('a folder leaves an ignore file', () => {
  const tests = "test('loads', () => {\n  expect(load('./fixtures/unknown')).toBe(4);\n});\n";
  table({ '.eslintignore': '/test/fixtures\n', [JS]: tests }, [
    ['and is no cause for a test to go', { '.eslintignore': null, [JS]: '' }, 'fatal remove'],
  ]);
});

describe('a test has the marks of a conflict as its data', () => {
  const tests =
    "test('it', () => {\n  expect(read(`\n<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n`)).toBe(1);\n});\n";
  table({ [JS]: tests }, [
    ['and its file is edited', { [JS]: `${tests}test('more', () => expect(n).toBe(2));` }],
  ]);
});

const inJava = (body, header = '') => ({
  [JAVA]: `${header}class CalcTest {\n  @Test void adds() throws Exception {\n    ${body}\n  }\n}\n`,
});

describe('assertions that `assertAll` gathered', () => {
  const [ONE, TWO] = ['assertEquals(3, Calc.add(1, 2))', 'assertTrue(Calc.isEven(4))'];
  table(inJava(`assertAll(() -> ${ONE}, () -> ${TWO});`), [
    ['stand by themselves', inJava(`${ONE}; ${TWO};`)],
    ['but for one', inJava(`${ONE};`), 'fatal hollow'],
    ['are left in closures', inJava(`Runnable a = () -> ${ONE}, b = () -> ${TWO};`), 'question hollow'],
  ]);
});

describe('`assertAll` also ran a helper', () => {
  const CHECK = 'assertEquals(3, Calc.add(1, 2))';
  table(inJava(`assertAll(() -> ${CHECK}, () -> Checks.roundTrips(" 7 "));`), [
    ['which is dropped with it', inJava(`${CHECK};`), 'fatal hollow'],
  ]);
});

describe('JUnit 4’s message, which comes first,', () => {
  const before = (body) => inJava(body, 'import static org.junit.Assert.*;\n');
  const after = (body) => inJava(body, 'import static org.junit.jupiter.api.Assertions.*;\n');
  table(before('assertEquals("to itself", sum, sum); assertEquals("sum", 3, sum);'), [
    ['goes last', after('assertEquals(sum, sum, "to itself"); assertEquals(3, sum, "sum");')],
  ]);
  table(before('assertEquals("sum", 3, sum);'), [
    ['is reworded', before('assertEquals("the total", 3, sum);')],
    ['hides no comparison with itself', before('assertEquals("sum", sum, sum);'), 'fatal hollow'],
  ]);
  table(after('assertEquals("3", sum, why);'), [
    ['is a value in JUnit 5', after('assertEquals("4", sum, why);'), 'note loosen'],
  ]);
});

describe('an abstract method that is named as a test', () => {
  const declaring = (parent, method) => ({ [JAVA]: `abstract class CalcTest ${parent} {\n  ${method}\n}\n` });
  const ABSTRACT = 'public abstract void testAdds();';
  table(declaring('extends TestCase', ABSTRACT), [['is none to lose', declaring('', ABSTRACT)]]);
  table(declaring('', `@Test ${ABSTRACT}`), [
    ['may hand its mark down', declaring('', ABSTRACT), 'fatal remove'],
  ]);
  table(declaring('extends TestCase', 'public void testAdds() { assertEquals(3, Calc.add(1, 2)); }'), [
    ['does not answer for one', declaring('extends TestCase', ABSTRACT), 'fatal remove'],
  ]);
});
