import { shellLine, type UserError } from '@gatebench/base';
import { type Choice, choose } from './choose.js';
import { holdsOnlyDocuments } from './documents.js';
import { doneBy, type Gate } from './done.js';
import { candidatesFromCi } from './from-ci.js';
import { EXAMPLE, findProjects, type Home } from './projects.js';
import { openSurvey } from './survey.js';
import { type Candidate, type Check, type LeftOut, ROLES, type Survey } from './types.js';
import { literal, undeclaredNeeds } from './units.js';

export interface Findings {
  /** In the order in which to run them. The first with the role `test` is the main suite. */
  checks: Check[];
  leftOut: LeftOut[];
  /** The main suite as one command at the root, for where there are no units. */
  testCommand: string[] | undefined;
  /** The workflows, and the examples' manifests, that do not parse. Any other manifest is thrown. */
  unread: UserError[];
  /** Shell lines that prepare a fresh clone on a hosted runner, from the root. */
  install: { folder: string; lines: string[] }[];
  /** Globs for what the checks leave behind and git does not ignore. */
  leftovers: string[];
  /** False for a repository of documents, whose every file is prose, data or a picture. */
  holdsOnlyDocuments: boolean;
  /** Those of `checks` that check something which none of these gates does. */
  missingFrom(gates: readonly Gate[]): Check[];
}

function candidatesOf({ folder, projects }: Home, survey: Survey): Candidate[] {
  const all = [
    ...projects.flatMap(({ candidates }) => candidates),
    ...candidatesFromCi(folder, projects, survey),
  ];
  if (folder === '') return all;
  return all.map((candidate) => ({
    ...candidate,
    name: `${candidate.name}-${folder.replace(/[^\p{L}\p{N}]+/gu, '-')}`,
    whole: undefined,
    units: candidate.units ?? [literal(folder)],
    wanted: EXAMPLE.test(folder) ? 'if-ci' : candidate.wanted,
  }));
}

/** The main suite is `tests`. A second suite gets its program's name too, and any other namesake a number. */
function named(choices: readonly Choice[]): Choice[] {
  const main = choices.find(({ role, reason }) => role === 'test' && !reason);
  const isAlone = !choices.some((other) => other !== main && other.role === 'test' && !other.reason);
  const taken = new Set(['policy', 'review', 'proven']);
  return [...choices.filter(({ reason }) => !reason), ...choices.filter(({ reason }) => reason)].map(
    (choice) => {
      const plain =
        choice === main && (isAlone || !choice.units)
          ? 'tests'
          : choice.name.replace(/[^\p{L}\p{N}]+/gu, '-');
      const program = choice.command[0]?.replace(/.*\//, '');
      let name = taken.has(plain) && plain === 'tests' ? `${plain}-${program}` : plain;
      for (let count = 2; taken.has(name); count++) name = `${plain}-${count}`;
      taken.add(name);
      return { ...choice, name };
    },
  );
}

function fromRoot(suite: Choice | undefined): string[] | undefined {
  if (!suite?.units) return suite?.command;
  const lines = suite.folders.map(
    (folder) => `(${shellLine(['cd', folder])} && ${shellLine(suite.command)})`,
  );
  return suite.whole ?? ['sh', '-c', lines.join(' && ')];
}

/** A path that a glob for leftovers would match. */
const sampleOf = (glob: string) =>
  glob
    .replaceAll('**/', '')
    .replace(/\{([^,}]*)[^}]*\}/g, '$1')
    .replace(/\*+/g, 'x');

/** What "done" means to the projects in and below `root`. Files are read, and nothing is run. */
export function findChecks(root: string, env: NodeJS.ProcessEnv = process.env): Findings {
  const survey = openSurvey(root, env);
  const { homes, unread } = findProjects(survey);
  const choices = named(
    choose(
      homes.flatMap((home) => candidatesOf(home, survey)),
      survey,
    ),
  );
  const chosen = choices.filter(({ reason }) => !reason);
  const needs = undeclaredNeeds(
    [...new Set(chosen.flatMap(({ units, folders }) => (units ? folders : [])))],
    survey,
  );

  function checkOf({ name, role, command, units, outputs, folders }: Choice): Check {
    const own = Object.entries(needs).filter(([unit]) => units && folders.includes(unit));
    return {
      name,
      role,
      command,
      units,
      outputs,
      needs: own.length > 0 ? Object.fromEntries(own) : undefined,
    };
  }
  const ordered = ROLES.flatMap((role) => chosen.filter((choice) => choice.role === role));
  const runsIn = (folder: string) => chosen.filter(({ folders }) => folders.includes(folder));
  const used = homes.filter(
    ({ folder, projects }) =>
      folder === '' ||
      [folder, ...projects.flatMap(({ members }) => members)].some((each) => runsIn(each).length > 0),
  );
  const leftovers = new Set(used.flatMap(({ projects }) => projects.flatMap((project) => project.leftovers)));

  return {
    checks: ordered.map(checkOf),
    leftOut: choices.flatMap((choice) =>
      choice.reason ? { ...checkOf(choice), reason: choice.reason } : [],
    ),
    testCommand: fromRoot(ordered.find(({ role }) => role === 'test')),
    unread: [...unread, ...survey.ci.unread],
    install: used.map(({ folder, projects }) => ({
      folder,
      lines: [
        ...new Set([
          ...projects.flatMap(({ install }) => install),
          ...runsIn(folder).flatMap(({ install }) => install ?? []),
        ]),
      ],
    })),
    leftovers: [...leftovers].filter((glob) => !survey.isIgnored(sampleOf(glob))),
    holdsOnlyDocuments: !chosen.some(({ role }) => role === 'test') && holdsOnlyDocuments(survey),
    missingFrom(gates) {
      const isDone = doneBy(gates, survey.tree);
      return ordered.filter(({ reading }) => !reading.steps.every(isDone)).map(checkOf);
    },
  };
}
