import { hasTests, testsBy, unlessOnPath } from '../checks/common.js';
import { readCommand, roleByName } from '../checks/reading.js';
import type { Candidate, Detect, Survey } from '../checks/types.js';
import type { Step } from '../commands/types.js';
import { refuseLoneCr } from '../formats/reader.js';
import { pathFrom } from '../tree.js';
import { MAKEFILES, type MakeRule, makeRules } from './makefile.js';

/** A rule such as `test_sum: test_sum.o` builds a test, and runs none. */
const linksProgram = ({ prerequisites }: MakeRule) =>
  prerequisites.some((name) => /\.(o|c|cc|cpp)$/.test(name));

/** A makefile may bring its own PATH, or choose its tools by a condition. */
const MAY_FIND_TOOLS = /\b(PATH|activate)\b|^\s*([-s]?include|ifn?(def|eq))\b/m;

/** A target that only runs known tools by their names, and so cannot fetch them, needs each on the PATH. */
function missingTool(command: string[], folder: string, survey: Survey): string | undefined {
  const { steps, isKnown } = readCommand(command, [folder], survey.tree);
  const isBare = ({ argv: [program = ''], via, isConditional }: Step) =>
    /^[\w-]+$/.test(program) && !isConditional && via.every(([starter]) => starter === 'make');
  const bare = isKnown ? steps.filter(isBare) : [];
  return bare.map(({ argv: [program = ''] }) => unlessOnPath(program, survey)).find(Boolean);
}

/** Beside another toolchain, a target counts only where CI runs it. A makefile below the root is part of a larger build. */
export const make: Detect = (folder, survey, others) => {
  const { tree } = survey;
  const name = MAKEFILES.find((each) => tree.files(folder).includes(each));
  if (!name || (folder !== '' && others.length === 0)) return undefined;
  const text = tree.read(pathFrom(folder, name)) ?? '';
  refuseLoneCr(text, pathFrom(folder, name));
  const rules = makeRules(text);
  const phony = rules.flatMap(({ targets, prerequisites }) =>
    targets.includes('.PHONY') ? prerequisites : [],
  );
  const isAlone = !hasTests(others);
  const candidates = [...new Set(rules.flatMap(({ targets }) => targets))].flatMap((target): Candidate[] => {
    const role = roleByName(target);
    const own = rules.filter(({ targets }) => targets.includes(target));
    // `check` runs the gates, so a target that leads to it would be a loop.
    if (!role || target === 'check' || own.some(({ prerequisites }) => prerequisites.includes('check')))
      return [];
    const command = ['make', target];
    const isUsual = /^(tests?|lint|typecheck)$/.test(target);
    if (!isUsual && own.some(linksProgram) && !phony.includes(target)) return [];
    if (!isAlone && role === 'test' && isUsual)
      return [
        { ...testsBy(command, folder), name: `make-${target}`, obstacle: 'it runs tests in another way' },
      ];
    if (!isAlone && role === 'test' && readCommand(command, [folder], tree).role === 'test') return [];
    const obstacle =
      role === 'test' || MAY_FIND_TOOLS.test(text) ? undefined : missingTool(command, folder, survey);
    const wanted = isAlone && isUsual ? 'always' : 'if-ci';
    return [{ name: target, role, command, folders: [folder], wanted, obstacle }];
  });
  if (candidates.length === 0) return undefined;
  return {
    tool: 'make',
    members: [],
    candidates,
    install: [],
    leftovers: isAlone ? ['**/*.{o,gcda,gcno}'] : [],
  };
};
