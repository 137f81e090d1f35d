import { expect, test } from 'vitest';
import { needs } from '#testing';
import { failureText } from '../../report/src/index.js';
import { about, project, testFile } from './support.js';

const check = (files, command, rest = {}) => project(files, { gate: { command, ...rest } }).check();
const told = (gate) => failureText({ gates: [gate], loosened: [] }, { command: 'gb' });
const NODE = ['node', '--test'];
const PYTHONS = [[['pytest', '-v']], [['python3', '-m', 'unittest']]];
const python = (body) => ({
  'calc.py': `import os, time\ndef wait():\n    ${body}\n`,
  'test_calc.py': `import unittest, calc
class T(unittest.TestCase):
    def test_fine(self): pass
    def test_waits(self): calc.wait()
`,
});
const go = (body) => ({
  'go.mod': 'module c\n\ngo 1.19\n',
  'c_test.go': `package c\nimport "testing"\nfunc TestFine(t *testing.T) {}\nfunc TestIt(t *testing.T) {\n${body}\n}\n`,
});
const CARGO = ['cargo', 'test', '--offline'];
const rust = (body, assertion = 'c::get();') => ({
  '.gitignore': 'harness/evidence\ntarget\nCargo.lock\n',
  'Cargo.toml': '[package]\nname = "c"\nversion = "1.0.0"\nedition = "2021"\n',
  'src/lib.rs': `pub fn get() -> Vec<i32> {\n${body}\n}\n`,
  'tests/t.rs': `#[test] fn fine() {}\n#[test] fn gets() { ${assertion} }\n`,
});

test('a failure of another cause, or in another file, is shown however many come before it', async () => {
  const sums = (count) => `for (let n = 1; n <= ${count}; n++) test('sum ' + n, () => assert.equal(n, 0));`;
  const files = {
    'a.test.js': testFile(`${sums(30)}\ntest('last', () => nope);`),
    'b.test.js': testFile(sums(1)),
  };
  const text = told(await check(files, NODE));
  expect(text).toContain('nope is not defined');
  expect(text).toContain('b.test.js:4: "sum 1" failed');
  expect(text).toMatch(/and \d+ more like this/);
});

test.for(["strictEqual(text('WRONG'), text('GOOD'))", "fail(text('WRONG') + ' == ' + text('GOOD'))"])(
  '%s shows two long values where they differ',
  async (call) => {
    const body = `const text = (word) => 'lorem '.repeat(1500) + word + ' dolor'.repeat(99);
test('long', () => assert.${call});`;
    expect((await check({ 'a.test.js': testFile(body) }, NODE)).findings).toMatchObject([
      { line: 5, message: expect.stringMatching(/lorem WRONG dolor.*\n.*lorem GOOD dolor/) },
    ]);
  },
);

test('a long diff is shown where it differs', async () => {
  const body = `test('rows', () => assert.fail('rows differ\\n' + '  same\\n'.repeat(40) + '- GOOD\\n+ WRONG'));`;
  expect(told(await check({ 'a.test.js': testFile(body) }, NODE))).toMatch(/rows differ.*- GOOD\s+\+ WRONG/s);
});

test.for([
  [
    'two long rows',
    "assert.deepStrictEqual([row(1, 'WRONG'), row(2, 'WRONG')], [row(1, 'GOOD'), row(2, 'GOOD')])",
    /WRONG.*GOOD/s,
  ],
  [
    'a long reason above a long body',
    "assert.fail('why '.repeat(60) + 'CAUSE\\nbody: ' + 'x'.repeat(900))",
    /CAUSE/,
  ],
  [
    'a long reason and a long body that each bear a label',
    "assert.fail('\\nreason: ' + 'why '.repeat(60) + 'CAUSE\\nbody: ' + 'x'.repeat(900))",
    /CAUSE/,
  ],
  [
    'a cause above a list',
    "assert.fail('a\\nb\\nc\\nCAUSE\\n' + 'd\\n'.repeat(7) + ' - key\\n'.repeat(4))",
    /CAUSE/,
  ],
])('what matters in %s is shown', async ([, call, expected]) => {
  const body = `const row = (n, word) => n + ' lorem'.repeat(40) + word + ' dolor'.repeat(40);\ntest('long', () => ${call});`;
  expect(told(await check({ 'a.test.js': testFile(body) }, NODE))).toMatch(expected);
});

test('pytest places a failure while the file system is mocked, and not in a helper of a like name', async (context) => {
  needs(context, 'pytest');
  const files = {
    'base_user_test.py': `${'\n'.repeat(30)}def same(a, b):\n    assert a == b\n`,
    'user_test.py': `import os
from base_user_test import same
def test_it(monkeypatch):
    monkeypatch.setattr(os.path, "isfile", lambda path: next(iter([])))
    same(1, 2)\n`,
  };
  expect((await check(files, ['pytest'])).findings).toMatchObject([{ path: 'user_test.py', line: 5 }]);
});

test('a secret is masked before a long value is cut through it', async () => {
  const body = `const text = (word) => 'lorem '.repeat(200) + 'gh' + 'p_' + 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6' + ' '.repeat(30) + word;
test('long', () => assert.strictEqual(text('WRONG'), text('GOOD')));`;
  const text = told(await check({ 'a.test.js': testFile(body) }, NODE));
  expect(text).toContain('WRONG');
  expect(text).not.toContain('yZ7cF0iL');
});

