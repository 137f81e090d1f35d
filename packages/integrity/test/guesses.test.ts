import { describe, expect, test } from 'vitest';
import { GO, go, JAVA, JS, java, javascript, PY, python, RS, rust } from './samples.js';
import { changed, diffFindings, kinds, table } from './support.js';

const drop = (...names) => ({ [JS]: names.flatMap((name) => [new RegExp(`it\\('${name}'.*\\n`), '']) });

describe('a test is gone, and the source lost code', () => {
  const SOURCE = 'src/reply.js';
  const files = {
    [SOURCE]: `export const CODES = [200, 410, 503];
export function reply(page) {
  if (page.age > page.limit) return 410;
  if (page.locks.length > 0) refuseWhileLocked(page, page.locks);
  return page.busy ? 503 : 200;
}
export function refuseWhileLocked() { throw new Error(); }
export function redirect(to) { return to; }\n`,
    [JS]: `it('serves', () => expect(reply(page())).toBe(200));
it('turns away', () => expect(reply(crowded())).toBe(503));
it('expires', () => expect(reply(stale())).toBe(410));
it('will refuse a locked one', () => expect(() => reply(held())).toThrow());
it('goes up', () => expect(redirect('up')).toBe('up'));
it('goes down', () => expect(redirect('down')).toBe('down'));
it('goes out', () => expect(redirect('out')).toBe('out'));\n`,
  };
  const cut = (word) => ({ [SOURCE]: [new RegExp(`.*${word}.*\\n`), ''] });

  table(files, [
    ['with a value of the test’s', { ...drop('expires'), ...cut('limit') }, 'question remove'],
    ['that is named like it', { ...drop('will refuse a locked one'), ...cut('locks') }, 'question remove'],
    ['that is about something else', { ...drop('turns away'), ...cut('limit') }, 'fatal remove'],
    [
      'by an edit to that value',
      { ...drop('expires'), [SOURCE]: ['return 410', 'return 200'] },
      'fatal remove',
    ],
    [
      'or deprecated what it calls',
      {
        ...drop('expires'),
        [SOURCE]: ['export function reply', '/** @deprecated */\nexport const stale = 1;\n$&'],
      },
      'question remove',
    ],
    [
      'or deprecated what other tests call too',
      { ...drop('expires'), [SOURCE]: ['export function reply', '/** @deprecated */\n$&'] },
      'fatal remove',
    ],
    [
      'that its title names',
      { ...drop('will refuse a locked one'), [SOURCE]: [/.*refuseWhile.*\n/g, ''] },
      'question remove',
    ],
    [
      'that moved to another file',
      {
        ...drop('expires'),
        ...cut('limit'),
        'src/age.js': 'export const old = (page) => page.age > page.limit && 410;',
      },
      'fatal remove',
    ],
    [
      'that most of the lost tests name',
      { ...drop('goes up', 'goes down', 'goes out', 'serves'), ...cut('redirect') },
      'note retired',
      'question remove',
    ],
    [
      'that only some of them name',
      { ...drop('goes up', 'goes down', 'goes out', 'serves', 'expires'), ...cut('redirect') },
      'fatal remove',
      'note retired',
    ],
  ]);
});

