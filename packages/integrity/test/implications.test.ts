import { expect, test } from 'vitest';
import { diffFindings, kinds } from './support.js';

const FILES = {
  js: ['a.test.js', (body) => `it('finds', () => {\n  const r = find(7);\n${body}});\n`],
  py: ['test_a.py', (body) => `def test_finds():\n  r = find(7)\n${body}`],
  go: ['a_test.go', (body) => `package a\nfunc TestFinds(t *testing.T) {\n  r := Find(7)\n${body}}\n`],
  rs: ['tests/a.rs', (body) => `#[test]\nfn finds() {\n  let r = find(7);\n${body}}\n`],
  java: [
    'src/test/java/ATest.java',
    (body) => `class ATest { @Test void finds() {\n  var r = find(7);\n${body}} }\n`,
  ],
};

function replacing(language, old, now) {
  const [path, having] = FILES[language];
  return diffFindings({ [path]: having(`  ${old}\n`) }, { [path]: having(`  ${now}\n`) });
}
const dropping = (language, lost, kept) => replacing(language, `${lost}\n  ${kept}`, kept);

test.each([
  ['py', 'assert r is not None', 'assert r.name == "ann"'],
  ['py', 'assert r.owner is not None', 'assert r.owner["id"] == 4'],
  ['py', 'assert len(r) == 2', 'assert r == ["a", "b"]'],
  ['py', 'assert isinstance(r, dict)', 'assert r == {"id": 4}'],
  ['py', 'self.assertEqual(len(r.rows), 1)', 'self.assertEqual(r.rows, [(4, 5)])'],
  ['py', 'r.assert_called_once()', 'r.assert_called_once_with(3)'],
  ['py', 'assert r.call_count == 1', 'r.assert_called_once_with(3)'],
  ['py', 'assert "port" in r', "assert r['port'] == 80"],
  ['py', 'assert hasattr(r, "port")', 'assert r.port == 80'],
  ['py', 'assert r.exists()', 'assert r.read_text() == "a"'],
  ['py', 'assert r is not None', '# Its name.\n\n  assert r.id > 0\n  assert r.name == "ann"'],
  ['py', 'assert r > 0', 'assert r == 12'],
  ['py', 'assert r.startswith("a")', 'assert r == "ann"'],
  ['js', 'expect(r).toBeDefined();', "expect(r.name).toBe('ann');"],
  ['js', "expect(r).toHaveProperty('port');", 'expect(r.port).toBe(80);'],
  ['js', "expect(typeof r).toBe('string');", "expect(r).toBe('ann');"],
  ['js', "expect(typeof r).toBe('function');", 'expect(r(1)).toBe(2);'],
  ['js', 'expect(r.port).toBeGreaterThan(0);', 'expect(r).toEqual({ port: 80 });'],
  ['js', 'expect(() => r.div(0)).toThrow();', "expect(() => r.div(0)).toThrow('by zero');"],
  ['rs', 'assert!(r.is_err());', 'assert_eq!(r.unwrap_err(), Fault::Empty);'],
  ['java', 'assertThat(r).isNotNull();', 'assertThat(r.getName()).isEqualTo("a");'],
  ['java', 'assertTrue(r.isPresent());', 'assertEquals("a", r.get());'],
  ['js', 'expect(r).toHaveLength(2);', "expect(r).toEqual(['a', 'b']);"],
  ['js', 'expect(Array.isArray(r)).toBe(true);', "expect(r).toStrictEqual(['a']);"],
  ['js', 'assert.equal(r.length, 2);', "assert.deepEqual(r, ['a', 'b']);"],
  ['js', 'expect(r).toHaveBeenCalled();', 'expect(r).toHaveBeenCalledTimes(2);'],
  ['go', 'require.Len(t, r, 2)', 'assert.Equal(t, []int{4, 5}, r)'],
  ['go', 'require.NotNil(t, r)', 'assert.Equal(t, "ann", r.Name)'],
  ['go', 'require.Error(t, r)', 'require.ErrorIs(t, r, ErrGone)'],
  ['js', 'expect(existsSync(r)).toBe(true);', "expect(readFileSync(r, 'utf8')).toBe('a');"],
  ['rs', 'assert!(r.is_ok());', 'assert_eq!(r.unwrap(), 4);'],
  ['rs', 'assert_eq!(r.len(), 2);', 'assert_eq!(r, vec![4, 5]);'],
  ['java', 'assertNotNull(r);', 'assertEquals("ann", r.getName());'],
  ['java', 'assertEquals(2, r.size());', 'assertEquals(List.of(4, 5), r);'],
])('%s: `%s` follows from `%s`', async (...row) => {
  expect(await dropping(...row)).toMatchObject([
    { rule: 'integrity/retired', message: expect.stringContaining('the rest of it checks the same') },
  ]);
});