test('a known failure is still listed by the start of its message', async () => {
  const body = `test('long', () => assert.fail('a'.repeat(900) + '1 == ' + 'a'.repeat(900) + '2'));`;
  const failures = [{ gate: 'tests', test: 'long', failure: 'a'.repeat(300) }];
  const files = {
    'a.test.js': testFile(body),
    'harness/adapter/known-failures.yaml': JSON.stringify({ version: 1, failures }),
  };
  expect(about(await check(files, NODE))).toEqual(['command/known-failure: long']);
});

test.for(PYTHONS)('%j names the test that crashes or hangs, and no other', async ([command], context) => {
  needs(context, command[0]);
  for (const [body, timeout, rule] of [
    ['os.kill(os.getpid(), 11)', '60s', 'signal'],
    ['time.sleep(99)', '8s', 'timeout'],
  ]) {
    const gate = await check(python(body), command, { timeout });
    expect(about(gate)).toEqual([`command/${rule}`, 'command/unfinished: T > test_waits']);
    expect(told(gate)).not.toMatch(/test_fine|pluggy\//);
  }
});

test.for(PYTHONS)('%j also names the tests that failed before a crash', async ([command], context) => {
  needs(context, command[0]);
  const files = python('os.kill(os.getpid(), 11)');
  files['test_calc.py'] = files['test_calc.py'].replace('pass', 'self.assertEqual(1, 2)');
  expect(about(await check(files, command))).toEqual([
    'command/signal',
    'command/unfinished: T > test_waits',
    'command/failed: T > test_fine',
  ]);
});

test.for(PYTHONS)('%j places no error in a file that is not there', async ([command], context) => {
  needs(context, command[0]);
  const gate = await check(python('eval(compile("1 / 0", "rule.txt", "eval"))'), command);
  expect(gate.findings).toMatchObject([{ message: expect.stringMatching(/\nat calc.py:3$/) }]);
});

test('node names the file that hangs, and no other', async () => {
  const files = {
    'a.test.js': testFile("test('fine', () => {});"),
    'b.test.js': testFile("test('waits', () => new Promise((done) => setTimeout(done, 99_000)));"),
  };
  const gate = await check(files, NODE, { timeout: '8s' });
  expect(about(gate)).toEqual(['command/timeout', 'command/unfinished: b.test.js']);
  expect(told(gate)).toContain('b.test.js: the tests of this file started, and never finished');
});

test.for(PYTHONS)('%j places an error in the source', async ([command], context) => {
  needs(context, command[0]);
  expect((await check(python('{}[7]'), command)).findings).toMatchObject([
    { path: 'test_calc.py', line: 4, message: expect.stringMatching(/KeyError: 7\nat calc.py:3$/) },
  ]);
  expect(told(await check(python('1 +'), command))).toMatch(/\bcalc.py(:|", line )3/);
});

test('a Go failure is placed at its assertion, among log lines', async (context) => {
  needs(context, 'go');
  const body = 'for i := 0; i < 20; i++ {\nt.Logf("case %d", i)\nif i == 0 { t.Errorf("got 7") }\n}';
  expect((await check(go(body), ['go', 'test'])).findings).toMatchObject([
    { line: 7, message: '"TestIt" failed\nc_test.go:7: got 7' },
  ]);
});

test.for([
  ['t.Errorf("got %v", struct{ Log func(int) int }{func(n int) int { return n }}.Log(7))', 'got 7'],
  ['t.Log("no server")\nprintln("starting")\nt.FailNow()', 'no server'],
])('a Go failure keeps its line and its reason: %s', async ([body, reason], context) => {
  needs(context, 'go');
  expect((await check(go(`println("starting")\n${body}`), ['go', 'test'])).findings).toMatchObject([
    { line: 6, message: expect.stringContaining(reason) },
  ]);
});

test('go test names the test that was running when it was killed', async (context) => {
  needs(context, 'go');
  const files = go('time.Sleep(time.Second); syscall.Kill(os.Getppid(), 9)');
  files['c_test.go'] = files['c_test.go'].replace('"testing"', '("os"; "syscall"; "testing"; "time")');
  expect(about(await check(files, ['go', 'test']))).toContain('command/unfinished: TestIt');
});

test('cargo: long vectors, a panic in the source, and an overflow', async (context) => {
  needs(context, 'cargo');
  const differing = rust(
    '(0..900).map(|i| if i == 777 { -1 } else { i }).collect()',
    'assert_eq!(c::get(), (0..900).collect::<Vec<_>>());',
  );
  expect(told(await check(differing, CARGO))).toMatch(
    /assertion .*\n.*left: .*776, -1, .*\n.*right: .*776, 777/,
  );
  expect(told(await check(rust('panic!("boom")'), CARGO))).toMatch(/boom\s+at src\/lib.rs:2/);
  const overflow = await check(
    rust(
      'let mut all = get(); all.push(1); all',
      'std::thread::sleep(std::time::Duration::from_secs(1)); c::get();',
    ),
    CARGO,
  );
  expect(about(overflow)).toEqual(['command/failed', 'command/unfinished: gets']);
  expect(told(overflow)).not.toContain('fine');
});