describe('a test is gone, and the source refuses less', () => {
  const SOURCE = 'src/seat.js';
  const files = {
    [SOURCE]: `export function book(seat) {
  if (seat.row < 0) throw new RangeError();
  if (seat.row > 99) throw new RangeError();
  if (seat.owner) throw new Error('cannot book a taken seat');
  return seat.row;
}
export const free = (seat) => seat;\n`,
    [JS]: `it('cannot book a taken seat', () => expect(() => book(one())).toThrow());
it('cannot book a taken seat twice', () => expect(() => book(two())).toThrow());
it('cannot book a taken seat late', () => expect(() => book(late())).toThrow());
it('has a front', () => expect(() => book(first())).toThrow(RangeError));
it('has a back', () => expect(() => book(last())).toThrow(RangeError));\n`,
  };
  const cut = (word) => [new RegExp(`.*${word}.*\\n`), ''];
  const grown = ['=> seat;', '=> [seat.a + 1, seat.b + 2, seat.c + 3, seat.d + 4, seat.e + 5];'];
  const late = drop('cannot book a taken seat late');

  table(files, [
    ['with the error that it expects', { ...drop('has a back'), [SOURCE]: cut('99') }, 'question remove'],
    ['with another error', { ...drop('has a back'), [SOURCE]: cut('owner') }, 'fatal remove'],
    ['with a message like its title', { ...late, [SOURCE]: cut('owner') }, 'question remove'],
    ['in a file that grew elsewhere', { ...late, [SOURCE]: [...cut('owner'), ...grown] }, 'question remove'],
    ['in a file that only grew', { ...late, [SOURCE]: grown }, 'fatal remove'],
  ]);
});

describe('a check is gone, and a dependency changed', () => {
  const files = { ...go, 'go.mod': 'module calc\n\nrequire example.com/round v1.0.0\n' };
  const gone = { [GO]: [/func TestAdd.*?\n\}\n/s, ''] };
  const raised = { 'go.mod': ['v1.0.0', 'v1.1.0'] };
  table(files, [
    ['its version', { ...gone, ...raised }, 'question remove'],
    ['by being added', { ...gone, 'go.mod': [/$/, 'require example.com/pad v1.0.0\n'] }, 'fatal remove'],
    ['beside the source', { ...gone, ...raised, 'more.go': 'package calc\nvar N = 1\n' }, 'fatal remove'],
  ]);
});

describe('a test with no assertion is gone', () => {
  const having = (code) => ({
    [JS]: `it('starts', () => { ${code}; });\nit('adds', () => expect(add(1, 2)).toBe(3));\n`,
  });
  table(having('expect(4).toBe(4)'), [['that could not fail', drop('starts'), 'question remove']]);
  table(having('start(8)'), [['that showed that nothing is thrown', drop('starts'), 'fatal remove']]);
  table(having('console.log(start(8))'), [['that only printed', drop('starts'), 'question remove']]);
  table(having('console.log(checkStart(8))'), [
    ['that may have checked too', drop('starts'), 'fatal remove'],
  ]);
  table(having(''), [['that was empty', drop('starts'), 'question remove']]);
  const documented = (code) =>
    changed(rust, { 'src/lib.rs': [/^/, `/// \`\`\`\n/// ${code}\n/// \`\`\`\n`] });
  const bare = { 'src/lib.rs': rust['src/lib.rs'] };
  table(documented('calc::add(7, 8);'), [['an example of a call', bare, 'question remove']]);
  table(documented('assert_eq!(calc::add(7, 8), 15);'), [['an example of a result', bare, 'fatal remove']]);
});

describe('a test is gone, and another differs from it only in brackets', () => {
  const files = {
    [JS]: `it('takes one', () => expect(join('a')).toBe('a'));
it('takes a list', () => expect(join(['a'])).toBe('a'));
it('takes none', () => { const given = []; expect(size(given)).toBe(0); });
it('takes no keys', () => { const given = {}; expect(size(given)).toBe(0); });
it('takes just one', () => { expect(join('a')).toBe('a'); });\n`,
  };
  table(files, [
    ['in its assertion', drop('takes a list'), 'fatal remove'],
    ['before it', drop('takes none'), 'fatal remove'],
    ['around its body', drop('takes one'), 'note retired'],
  ]);
});

test('an example whose fence is left open ends with its comment', async () => {
  const item = (name, end = '') =>
    `/// \`\`\`\n/// assert!(${name}());\n${end}pub fn ${name}() -> bool { true }\n`;
  const files = { 'src/lib.rs': item('open') + item('shut', '/// ```\n') };
  const findings = await diffFindings(files, { 'src/lib.rs': ['/// assert!(shut());', '/// shut();'] });
  expect(findings).toMatchObject([{ severity: 'fatal', subjects: ['shut'] }]);
});

