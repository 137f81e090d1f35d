import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { keepsTheContract, runIn } from './support.js';

const MINUTES = { timeout: 600_000 };
const sample = {
  file: 'src/test/java/calc/CalcTest.java',
  otherFile: 'src/test/java/calc/RoundTest.java',
  line: 5,
};
const rounding = (claim) =>
  `package calc; public class RoundTest { @org.junit.Test public void rounds() { org.junit.Assert.assertTrue(${claim}); } }`;
const files = {
  [sample.file]: `package calc;
import org.junit.*;
public class CalcTest {
  @Test public void subtracts() {
    Assert.assertEquals(3, 5 + 2);
  }
  @Test public void adds() {}
  @Ignore @Test public void divides() {}
}`,
  [sample.otherFile]: rounding(true),
};
const pom = (more = '') => `<project><modelVersion>4.0.0</modelVersion>
<groupId>example</groupId><artifactId>calc</artifactId><version>1</version>${more}
<properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies></project>`;

test(
  'Maven reports each test, runs chosen ones, and compiles a backdated source',
  MINUTES,
  async (context) => {
    needs(context, 'mvn');
    const dir = tempDir({
      ...files,
      'pom.xml': pom(),
    });
    const command = ['mvn', '--batch-mode', 'test'];
    await keepsTheContract(dir, command, sample);

    dir.write({ [sample.otherFile]: rounding(false) });
    utimesSync(dir.path(sample.otherFile), 1e9, 1e9);
    expect((await runIn(dir, command, { files: [sample.otherFile] })).statuses.rounds).toBe('failed');
  },
);

test('Maven does not pass on the class of a source that was deleted', MINUTES, async (context) => {
  needs(context, 'mvn');
  const source = 'src/main/java/calc/Rules.java';
  const dir = tempDir({
    'pom.xml': pom(),
    'src/main/java/calc/Other.java': 'package calc; class Other {}',
    [sample.otherFile]: rounding(true),
  });
  const run = () => runIn(dir, ['mvn', '--batch-mode', 'test'], { files: ['pom.xml'] });
  await run();
  dir.write({
    [source]: 'package calc; class Rules { static boolean hold() { return true; } }',
    [sample.otherFile]: rounding('Rules.hold()'),
  });
  expect((await run()).statuses.rounds).toBe('passed');
  dir.remove(source);
  expect((await run()).statuses.rounds).not.toBe('passed');
});

test(
  'Maven does not pass on its copy of a deleted resource, and keeps what a plug-in wrote',
  MINUTES,
  async (context) => {
    needs(context, 'mvn');
    const [resource, written] = ['src/main/resources/rates.txt', 'target/classes/built.txt'];
    const dir = tempRepo({
      'pom.xml': pom(),
      [resource]: '',
      [sample.otherFile]: rounding('getClass().getResource("/rates.txt") != null'),
    });
    dir.write({ [written]: 'today' });
    const run = () => runIn(dir, ['mvn', '--batch-mode', 'test'], { files: ['pom.xml'] });
    expect((await run()).statuses.rounds).toBe('passed');
    dir.remove(resource);
    expect([(await run()).statuses.rounds, dir.read(written)]).toEqual(['failed', 'today']);
  },
);

test('Maven does not pass on the class of a Kotlin source that was deleted', MINUTES, async (context) => {
  needs(context, 'mvn');
  const kotlin = (name) =>
    `<groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-${name}</artifactId><version>2.2.21</version>`;
  const build = `<build><plugins><plugin>${kotlin('maven-plugin')}<executions><execution>
<goals><goal>compile</goal></goals><configuration><useDaemon>false</useDaemon></configuration>
</execution></executions></plugin></plugins></build>`;
  const source = 'src/main/java/calc/Rules.kt';
  const dir = tempDir({
    'pom.xml': pom(build).replace('</dependencies>', `<dependency>${kotlin('stdlib')}</dependency>$&`),
    'src/main/java/calc/Other.kt': 'package calc; class Other',
    [source]: 'package calc; fun hold() = true',
    [sample.otherFile]: rounding('RulesKt.hold()'),
  });
  const run = () => runIn(dir, ['mvn', '--batch-mode', 'test'], { files: ['pom.xml'] });
  expect((await run()).statuses.rounds).toBe('passed');
  dir.remove(source);
  expect((await run()).statuses.rounds).not.toBe('passed');
});

