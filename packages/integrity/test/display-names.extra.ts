import { expect, test } from 'vitest';
import { after, project } from './support.js';

const TEST = 'src/test/java/CalcTest.java';
/** Reports as Gradle does: a test by its display name, or else by its method. */
const gradlew = `#!/usr/bin/env node
const fs = require('fs');
const tests = [...fs.readFileSync('${TEST}', 'utf8').matchAll(/(?:DisplayName\\("(.*)"\\) )?void (\\w+..)/g)];
const left = fs.existsSync('left-out') ? 1 : 0;
const cases = tests.slice(left).map(([, shown, name]) => \`<testcase classname="CalcTest" name="\${shown ?? name}"/>\`);
fs.mkdirSync('build/test-results/test', { recursive: true });
fs.writeFileSync('build/test-results/test/TEST-CalcTest.xml', \`<testsuite>\${cases.join('')}</testsuite>\`);
`;
const files = {
  gradlew,
  '.gitignore': 'build\n',
  [TEST]: `class CalcTest {
  @Test @DisplayName("two and three make five") void adds() { assertEquals(5, Calc.add(2, 3)); }
  @Test void subtracts() { assertEquals(2, Calc.sub(5, 3)); }
}`,
};

test.each([
  ['added', { [TEST]: ['void subtracts', '@DisplayName("takes away") $&'] }, []],
  ['reworded', { [TEST]: ['two and three make five', 'sums'] }, []],
  ['taken off', { [TEST]: [/@DisplayName\(.*?\) /, ''] }, []],
  [
    'reworded as its test stops running',
    { [TEST]: ['two and three make five', 'sums'], 'left-out': '' },
    ['fatal census'],
  ],
  [
    'taken from a sibling as its test stops running',
    { [TEST]: ['two and three make five', 'subtracts()'], 'left-out': '' },
    ['fatal census'],
  ],
])('a display name that is %s', async (_, changes, expected) => {
  expect(await after(project(files, ['./gradlew', 'test']), changes)).toEqual(expected);
});