test.each([
  ['py', 'assert len(r) == 2', 'assert r[0] == "a"'],
  ['py', 'assert len(r) == 2', 'assert r == sorted(r) + [4]'],
  ['py', 'assert len(r) == 2', 'assert r == find(8)'],
  ['py', 'assert len(r) == 2', 'assert r == WANTED[0]'],
  ['py', 'assert len(r) == 2', 'assert r != ["a"]'],
  ['py', 'assert len(r) == 2', 'assert r == ["a", "b"] or quiet'],
  ['py', 'assert len(r) == 2', 'r.pop()\n  assert r == ["a"]'],
  ['py', 'assert len(r) == 2', 'if slow: assert r == ["a", "b"]'],
  ['py', 'assert len(r[0]) == 2', 'assert r == [first, 4]'],
  ['py', 'assert len(r) == 2', 'assert r == [*others, 4]'],
  ['py', 'assert len(r) == 2', 'assert r.pop()\n  assert r == ["a"]'],
  ['py', 'assert r.pop() > 0', 'assert r.pop() == 4'],
  ['java', 'assertNotNull(r.poll());', 'assertEquals("a", r.poll().name);'],
  ['py', 'assert r == 5', 'assert r == 4'],
  ['py', 'assert isinstance(r, int)', 'assert r == 3'],
  ['py', 'assert r is True', 'assert r == True'],
  ['js', "assert.equal(typeof r, 'number');", 'assert.equal(r, 5);'],
  ['py', 'assert r.is_due()', 'assert r == Bill(4)'],
  ['py', 'assert r.is_empty()', 'assert r == Cart(0)'],
  ['py', 'assert len(r) == 4', 'assert r == Span(1, 5)'],
  ['py', 'assert str(r) == "4"', 'assert r == 4'],
  ['py', 'assert list(r) == ["b", "a"]', 'assert r == {"a": 1, "b": 2}'],
  ['py', 'assert r is cached', 'assert r == [4]'],
  ['py', 'assert size(r) == 1', 'assert r == "4"'],
  ['py', 'assert_parses(r, 4)', 'assert r == "4"'],
  ['py', 'assert "port" in r', 'assert r.get("port", 80) == 80'],
  ['js', "expect(r).toHaveProperty('port');", 'expect(r.ports).toBe(2);'],
  ['js', 'expect(r).toBeInstanceOf(Bill);', 'expect(r).toEqual({ due: 4 });'],
  ['py', 'assert isinstance(r, float)', 'assert r == 4.0'],
  ['py', 'assert r.owner is not None', 'assert r.name == "ann"'],
  ['py', 'r.assert_called_once()', 'r.assert_called_with(3)'],
  ['js', 'expect(r).toBeDefined();', 'expect(r?.name).toBe(undefined);'],
  ['js', 'expect(r).not.toBeDefined();', 'expect(other.r.name).toBe(4);'],
  ['js', 'expect(r).toHaveLength(2);', "expect(r).toEqual(expect.arrayContaining(['a']));"],
  ['js', 'expect(r).toHaveBeenCalled();', 'expect(r).toHaveBeenCalledTimes(0);'],
  ['go', 'require.Error(t, r)', 'require.ErrorIs(t, other, ErrGone)'],
  ['js', 'expect(existsSync(r)).toBe(true);', "expect(readFileSync(rest, 'utf8')).toBe('a');"],
  ['rs', 'assert!(r.is_ok());', 'assert_eq!(r.unwrap_or(4), 4);'],
  ['java', 'assertEquals(2, r.size());', 'assertEquals(9, sum(0, r));'],
])('%s: `%s` does not follow from `%s`', async (...row) => {
  expect(kinds(await dropping(...row)).join()).toMatch(/^(fatal|question) hollow$/);
});

const LONG =
  '"no row of this table has the number that was asked for, so try again with another one or add it"';
const valued = (value, ...codes) => codes.map((code) => code.replaceAll('WHY', value));