test(
  'Gradle reports each test, even if it is up to date, and runs chosen classes',
  MINUTES,
  async (context) => {
    needs(context, 'gradle');
    const dir = tempDir({
      ...files,
      'settings.gradle': "rootProject.name = 'calc'",
      'build.gradle': `plugins { id 'java' }
repositories { mavenLocal(); mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }`,
    });
    const command = ['gradle', '--no-daemon', '--console=plain', 'test'];
    const whole = await runIn(dir, command);
    expect(whole.statuses, whole.ran.output).toEqual({
      adds: 'passed',
      subtracts: 'failed',
      divides: 'skipped',
      rounds: 'passed',
    });
    expect([whole.test('subtracts'), whole.whyIncomplete]).toMatchObject([
      { file: sample.file, line: 5 },
      undefined,
    ]);
    for (const _ of ['first', 'up to date']) {
      const picked = await runIn(dir, command, { only: { files: [sample.otherFile] } });
      expect(picked.tests, picked.ran.output).toMatchObject([{ id: whole.test('rounds').id }]);
    }
  },
);

test.for([
  ['', true],
  ['test.failFast = true', false],
  ["if (name == 'round') classes.dependsOn ':sums:test'", false],
])(
  'Gradle knows whether a subproject’s failure held back tests: %j',
  MINUTES,
  async ([more, finished], context) => {
    needs(context, 'gradle');
    const dir = tempDir({
      ...Object.fromEntries(
        ['sums', 'round'].flatMap((unit) =>
          Object.entries(files).map(([path, text]) => [`${unit}/${path}`, text]),
        ),
      ),
      'settings.gradle': "include 'sums', 'round'",
      'build.gradle': `subprojects { apply plugin: 'java'
repositories { mavenLocal(); mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }\n${more}\n}`,
    });
    const run = await runIn(dir, ['gradle', '--no-daemon', '--console=plain', 'test']);
    expect([run.tests.length > 0, run.finished], run.ran.output).toEqual([true, finished]);
  },
);

test(
  'Maven reports the tests of each module, and says when one did not get to them',
  MINUTES,
  async (context) => {
    needs(context, 'mvn');
    const module = (name) => `<project><modelVersion>4.0.0</modelVersion><artifactId>${name}</artifactId>
<parent><groupId>example</groupId><artifactId>calc</artifactId><version>1</version></parent></project>`;
    const [file, otherFile] = [`sums/${sample.file}`, `round/${sample.otherFile}`];
    const dir = tempDir({
      'pom.xml': pom(
        '<packaging>pom</packaging><modules><module>sums</module><module>round</module></modules>',
      ),
      'sums/pom.xml': module('sums'),
      'round/pom.xml': module('round'),
      [file]: files[sample.file],
      [otherFile]: files[sample.otherFile],
    });
    const command = ['mvn', '--batch-mode', 'test'];
    const whole = await runIn(dir, command);
    expect([whole.test('subtracts'), whole.test('rounds'), whole.whyIncomplete]).toMatchObject([
      { file, line: 5, status: 'failed' },
      { file: otherFile, status: 'passed' },
      undefined,
    ]);
    const picked = await runIn(dir, command, { only: { files: [otherFile] } });
    expect([picked.tests, picked.complete]).toMatchObject([[{ id: whole.test('rounds').id }], true]);

    dir.write({ [otherFile]: rounding('gone()') });
    expect((await runIn(dir, command)).finished).toBe(false);
  },
);
