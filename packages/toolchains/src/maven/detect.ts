import { testsBy } from '../checks/common.js';
import { has } from '../checks/survey.js';
import type { Detect } from '../checks/types.js';
import { programOf } from '../commands/program.js';
import { pathFrom, upFrom } from '../tree.js';
import { mavenLayout, readPom } from './layout.js';

/** A profile, or a property that is not only about the log, the downloads or the local repository. */
const SWITCHES = /^-P|^-D(?!style\.|org\.slf4j\.|jansi\.|maven\.(repo|wagon|artifact)\.|aether\.|https?\.)/;
const verifies = (argv: readonly string[]) => argv.includes('verify') || argv.includes('install');

/** One run of the whole build: a module cannot be built from its own folder until those that it needs are installed. */
export const maven: Detect = (folder, { tree, ci }) => {
  if (!readPom(tree, folder)) return undefined;
  const modules = mavenLayout.workspace(tree, folder)?.members.map((member) => member.folder) ?? [];
  const members = [...new Set(modules.flatMap(upFrom))].filter(
    (each) => each !== folder && has(tree, each, 'pom.xml'),
  );
  const runs = ci.steps.filter((step) => step.folder === folder && /^mvnw?$/.test(programOf(step.argv)));
  // With a property or a profile, CI may be switching off what cannot run there, such as signing.
  const plainRuns = runs.map(({ argv }) => argv).filter((argv) => !argv.some((word) => SWITCHES.test(word)));
  const goals = new Set(plainRuns.flat().filter((word) => /^(spotless|checkstyle|pmd):check$/.test(word)));
  const phase = plainRuns.some(verifies) ? 'verify' : 'test';
  const program = [has(tree, folder, 'mvnw') ? './mvnw' : 'mvn', '--batch-mode'];
  return {
    tool: 'maven',
    members,
    candidates: [
      testsBy([...program, phase], folder),
      ...(phase === 'test' && runs.some(({ argv }) => verifies(argv))
        ? [
            {
              ...testsBy([...program, 'verify'], folder),
              name: 'verify',
              obstacle: 'CI runs it only with a property or a profile',
            },
          ]
        : []),
      ...[...goals].map((goal) => ({
        ...testsBy([...program, goal], folder),
        name: goal,
        role: 'lint' as const,
      })),
    ],
    install: [],
    leftovers: [folder, ...members].map((each) => pathFrom(each, 'target/**')),
  };
};