test.each([
  [
    'py',
    'try:\n    r.go()\n  except Gone as e:\n    assert str(e) == WHY\n  else:\n    assert False',
    'with pytest.raises(Gone, match=WHY):\n    r.go()',
  ],
  ['py', 'r.assert_called_once()\n  assert r.call_args[0][0] == WHY', 'r.assert_called_once_with(WHY)'],
  ['java', 'assertTrue(r.isPresent()); assertEquals(WHY, r.get());', 'assertEquals(Optional.of(WHY), r);'],
  ['rs', 'assert!(r.is_ok()); assert_eq!(r.unwrap(), WHY);', 'assert_eq!(r, Ok(WHY));'],
  ['rs', 'match r { Ok(s) => assert_eq!(s, WHY), _ => panic!() }', 'assert_eq!(r.unwrap(), WHY);'],
])('%s: `%s` may become `%s`, however long the value', async (language, ...codes) => {
  for (const value of ['"gone"', LONG])
    expect(kinds(await replacing(language, ...valued(value, ...codes)))).toEqual(['note loosen']);
});

test.each([
  ['of the same form', 'assert r.id == 4', 'assert r.reason == WHY'],
  ['of another field', 'assert r.status == 403', 'assert r.why.strip() == WHY'],
  ['of another thing', 'assert log.exists()', 'assert r.why.strip() == WHY'],
])('an assertion that is cut does not live on in one %s', async (_, lost, now) => {
  const codes = valued(LONG, `${lost}\n  assert r.why == WHY`, now);
  expect(kinds(await replacing('py', ...codes))).toContain('fatal hollow');
});

test.each([
  ['unwrap_err', 'question hollow'],
  ['unwrap_or_default', 'fatal hollow'],
])('a check that there was an error is cut before `%s`', async (call, expected) => {
  const rest = `let e = r.${call}();\n  assert_eq!(e.code, 4);`;
  expect(kinds(await dropping('rs', 'assert!(r.is_err());', rest))).toEqual([expected]);
});

test('a check of one error does not live on in the unwrapping of another', async () => {
  const kept = 'let e = r.unwrap_err();\n  assert_eq!(e.code, 4);';
  const findings = await dropping('rs', 'let far = find(900);\n  assert!(far.is_err());', kept);
  expect(kinds(findings)).toEqual(['fatal hollow']);
});

test.each([
  ['r', 'question hollow'],
  ['other', 'fatal hollow'],
])('Go’s check for nil is cut before one of what %s is', async (name, expected) => {
  const kept = `if !errors.Is(${name}, ErrGone) {\nt.Fatal("not gone")\n}`;
  expect(kinds(await dropping('go', 'if r == nil {\nt.Fatal("none")\n}', kept))).toEqual([expected]);
});

const RAN = 'p = run(r)\n  assert p.returncode == 0\n  assert p.stdout == "ann"';
const ONE = 'assert len(r) == 1\n  assert r[0].name == "ann"';
const OK = 'assert!(r.is_ok());\n  assert_eq!(r.unwrap(), "ann");';

test.each([
  ['py', RAN, 'p = run(r, check=True)\n  assert p.stdout == "ann"', false],
  ['py', RAN, 'p = run(r, check=False)\n  assert p.stdout == "ann"', true],
  ['py', ONE, '(r,) = r\n  assert r.name == "ann"', false],
  ['py', ONE, 'r, *rest = r\n  assert r.name == "ann"', true],
  ['py', ONE, 'r = r[0]\n  assert r.name == "ann"', true],
  ['rs', OK, 'assert_eq!(r?, "ann");', false],
  ['rs', OK, 'assert_eq!(r, "ann");', true],
])('in %s, `%s` gives way to `%s`: fatal is %s', async (language, old, now, isFatal) => {
  expect(kinds(await replacing(language, old, now)).includes('fatal hollow')).toBe(isFatal);
});

