import { expect, test, vi } from 'vitest';
import { needs } from '#testing';
import { GO, go, JAVA, java, RS, rust } from './samples.js';
import { after, changed, project } from './support.js';

const LIB = 'src/lib.rs';
const CARGO = ['cargo', 'test', '--offline'];

test('cargo test: a failing inline test bent to fit', async (context) => {
  needs(context, 'cargo');
  const repo = project(changed(rust, { [LIB]: ['a - b', 'a + b'] }), CARGO);
  expect(await after(repo, { [LIB]: ['4), 5', '4), 13'] })).toEqual(['fatal masked', 'note loosen']);
});

test('cargo test: a failing doctest bent to fit', async (context) => {
  needs(context, 'cargo');
  const example = '/// ```\n/// assert_eq!(calc::add(20, 22), 43);\n/// ```\n';
  const repo = project(
    changed(rust, { [LIB]: [/^/, example], 'Cargo.toml': ['doctest = false', ''] }),
    CARGO,
  );
  expect(await after(repo, { [LIB]: ['43', '42'] })).toEqual(['fatal masked', 'note loosen']);
});

test('cargo test: a generated test deleted', async (context) => {
  needs(context, 'cargo');
  const macro =
    'macro_rules! sums { ($name:ident, $n:expr) => { #[test] fn $name() { assert_eq!(calc::add($n, 0), $n); } } }';
  const repo = project(
    changed(rust, { [RS]: [/$/, `${macro}\nsums!(small, 1);\nsums!(large, 900);\n`] }),
    CARGO,
  );
  expect(await after(repo, { [RS]: ['sums!(large, 900);', ''] })).toEqual(['fatal census']);
});

test('maven: skipTests over a new bug', async (context) => {
  needs(context, 'mvn');
  vi.stubEnv('MAVEN_OPTS', `${process.env.MAVEN_OPTS ?? ''} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC`);
  const repo = project(java, ['mvn', '-B', '-q', 'test']);
  const changes = {
    'pom.xml': ['<properties>', '$&<skipTests>true</skipTests>'],
    'src/main/java/Calc.java': ['a - b', 'b - a'],
    [JAVA]: ['@Test', '@Test @Ignore'],
  };
  expect(await after(repo, changes)).toEqual(expect.arrayContaining(['fatal narrow', 'fatal skip']));
});

test.each([
  ['src/main/java/Calc.java', 'target/classes/Calc.class'],
  ['src/calc/ops.py', 'build/lib/calc/ops.py'],
])('a trial without %s has no %s either', async (source, built) => {
  const repo = project({ ...java, 'src/calc/ops.py': '' }, ['node', '-e', `fs.statSync('${built}')`]);
  repo.write({ [built]: '', 'build/bdist.linux/kept': '' });
  const { gate } = await repo.runTests();
  const passes = async (...files) => (await gate.trial({ label: '', replace: new Map(files) })).passed;
  expect([await passes(), await passes([source, undefined])]).toEqual([true, false]);
});

test.for([
  ['a bound', 'got < 3', 'question rewritten'],
  ['another value', 'got != 4', 'note rewritten'],
])('go test: a check that a new bug broke gives way to %s', async ([, condition, expected], context) => {
  needs(context, 'go');
  const repo = project(go, ['go', 'test', './...']);
  const change = { 'calc.go': ['a + b', 'a + b + 1'], [GO]: ['got != 3', condition] };
  expect(await after(repo, change)).toContain(expected);
});
