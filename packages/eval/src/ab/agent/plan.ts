import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { shellLine, UserError } from '@gatebench/base';
import { placeInConfig } from '@gatebench/config';
import { ADAPTER_DIR, openProject } from '@gatebench/project';
import { fields } from '@gatebench/project/fields';
import * as z from 'zod';
import { innerPath, readYaml, text } from '../../fields.js';
import { resolveStart } from '../../start.js';
import { type Experiment, planFields, spendFields, testFields } from '../experiment.js';
import { CONTROLS, type Criterion, OUTCOMES } from '../report.js';
import { isUnder, type Origin, openOrigin } from './origin.js';
import { command, loadTasks, type Task, taskList, type WrittenTask } from './tasks.js';

const criterion = z.strictObject({
  outcome: z.enum(OUTCOMES).default('good'),
  against: z.enum(CONTROLS).default('off'),
  ...testFields,
});

const planFile = z.strictObject({
  ...planFields,
  worker: command,
  worker_files: z.array(text).default([]),
  label: text.optional(),
  tasks: z.union([taskList, text]),
  dependencies: z.array(innerPath).default([]),
  setup: command.optional(),
  oracle: command.optional(),
  timeout: fields.duration.prefault('30m'),
  oracle_timeout: fields.duration.prefault('10m'),
  jobs: z.int().min(1).default(1),
  criterion: z.union([criterion, z.array(criterion).min(1)]).prefault({}),
  cap: z
    .strictObject({ time: fields.duration.optional(), tries: z.int().positive().optional(), ...spendFields })
    .refine((cap) => Object.keys(cap).length > 0, {
      message: 'the cap sets no limit',
      params: { fix: 'give time, tries, tokens or usd' },
    }),
});

type Written = z.output<typeof planFile>;
type Refuse = (keys: (string | number)[], problem: string, fix: string) => UserError;

export interface AgentExperiment extends Experiment<Task> {
  plan: Omit<Written, 'tasks'> & { tasks: Task[] };
  /** The agent's command, with the paths of its own files made absolute. */
  argv: string[];
  origin: Origin;
}

/** A word that starts with `./` or `../` is a path from the plan's folder. */
function workerOf({ worker, worker_files }: Written, folder: string, refuse: Refuse) {
  const locate = (key: string) => (word: string, at: number) => {
    if (existsSync(resolve(folder, word))) return resolve(folder, word);
    throw refuse([key, at], `"${word}" does not exist`, 'give its path from the plan’s folder');
  };
  const argv = worker.map((word, at) => (/^\.\.?\/./.test(word) ? locate('worker')(word, at) : word));
  const named = argv.filter((word, at) => word !== worker[at]);
  return { argv, own: [...named, ...worker_files.map(locate('worker_files'))] };
}

function criteriaOf({ criterion: given, blind_arm }: Written, refuse: Refuse): Criterion[] {
  const criteria = [given].flat();
  if (blind_arm || criteria.every(({ against }) => against === 'off')) return criteria;
  throw refuse(['criterion'], 'a criterion needs the blind arm', 'add `blind_arm: true`');
}

const foldersAmong = (sources: unknown[]) => sources.filter((each) => typeof each === 'string');

export async function loadAgentExperiment(cwd: string, shownAs: string): Promise<AgentExperiment> {
  const written = readYaml(resolve(cwd, shownAs), shownAs, planFile);
  const path = realpathSync(resolve(cwd, shownAs));
  const refuse: Refuse = (keys, problem, fix) =>
    new UserError(problem, { ...placeInConfig(readFileSync(path), keys, shownAs), fix });
  const project = await openProject(dirname(path));
  const start = resolveStart(written, project.root, { path, shownAs });
  const { argv, own } = workerOf(written, dirname(path), refuse);

  const loaded = loadTasks(written.tasks, path, cwd);
  const withOracle = (task: WrittenTask): Task => {
    const oracle = task.oracle ?? written.oracle ?? loaded.oracle;
    if (oracle) return { ...task, oracle };
    const fix = 'add `oracle: [program, argument]`, which runs the held-out tests and exits 0 if they pass';
    throw refuse(['tasks'], `the task "${task.name}" has no oracle`, fix);
  };
  const tasks = loaded.tasks.map(withOracle);
  const trees = foldersAmong([start.tree, ...tasks.map(({ tree }) => tree)]);
  const secrets = [path, loaded.path, ...foldersAmong(tasks.flatMap((t) => [t.held_out, t.solution]))];
  const shown = own.find(
    (each) => isUnder(secrets, each) || secrets.some((secret) => isUnder([each], secret)),
  );
  if (shown) {
    const problem = `the agent would see the plan or the tasks through ${relative(cwd, shown) || '.'}`;
    throw refuse(['worker'], problem, 'keep its files in a folder of their own');
  }

  const criteria = criteriaOf(written, refuse);
  const [{ test, alpha }] = criteria as [Criterion];
  const { time, ...cap } = written.cap;
  const copied = [ADAPTER_DIR, ...start.copy].map((each) => join(project.root, each));
  const { dependencies, setup } = written;
  return {
    ...{ project, path, argv, plan: { ...written, tasks } },
    inputs: [...secrets, ...copied, ...trees, ...own],
    origin: await openOrigin(project, {
      start,
      secrets,
      shown: own,
      dependencies,
      setup,
      report: resolve(dirname(path), written.report),
    }),
    terms: {
      ...{ model: written.label ?? shellLine(written.worker), agent: written.worker },
      ...{ criterion: { test, alpha }, criteria, cap: { ...cap, ...(time && { timeMs: time }) } },
    },
  };
}
