import { testsBy } from '../checks/common.js';
import { has } from '../checks/survey.js';
import type { Detect } from '../checks/types.js';
import { programOf } from '../commands/program.js';
import { pathFrom } from '../tree.js';

const SCRIPT = /(^|\/)build\.gradle(\.kts)?$/;
const OTHER_SUITE = /(^|\/)src\/[a-z]+Test\/(java|kotlin|groovy|scala)\//;
const FILES = ['build', 'settings'].flatMap((name) => [`${name}.gradle`, `${name}.gradle.kts`]);

export const gradle: Detect = (folder, { tree, ci, filesBelow }, others) => {
  if (!has(tree, folder, ...FILES) || others.some(({ tool }) => tool === 'maven')) return undefined;
  const members = filesBelow(folder).flatMap((path) => (SCRIPT.test(path) ? pathFrom(path, '..') : []));
  const checksMore = ci.steps.some(
    ({ argv }) =>
      /^gradlew?$/.test(programOf(argv)) &&
      !argv.includes('-x') &&
      (argv.includes('check') || argv.includes('build')),
  );
  const run = (task: string) =>
    testsBy([has(tree, folder, 'gradlew') ? './gradlew' : 'gradle', '--console=plain', task], folder);
  const leavesSome = !checksMore && filesBelow(folder).some((path) => OTHER_SUITE.test(path));
  return {
    tool: 'gradle',
    members,
    candidates: [
      run(checksMore ? 'check' : 'test'),
      ...(leavesSome
        ? [
            {
              ...run('check'),
              name: 'check',
              obstacle: 'its other test suites may be slow, or need more set-up',
            },
          ]
        : []),
    ],
    install: [],
    leftovers: [
      '**/.gradle/**',
      '**/.kotlin/**',
      ...[...new Set([folder, ...members])].map((each) => pathFrom(each, 'build/**')),
    ],
  };
};