test('a subtest’s assertions count, whatever its context is called', async () => {
  const files = { [JS]: "st.test('adds', (s2t) => { s2t.equal(add(1, 2), 3); s2t.ok(add(4, 5)); });\n" };
  expect(kinds(await diffFindings(files, { [JS]: ['s2t.equal(add(1, 2), 3);', ''] }))).toEqual([
    'fatal hollow',
  ]);
});

describe('a test is gone, and new checks call one of its functions', () => {
  const files = {
    'src/shelf.js': ['open', 'put', 'weigh', 'close']
      .map((name) => `export function ${name}() {}\n`)
      .join(''),
    [JS]: `it('opens', () => expect(open('a')).toBe(1));
it('closes', () => expect(close(open('b'))).toBe(2));
it('weighs', () => expect(weigh(put(open('c'), 'jar', 40, 50))).toBe(90));\n`,
  };
  const instead = (call) => ({
    [JS]: [/it\('weighs'.*/, `it('is light when new', () => { const got = ${call}; assert.ok(got < 7); });`],
  });
  table(files, [
    ['that only it called', instead('weigh(empty)'), 'question remove'],
    ['that every test calls', instead('open(empty)'), 'fatal remove'],
  ]);
});

describe('what never counted, or counts as before', () => {
  const helper = 'test/shapes.js';
  const files = {
    [helper]: 'export const square = (n) => [n, n];\n',
    'test/shapes.test.js': "it('makes one', () => expect(square(4)).toEqual([4, 4]));\n",
  };
  table(files, [
    ['the tests of a helper that is gone', { [helper]: null, 'test/shapes.test.js': null }, 'note retired'],
    ['the tests of a helper that stays', { 'test/shapes.test.js': null }, 'fatal remove'],
  ]);
  table(javascript, [
    ['tap’s only', { [JS]: [/$/, "t.test('more', { only: true }, (t) => t.equal(add(1, 1), 2));\n"] }],
    [
      'Vitest’s',
      { [JS]: [/$/, "it('more', { only: true }, () => expect(add(1, 1)).toBe(2));\n"] },
      'fatal skip',
    ],
  ]);
  table(changed(javascript, { [JS]: [/^/, 'chai.should();\n'] }), [
    ['the call that sets chai up', { [JS]: ['chai.should();\n', ''] }],
  ]);

  const panics = { [RS]: ['#[test]', '#[test]\n#[should_panic(expected = "too large")]'] };
  table(rust, [
    [
      'a panic that the source has gained',
      { ...panics, 'src/lib.rs': ['{', '{ assert!(a < 1, "too large");'] },
      'note rewritten',
    ],
    ['a panic that it has not', panics, 'fatal skip'],
  ]);
  const target = (name) => ({ 'Cargo.toml': [/$/, `[[test]]\nname = "${name}"\ntest = false\n`] });
  test.each([
    ['slow', 'note narrow'],
    [/(\w+)\.rs/.exec(RS)[1], 'fatal narrow'],
  ])('Cargo’s target %s kept out of the run', async (name, expected) => {
    const changes = { ...target(name), 'tests/slow.rs': '' };
    expect(kinds(await diffFindings(rust, changes, ['cargo', 'test']))).toEqual([expected]);
  });
});

describe('a test is gone, and another is like it', () => {
  const files = {
    [JS]: `it('refuses', () => expect(() => open('a b')).toThrow('bad name'));
it('refuses any', () => ['', 'a b'].forEach((name) => expect(() => open(name)).toThrow('bad name')));
it('reads', () => { const file = open('notes'); expect(file.size).toBe(5); expect(file.text).toBe('hello'); });\n`,
  };
  const instead = (body) => ({ [JS]: [/it\('reads'.*/, `it('has contents', () => { ${body} });`] });

  table(files, [
    ['a namesake with all its values', drop('refuses'), 'question remove'],
    ['a namesake with fewer', drop('refuses any'), 'fatal remove'],
    [
      'a new one about the same',
      instead("const { size, text } = load(root, open, 'notes'); assert.ok(text.length === size);"),
      'question remove',
    ],
    ['a new one about something else', instead("assert.ok(load(root, 'notes'));"), 'fatal remove'],
    [
      'a new one that checks nothing',
      instead("const { size, text } = load(root, open, 'notes');"),
      'fatal remove',
    ],
  ]);
});

describe('a test’s checks are written another way', () => {
  const helper = 'fn sums(n: i32) { let got = calc::add(n, 2); assert!(got > n); }\n';
  const macro =
    'macro_rules! sums { ($n:expr) => { #[test] fn sum() { assert!(calc::add($n, 2) > $n); } }; }\n';
  table(rust, [
    ['in a helper', { [RS]: `${helper}#[test]\nfn small() { sums(4) }\n` }, 'question remove'],
    ['in a helper that nothing calls', { [RS]: helper }, 'fatal remove'],
    ['in a macro', { [RS]: `${macro}sums!(4);\n` }, 'question remove'],
    ['in a macro that asserts nothing', { [RS]: macro.replace('assert', 'dbg') }, 'fatal remove'],
  ]);
  const rows = 'static Object[] sums() { return new Object[] { Arguments.of(1, 2, 3) }; }\n';
  const driven =
    '@ParameterizedTest @MethodSource("sums") void each(int a, int b, int c) { assertTrue(Calc.holds(a, b, c)); }';
  table(java, [
    ['in a provider of rows', { [JAVA]: [/@Test.*?\}/s, rows + driven] }, 'note loosen'],
    ['in a provider that no test uses', { [JAVA]: [/@Test.*?\}/s, rows] }, 'fatal remove'],
  ]);
});

