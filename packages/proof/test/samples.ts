const SOURCE = {
  js: 'src/a.js',
  ts: 'src/a.ts',
  py: 'a.py',
  go: 'a.go',
  rs: 'src/lib.rs',
  java: 'src/main/java/A.java',
};
const WRAP = { go: (code) => `package a\n${code}\n`, java: (code) => `class A {\n${code}\n}\n` };
export const sourceOf = (language, code) => ({ [SOURCE[language]]: WRAP[language]?.(code) ?? `${code}\n` });

const TESTS = {
  js: ['test/a.test.js', (code) => `const a = require('../src/a.js');\n${code}`],
  py: ['test_a.py', (code) => `import a\nfrom a import f\n${code}\n`],
  go: ['a_test.go', (code) => `package a\nfunc TestIt(t *testing.T) {\n${code}\n}\n`],
  rs: ['tests/a.rs', (code) => `#[test]\nfn it() {\n${code}\n}\n`],
  java: ['src/test/java/ATest.java', (code) => `class ATest {\n@Test void it() {\n${code}\n}\n}\n`],
};
export const testOf = (language, code) => ({ [TESTS[language][0]]: TESTS[language][1](code) });
export const PLAIN = {
  js: 'exports.f = (n, m) => { return n + 1; };',
  py: 'def f(n, m=0):\n    return n + 1',
  go: 'func F(n, m int) int { return n + 1 }',
  rs: 'pub fn f(n: i32, m: i32) -> i32 { n + 1 }',
  java: 'static int f(int n, int m) { return n + 1; }',
};