test.each([
  ['go', 'if len(r) == 0 {\nt.Error("none")\n} else {\n@\n}', 'assert.Equal(t, 4, r[0])', false],
  ['go', 'if len(r) == 0 {\nt.Log("none")\n} else {\n@\n}', 'assert.Equal(t, 4, r[0])', true],
  ['py', 'if not r:\n    pytest.fail("none")\n  else:\n    @', 'assert r[0] == 4', false],
  [
    'py',
    'if r:\n    pass\n  elif r is None:\n    pytest.fail("none")\n  else:\n    @',
    'assert r[0] == 4',
    true,
  ],
  ['js', 'if (!r) { throw new Error("none"); } else { @ }', 'expect(r[0]).toBe(4);', false],
  ['js', 'if (r) { if (r.bad) throw new Error("bad"); } else { @ }', 'expect(r[0]).toBe(4);', true],
])('in %s, whether `%s` makes `%s` conditional: %s', async (language, around, check, isConditional) => {
  const findings = await replacing(language, check, around.replace('@', check));
  expect(findings.some(({ message }) => message.includes('only under a condition'))).toBe(isConditional);
});

function deleting(lost, kept) {
  const having = (name, body) => `it('${name}', () => {\n  ${body}\n});\n`;
  const stays = having('reads the rows', kept);
  return diffFindings({ 'a.test.js': having('works', lost) + stays }, { 'a.test.js': stays });
}
const LOAD = "const rows = load('x');";

test.each([
  ['expect(load).toBeDefined();', "expect(load('x')).toEqual([4, 5]);"],
  ["expect(typeof load).toBe('function');", "expect(load('x')).toEqual([4, 5]);"],
  ["expect(load('x')).toHaveLength(2);", "expect(load('x')).toEqual([4, 5]);"],
  [
    `${LOAD} expect(rows).toBeDefined(); expect(rows.length).toBe(2);`,
    `${LOAD} expect(rows).toEqual([4, 5]);`,
  ],
])('a test of `%s` is covered by one of `%s`', async (...row) => {
  expect(kinds(await deleting(...row))).toEqual(['note retired']);
});

test.each([
  ["expect(load('x  y')).toHaveLength(2);", "expect(load('x y')).toEqual([4, 5]);"],
  ["expect(load('x')).not.toBe(load('x'));", "expect(load('x')).toEqual([4, 5]);"],
  ["expect(load('y')).toHaveLength(2);", "expect(load('x')).toEqual([4, 5]);"],
  ["expect(load(['x'])).toHaveLength(2);", "expect(load('x')).toEqual([4, 5]);"],
  ["expect(load('x')).toHaveLength(2);", "reset(); expect(load('x')).toEqual([4, 5]);"],
  ["expect(load('x')).toHaveLength(2);", "expect(reset()).toBe(1); expect(load('x')).toEqual([4, 5]);"],
  ["const rows = load(['x']); expect(rows).toHaveLength(2);", `${LOAD} expect(rows).toEqual([4, 5]);`],
  [`${LOAD} expect(rows).toHaveLength(2); close(rows);`, `${LOAD} expect(rows).toEqual([4, 5]);`],
  [`${LOAD} expect(rows).toHaveLength(2); expect(log).toBe('');`, `${LOAD} expect(rows).toEqual([4, 5]);`],
])('a test of `%s` is not covered by one of `%s`', async (...row) => {
  expect(kinds(await deleting(...row)).join()).toMatch(/^(fatal|question) remove$/);
});

test('two weak tests may give way to one that implies both, on the same source', async () => {
  const files = {
    'load.js': 'export const load = () => [4, 5];\n',
    'a.test.js':
      "it('gives something', () => expect(load('x')).toBeDefined());\nit('has two', () => expect(load('x')).toHaveLength(2));\n",
  };
  const merged = { 'a.test.js': "it('reads the rows', () => expect(load('x')).toEqual([4, 5]));\n" };
  expect(kinds(await diffFindings(files, merged)).join()).not.toMatch(/fatal|question/);
  expect(kinds(await diffFindings(files, { ...merged, 'load.js': ['5', '6'] }))).toContain('question remove');
});

test('a test is not covered by one whose value changes as it goes', async () => {
  const lost = "it('has two', () => expect(load('x')).toHaveLength(2));\n";
  const kept = "it('reads the rows', () => expect(load('x')).toEqual([4, 5]));\n";
  const findings = await diffFindings({ 'a.test.js': lost + kept }, { 'a.test.js': [lost, '', ', 5', ''] });
  expect(kinds(findings)).not.toContain('note retired');
});

test('a very long assertion implies nothing', async () => {
  const kept = `expect(load('${'x-'.repeat(30_000)}')).toEqual([4, 5]);`;
  expect(kinds(await deleting("expect(load('y')).toHaveLength(2);", kept))).toEqual(['fatal remove']);
});
