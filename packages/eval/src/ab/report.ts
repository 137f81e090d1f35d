import { decodeText, errorMessage, readIfPresent, UserError } from '@gatebench/base';
import * as z from 'zod';

export const REPORT_VERSION = 1;
const MAX_REPORT_BYTES = 2 ** 28;

const count = z.int().min(0);
const time = z.iso.datetime({ offset: true });

const usage = z.object({
  calls: count,
  inputTokens: count,
  outputTokens: count,
  estimated: z.boolean(),
  costUsd: z.number().min(0).nullable(),
});

/** `findings` are the fatal ones, each as a line of text. */
const judgement = z.object({ ok: z.boolean(), findings: z.array(z.string()) });

const attempt = z.object({
  draft: z.string(),
  /** The draft hit the limit on output. It is judged as it stands. */
  cutOff: z.boolean(),
  gates: judgement,
  oracle: judgement,
  usage,
});

/** `usage` is all that the trial spent, on failed calls and on the gates' reviewers too. */
const trialFields = { task: z.string(), repeat: z.int().min(1), usage };

/** All arms share `first`. OFF ships it; `on` and `blind` hold the retries that followed it. */
const scoredTrial = z.object({
  ...trialFields,
  status: z.literal('scored'),
  first: attempt,
  on: z.array(attempt),
  blind: z.array(attempt).optional(),
});

const unscoredTrial = z.object({ ...trialFields, status: z.literal('unscored'), reason: z.string() });

const reportSchema = z.object({
  schemaVersion: z.literal(REPORT_VERSION),
  plan: z.object({
    /** From the project's root. */
    path: z.string(),
    /** Of the plan, its tasks, its starting files and the adapter. */
    digest: z.string(),
    model: z.string(),
    tasks: z.array(z.string()).min(1),
    repeats: z.int().min(1),
    retries: count,
    blindArm: z.boolean(),
    criterion: z.object({ test: z.enum(['mcnemar', 'by-case']), alpha: z.number() }),
    cap: z.object({ usd: z.number().optional(), tokens: z.number().optional() }),
  }),
  /** Null for an exploratory run. */
  registration: z.object({ commit: z.string(), committedAt: time }).nullable(),
  startedAt: time,
  /** Summed over every sitting and shard. */
  wallMs: z.number().min(0),
  trials: z.array(z.discriminatedUnion('status', [scoredTrial, unscoredTrial])),
});

/** The record of a run. The file also holds a `summary`, for other readers; ours always recomputes it. */
export type AbReport = z.output<typeof reportSchema>;
export type Attempt = z.output<typeof attempt>;
export type Judgement = z.output<typeof judgement>;
export type ScoredTrial = z.output<typeof scoredTrial>;
export type Trial = AbReport['trials'][number];

export const trialName = ({ task, repeat }: Pick<Trial, 'task' | 'repeat'>) => `${task} #${repeat}`;

/** Why the trials cannot be those of the plan, if so. */
function inconsistency({ plan, trials }: AbReport): string | undefined {
  const tasks = new Set(plan.tasks);
  const seen = new Set<string>();
  for (const trial of trials) {
    const name = trialName(trial);
    if (!tasks.has(trial.task) || trial.repeat > plan.repeats) return `the trial ${name} is not in its plan`;
    if (seen.has(name)) return `the trial ${name} is there twice`;
    if (trial.status === 'scored' && plan.blindArm !== (trial.blind !== undefined)) {
      return `the trial ${name} does not have the plan’s arms`;
    }
    seen.add(name);
  }
  return undefined;
}

/** Reads an `ab_report.json`, or throws a `UserError`. */
export function loadAbReport(path: string, shownAs = path): AbReport {
  const refuse = (problem: string, fix = 'name a report as `gatebench eval ab` wrote it') =>
    new UserError(problem, { path: shownAs, fix });
  const bytes = readIfPresent(path, { maxBytes: MAX_REPORT_BYTES, shownAs });
  if (!bytes) throw refuse('does not exist');

  let data: { schemaVersion?: unknown } | null;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw refuse(`is not JSON: ${errorMessage(error)}`);
  }
  if (typeof data?.schemaVersion === 'number' && data.schemaVersion > REPORT_VERSION) {
    const problem = `is a report of version ${data.schemaVersion}, and this Gatebench reads ${REPORT_VERSION}`;
    throw refuse(problem, 'update Gatebench');
  }
  const parsed = reportSchema.safeParse(data);
  if (!parsed.success) {
    const keys = parsed.error.issues[0]?.path ?? [];
    throw refuse(`is not an A/B report: ${keys.join('.') || 'its top level'} is missing or wrong`);
  }
  const problem = inconsistency(parsed.data);
  if (problem) throw refuse(problem);
  return parsed.data;
}
