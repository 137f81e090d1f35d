import { sha256 } from '@gatebench/base';
import type { Project } from '@gatebench/project';
import * as z from 'zod';
import { text, version } from '../fields.js';
import { startFields } from '../start.js';
import type { AbReport } from './report.js';
import type { Named, Slot } from './shard.js';

/** The keys of a plan, whatever its worker. */
export const planFields = {
  version,
  repeats: z.int().min(1).max(1000).default(1),
  retries: z.int().min(1).max(10).default(2),
  blind_arm: z.boolean().default(false),
  seed: z.int().default(0),
  report: text.default('ab_report.json'),
  ...startFields,
};

export const testFields = {
  test: z.enum(['mcnemar', 'by-case']).default('mcnemar'),
  alpha: z.number().gt(0).lt(1).default(0.05),
};

export const spendFields = { usd: z.number().positive().optional(), tokens: z.int().positive().optional() };

export const taskListOf = <Task extends Named>(task: z.ZodType<Task>) =>
  z
    .array(task)
    .min(1)
    .superRefine((tasks, context) => {
      const names = tasks.map(({ name }) => name);
      const twice = names.findIndex((name, index) => names.indexOf(name) < index);
      if (twice < 0) return;
      const [message, fix] = [`two tasks are named "${names[twice]}"`, 'rename one, or raise "repeats"'];
      context.addIssue({ code: 'custom', path: [twice, 'name'], message, params: { fix } });
    });

/** A plan, with all that it refers to. */
export interface Experiment<Task extends Named = Named> {
  project: Project;
  plan: z.output<z.ZodObject<typeof planFields>> & { tasks: Task[] };
  /** The plan's file. */
  path: string;
  /** The files and folders that decide what is measured. */
  inputs: string[];
  /** What the report says of the worker and of how it is judged. */
  terms: Pick<AbReport['plan'], 'model' | 'agent' | 'criterion' | 'criteria' | 'cap'>;
}

/** `turn` names a draft or a try within its trial. */
export const seedOf = ({ plan }: Experiment, { task, repeat }: Slot, turn: string) =>
  Number.parseInt(sha256(JSON.stringify([plan.seed, task.name, repeat, turn])).slice(0, 7), 16);