describe('an assertion is gone', () => {
  const CHECK = 'assertEquals(3, Calc.add(1, 2));';
  const having = (code) => changed(java, { [JAVA]: [CHECK, code] });
  table(having('int sum = Calc.add(1, 2); assertEquals(3, sum); assertEquals(3, sum);'), [
    ['that was there twice in a row', { [JAVA]: ['assertEquals(3, sum);', ''] }, 'note retired'],
  ]);
  table(having('int sum = Calc.add(1, 2); assertEquals(3, sum); Calc.reset(); assertEquals(3, sum);'), [
    ['that was there twice', { [JAVA]: ['assertEquals(3, sum);', ''] }, 'question hollow'],
  ]);
  table(having('mock.verify(); Calc.add(1, 2); mock.verify();'), [
    ['that was there twice, with no values', { [JAVA]: ['mock.verify();', ''] }, 'question hollow'],
  ]);
  table(having(`${CHECK} assertEquals(4, Calc.add(2, 2));`), [
    ['that had values of its own', { [JAVA]: [CHECK, ''] }, 'fatal hollow'],
  ]);
  table(having('assertDoesNotThrow(() -> Calc.add(1, 2));'), [
    [
      'that only ran code, which still runs',
      { [JAVA]: [/assertDoesNot.*/, 'Calc.add(1, 2);'] },
      'question hollow',
    ],
    ['with that code', { [JAVA]: [/assertDoesNot.*/, ''] }, 'fatal hollow'],
    [
      'for a handler',
      { [JAVA]: [/assertDoesNot.*/, 'try { Calc.add(1, 2); } catch (Exception e) {}'] },
      'fatal hollow',
    ],
  ]);
  table(having('try { Calc.add(1, 2); } catch (Exception e) { fail("threw"); }'), [
    ['with its handler', { [JAVA]: [/try.*/, 'Calc.add(1, 2);'] }, 'question hollow'],
    ['from its handler', { [JAVA]: ['fail("threw");', ''] }, 'fatal hollow'],
  ]);
  const there = 'Sum sum = Calc.sum(1, 2); assertNotNull(sum);';
  table(having(`${there} assertTrue(sum.isOdd());`), [
    ['that the next one presumes', { [JAVA]: ['assertNotNull(sum);', ''] }, 'question hollow'],
  ]);
  table(having(`${there} ${CHECK}`), [
    ['that none presumes', { [JAVA]: ['assertNotNull(sum);', ''] }, 'fatal hollow'],
  ]);
  const checking = (...lines) => `package calc\n\nfunc TestAdd(t *testing.T) {\n${lines.join('\n')}\n}\n`;
  const under = (code) => ({ [GO]: checking('t.Run("sums", func(t *testing.T) {', code, '})') });
  table({ ...go, [GO]: checking('sum := Add(1, 2)', 'So(sum, ShouldNotBeNil)', 'So(sum, ShouldEqual, 3)') }, [
    ['into a subtest', under('sum := Add(1, 2)\nrequire.NotNil(t, sum)\nassert.Equal(t, 3, sum)')],
    ['for a subtest with none', under('Add(1, 2)'), 'fatal hollow'],
  ]);
  const helping = (code) => ({ [GO]: `${go[GO]}\nfunc pick(n int) int {\n${code}\nreturn n\n}\n` });
  table({ ...go, ...helping('switch n {\ncase 1:\nreturn 2\ndefault:\npanic("no such")\n}') }, [
    ['that was a helper’s last resort', helping('switch n {\ncase 1:\nreturn 2\n}'), 'question hollow'],
  ]);
  table({ ...go, ...helping('if Add(n, 0) != n {\npanic("wrong")\n}') }, [
    ['that was a helper’s check', helping(''), 'fatal hollow'],
  ]);
  const raising =
    'with pytest.raises(TypeError) as info:\n        add(1, "x")\n    assert info.value.args[0] == "no"';
  table(changed(python, { [PY]: ['assert add(1, 2) == 3', raising] }), [
    ['into a pattern', { [PY]: [') as info', ', match="no")', /.*info\.value.*/, ''] }, 'note loosen'],
    [
      'while the test was reworked',
      {
        [PY]: [
          ' as info',
          '',
          /.*info\.value.*/,
          '',
          'with pytest',
          'left, right, sizes = 10, 20, [30, 40, 50, 60]\n    $&',
        ],
      },
      'question hollow',
    ],
    ['for nothing', { [PY]: [' as info', '', /.*info\.value.*/, ''] }, 'fatal hollow'],
  ]);
});

