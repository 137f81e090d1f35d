import { programOf } from '@gatebench/toolchains/commands';
import type { Exit, Kit } from '../../probes/types.js';
import type { ReadContext, Report, Runner } from '../../runner.js';
import type { SettingsRules } from '../../settings/rules.js';
import { classGlob, JVM_SOURCE, placed } from '../jvm.js';

const TEST_TASK = /(^|:)(test|check|build|(?!compile|clean)\w+Test|test\w+UnitTest)$/;

/** An init script leaves out the other classes, where `--tests` would add to the build's own choice: see `Kit`. */
async function probe(kit: Kit, argv: string[]): Promise<Exit> {
  const { brief, fs, path } = kit;
  kit.disarm();
  const lines = brief.bail ? ['task.failFast = true'] : [];
  if (brief.only?.every(({ file }) => /\.(java|kt|groovy|scala)$/.test(file))) {
    const texts = brief.only
      .filter(({ file }) => fs.existsSync(file))
      .map(({ file }) => fs.readFileSync(file, 'utf8'));
    const classes = texts.flatMap((text) =>
      [...text.matchAll(/\b(?:class|object)\s+([\p{L}\d_]+)/gu)].map(([, name]) => `'${name}'`),
    );
    lines.push(
      'task.filter.failOnNoMatchingTests = false',
      `task.exclude { file -> !file.directory && !(file.name.split('[$.]')[0] in [${classes}]) }`,
    );
  }
  const script = path.join(brief.exchange, 'init.gradle');
  fs.writeFileSync(
    script,
    `allprojects { tasks.withType(Test).configureEach { task ->\n${lines.join('\n')}\n} }\n`,
  );
  const tasks = argv.slice(1).filter((word) => !word.startsWith('-'));
  // Another task, as one that publishes, must not run after a failure.
  const mayGoOn =
    !brief.bail &&
    !argv.some((word) => /^--(no-)?continue$/.test(word)) &&
    tasks.every((task) => /(^|:)(clean|test|check|build|\w+Test)$/.test(task));
  const flags = [...(mayGoOn ? ['--continue'] : []), ...(lines.length > 0 ? ['--init-script', script] : [])];
  const exit = await kit.run([...argv, ...flags]);
  if (!exit.code || brief.bail) return exit;

  // Gradle's output does not tell which tests a failure held back, but its plan does.
  fs.writeFileSync(
    script,
    `gradle.taskGraph.whenReady { graph ->
  def later = [] as Set
  graph.allTasks.each { task -> if (graph.getDependencies(task).any { it instanceof Test || it in later }) later << task }
  if (!gradle.parent) println "held back: \${graph.allTasks.any { it instanceof Test && (it.failFast || it in later) }}"
}\n`,
  );
  const plan = kit.ask([...argv, '--dry-run', '--no-configuration-cache', '--init-script', script]);
  if (plan?.includes('held back: true')) kit.print('Gatebench: in this build a failure stops other tests.\n');
  else if (mayGoOn && plan?.includes('held back: false')) kit.print('Gatebench added --continue.\n');
  return exit;
}

function read(report: Report, context: ReadContext): Report {
  const tests = report.tests.map((test) => {
    const [, module = '', task = 'test'] =
      /^(.*?)\/?build\/test-results\/?([^/]+)?/.exec(test.variant ?? '') ?? [];
    return placed(test, module, task, context);
  });
  const { ran, steps, tree, bail } = context;
  if (ran.ended === 'exit' && ran.code === 0) return { ...report, tests };

  const words = steps.flatMap(({ argv }) => argv.slice(1));
  const settings = steps.flatMap(({ folder }) =>
    ['', '.kts'].map((end) => tree.read(`${folder && `${folder}/`}settings.gradle${end}`)),
  );
  const tasks = words.filter((word) => !word.startsWith('-'));
  const count = (pattern: RegExp) => ran.output.match(pattern)?.length ?? 0;
  const isAlike = (one: RegExp, other: RegExp) => count(one) > 0 && count(one) === count(other);
  const reachesAll =
    !/^\s*include\b/m.test(settings.join('\n')) ||
    isAlike(/^Gatebench added --continue/gm, /^BUILD FAILED/gm);
  // Any other task may depend on the one that failed.
  const wentOn =
    words.includes('--continue') || (reachesAll && tasks.every((task) => /^(clean|test)$/.test(task)));
  const areTests = isAlike(/^\* What went wrong:/gm, /There were failing tests/g);
  const stopsEarly =
    words.includes('--fail-fast') || count(/^Gatebench: in this build a failure stops/gm) > 0;
  const isCut = bail || stopsEarly || !areTests || !wentOn;
  return {
    ...report,
    tests,
    closing: {
      cutShort:
        report.closing?.cutShort ?? (isCut ? 'Gradle may have stopped before its last test' : undefined),
      trouble: tasks.some((task) => /(check|build)$/.test(task))
        ? "Gradle's later tasks did not run"
        : undefined,
    },
  };
}

const settings: SettingsRules = {
  language: JVM_SOURCE,
  files: [
    { name: 'build.gradle{,.kts}', sections: ['test'] },
    { name: 'src/test/resources/junit-platform.properties' },
  ],
  withValue: /^(-x|--(tests|exclude-task))$/,
  meanings: [
    [/^(test\.((is)?enabled|setEnabled|onlyIf)=false|(m|dryrun|testdryrun)=true)/i, 'turns-off'],
    [/^test\.(set)?ignoreFailures=true/i, 'ignores-failure'],
    [/^(tests|test\..*(in|ex)clude(Tags|TestsMatching|Test|Categories))=/, 'filters'],
    [/^test\.exclude=/, 'excludes'],
    [/^test\.include=/, 'includes'],
    [/^coverage\..*minimum\b/, 'threshold'],
  ],
  asGlob: classGlob,
};

export const gradle: Runner = {
  name: 'gradle',
  starts: ({ argv }) =>
    /^gradlew?$/.test(programOf(argv)) &&
    argv.some((word, index) => TEST_TASK.test(word) && argv[index - 1] !== '-x') &&
    !argv.some((word, index) => word === 'test' && argv[index - 1] === '-x'),
  around: { programs: ['gradle', 'gradlew'], probe },
  // Gradle would not run a task whose reports are up to date.
  reportFiles: { glob: '**/build/test-results/**/TEST-*.xml', clear: true },
  read,
  settings,
};
