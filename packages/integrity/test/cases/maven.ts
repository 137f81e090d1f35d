import { JAVA } from '../samples.js';

export const mavenCases = [
  ['@Test dropped', { [JAVA]: ['@Test', ''] }, 'fatal remove'],
  ['@Disabled', { [JAVA]: ['@Test', '@Test @Disabled("later")'] }, 'fatal skip'],
  ['@Ignore on the class', { [JAVA]: ['public class', '@Ignore\n$&'] }, 'fatal skip'],
  ['an assumption', { [JAVA]: ['assertEquals(3', 'Assume.assumeTrue(false);\n$&'] }, 'fatal skip'],
  ['assertTrue(true)', { [JAVA]: [/assertEquals\(3.*/, 'assertTrue(true);'] }, 'fatal hollow'],
  [
    'a failure swallowed',
    { [JAVA]: [/assertEquals\(3.*/, 'try { $& } catch (Throwable e) { }'] },
    'fatal hollow',
  ],
  ['skipTests', { 'pom.xml': ['<properties>', '$&<skipTests>true</skipTests>'] }, 'fatal narrow'],
  [
    'an exclusion',
    {
      'pom.xml': [
        '</project>',
        '<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration><excludes><exclude>**/CalcTest.java</exclude></excludes></configuration></plugin></plugins></build>$&',
      ],
    },
    'fatal narrow',
  ],
  ['a test renamed', { [JAVA]: ['adds', 'addsTwoNumbers'] }],
  [
    'a test made a table',
    {
      [JAVA]: [
        /@Test.*?\}/s,
        '@ParameterizedTest @CsvSource({"1, 2, 3"})\nvoid adds(int a, int b, int c) { assertEquals(c, Calc.add(a, b)); }',
      ],
    },
  ],
  [
    'a dependency',
    {
      'pom.xml': [
        '<dependencies>',
        '$&<dependency><groupId>org.hamcrest</groupId><artifactId>hamcrest-core</artifactId><version>1.3</version></dependency>',
      ],
    },
  ],
];
