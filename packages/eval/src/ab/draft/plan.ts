import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { UserError } from '@gatebench/base';
import { placeInConfig } from '@gatebench/config';
import type { Model } from '@gatebench/models';
import { toModel } from '@gatebench/plan/reviews';
import { ADAPTER_DIR, ADAPTER_FILE, openProject } from '@gatebench/project';
import * as z from 'zod';
import { files, innerPath, readYaml, text, version } from '../../fields.js';
import type { Start } from '../../scratch.js';
import { resolveStart } from '../../start.js';
import { type Experiment, planFields, spendFields, taskListOf, testFields } from '../experiment.js';

const DEFAULT_OUTPUT_TOKENS = 1024;

const task = z.strictObject({ name: text, prompt: text, key: text.optional(), files });

const taskList = taskListOf(task);

const planFile = z.strictObject({
  ...planFields,
  worker: text,
  tasks: z.union([taskList, text]),
  criterion: z.strictObject(testFields).prefault({}),
  cap: z.strictObject(spendFields).refine(({ usd, tokens }) => usd !== undefined || tokens !== undefined, {
    message: 'the cap sets no limit',
    params: { fix: 'give usd, tokens or both' },
  }),
  system: text.optional(),
  retry_prompt: text.default('Write it again. Reply with the new draft only.'),
  temperature: z.number().min(0).optional(),
  max_output_tokens: z.int().min(1).optional(),
  draft_file: innerPath,
  prompt_file: innerPath.optional(),
  key_file: innerPath.optional(),
});

export type Task = z.output<typeof task>;
export type Plan = Omit<z.output<typeof planFile>, 'tasks'> & { tasks: Task[] };

export interface DraftExperiment extends Experiment<Task> {
  plan: Plan;
  model: Model;
  oracle: string[];
  start: Start;
}

export async function loadDraftExperiment(cwd: string, shownAs: string): Promise<DraftExperiment> {
  const { tasks: named, ...settings } = readYaml(resolve(cwd, shownAs), shownAs, planFile);
  const path = realpathSync(resolve(cwd, shownAs));
  const refuse = (keys: string[], problem: string, fix: string) =>
    new UserError(problem, { ...placeInConfig(readFileSync(path), keys, shownAs), fix });

  const tasksPath = typeof named === 'string' ? resolve(dirname(path), named) : path;
  const { tasks } =
    typeof named === 'string'
      ? readYaml(tasksPath, relative(cwd, tasksPath), z.strictObject({ version, tasks: taskList }))
      : { tasks: named };
  if (settings.key_file === undefined && tasks.some(({ key }) => key !== undefined)) {
    throw refuse(
      ['tasks'],
      'a task has a key, and the plan has no key_file',
      'add where the oracle reads it',
    );
  }

  const project = await openProject(dirname(path));
  const { models, oracle, gates } = project.adapter;
  if (!oracle?.length) {
    throw new UserError('has no oracle to grade the drafts', {
      path: relative(cwd, join(project.root, ADAPTER_FILE)),
      fix: 'add `oracle: [harness/adapter/oracle]`, a program that exits 0 for a good draft and 1 for a bad one',
    });
  }
  const entry = Object.hasOwn(models, settings.worker) ? models[settings.worker] : undefined;
  if (entry === undefined) {
    const known = Object.keys(models).join(', ');
    const fix = known ? `use one of ${known}` : `add it under "models" in ${ADAPTER_FILE}`;
    throw refuse(['worker'], `the adapter has no model "${settings.worker}"`, fix);
  }
  const model = toModel(entry, project.root);
  const paidFor = [settings.worker, ...gates.flatMap(({ reviewer }) => reviewer ?? [])];
  const unpriced = paidFor.find((name) => models[name]?.price === undefined);
  if (settings.cap.usd !== undefined && unpriced !== undefined) {
    const problem = `the model "${unpriced}" has no price, so a cap in dollars cannot be kept`;
    throw refuse(['cap', 'usd'], problem, 'give it `price: { input, output }` in the adapter, or cap tokens');
  }

  const start = resolveStart(settings, project.root, { path, shownAs });
  const copied = [ADAPTER_DIR, ...start.copy].map((each) => join(project.root, each));
  const inputs = [path, tasksPath, ...copied, ...(start.tree ? [start.tree] : [])];
  const plan = {
    ...settings,
    tasks,
    temperature: settings.temperature ?? entry.temperature,
    max_output_tokens: settings.max_output_tokens ?? entry.max_output_tokens ?? DEFAULT_OUTPUT_TOKENS,
  };
  const terms = { model: model.model, criterion: plan.criterion, cap: plan.cap };
  return { project, plan, path, model, oracle, start, inputs, terms };
}