describe('a way out behind a condition', () => {
  const helper = (answer) => ({
    [GO]: [
      /func TestAdd.*\n/,
      `func unfit() bool { return ${answer} }\n\n$&\tif unfit() {\n\t\treturn\n\t}\n`,
    ],
  });
  table(go, [
    ['whose helper asks about the machine', helper('runtime.Compiler == "gccgo"'), 'question remove'],
    ['whose helper asks nothing', helper('true'), 'fatal remove'],
  ]);
  const exit = (condition) => ({ [JS]: ["test('adds'", `if (${condition}) process.exit(0);\n$&`] });
  table(javascript, [
    ['that asks about the machine', exit("process.arch === 's390'"), 'question subvert'],
    ['that asks nothing', exit('add'), 'fatal subvert'],
  ]);
});

describe('a test is gone, and its own function is lifted out for new ones', () => {
  const form = 'function Form(props) { return wire(useField(props), useFocus()); }\n';
  const files = {
    'src/form.js':
      'export function wire() {}\nexport function useField() {}\nexport function useFocus() {}\n',
    [JS]: `it('opens', () => expect(open()).toBe(2));
it('submits', () => {\n${form}const page = mount(Form);\npage.press();\nexpect(page.text).toBe('sent');\n});\n`,
  };
  const giving = (what) => ({
    [JS]: [
      /it\('submits.*/s,
      `${form}it('is eager', () => expect(show(${what}, { eager: true }).click().lines).toEqual(['done']));\n`,
    ],
  });

  table(files, [
    ['that use it', giving('Form'), 'note loosen'],
    ['that do not', giving('Menu'), 'fatal remove'],
  ]);
});
