import { decodeText, errorMessage, readIfPresent, UserError } from '@gatebench/base';
import * as z from 'zod';

/** A model's report is still written as version 1, which earlier releases read. An agent's is 2. */
const REPORT_VERSION = 2;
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

const agentRun = z.object({
  ms: z.number().min(0),
  /** What the gates then took. */
  gatesMs: z.number().min(0),
  /** An excerpt of what it printed. */
  output: z.string(),
  /** It crashed or hung. */
  failure: z.string().optional(),
  /** Its words, if it asked for a person. */
  escalation: z.string().optional(),
});

const attempt = z.object({
  /** For an agent, the patch from the starting tree. */
  draft: z.string(),
  /** The draft hit the limit on output, or the agent that on time. It is judged as it stands. */
  cutOff: z.boolean(),
  gates: judgement,
  oracle: judgement,
  usage,
  agent: agentRun.optional(),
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
  /** Why the held-out tests were not hidden from the agent, if they were not. */
  exposed: z.string().optional(),
});

const unscoredTrial = z.object({ ...trialFields, status: z.literal('unscored'), reason: z.string() });

const criterion = z.object({ test: z.enum(['mcnemar', 'by-case']), alpha: z.number() });

export const OUTCOMES = ['good', 'false-done'] as const;
export const CONTROLS = ['off', 'blind'] as const;
const agentCriterion = criterion.extend({ outcome: z.enum(OUTCOMES), against: z.enum(CONTROLS) });

const limit = z.number().optional();

const reportSchema = z.object({
  schemaVersion: z.literal([1, REPORT_VERSION]),
  plan: z.object({
    /** From the project's root. */
    path: z.string(),
    /** Of the plan, its tasks, its starting files and the adapter. */
    digest: z.string(),
    /** Or an agent's label. */
    model: z.string(),
    /** An agent's command. */
    agent: z.array(z.string()).optional(),
    tasks: z.array(z.string()).min(1),
    repeats: z.int().min(1),
    retries: count,
    blindArm: z.boolean(),
    criterion,
    /** An agent's plan may register several. `criterion` is then the first one's test. */
    criteria: z.array(agentCriterion).min(1).optional(),
    cap: z.object({ usd: limit, tokens: limit, tries: limit, timeMs: limit }),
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
export type Criterion = z.output<typeof agentCriterion>;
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
