import { type Outcome, UserError } from '@gatebench/base';
import type { Usage } from '@gatebench/models';
import { checkProject } from '@gatebench/plan';
import { reviewCost } from '@gatebench/plan/reviews';
import { runCheck } from '@gatebench/policy/internal';
import { mask } from '@gatebench/policy/mask';
import { holdOf, openProject } from '@gatebench/project';
import type { Files } from '../../fields.js';
import { inScratch, writeFiles } from '../../scratch.js';
import { assertGatesRan, fatalLines } from '../findings.js';
import { Unscored } from '../method.js';
import type { Attempt, Judgement } from '../report.js';
import type { DraftExperiment, Task } from './plan.js';

interface JudgeOptions {
  signal?: AbortSignal;
  /** Told what the gates' reviewers used, even if they reached no verdict. */
  onReviews?(usage: Usage): void;
}

/** Each judge gets a project of its own, so the gates never see the key, nor the oracle what a gate left behind. */
function withDraft<T>(
  { project, start, plan }: DraftExperiment,
  task: Task,
  draft: Files,
  work: (root: string) => Promise<T>,
) {
  return inScratch(project, start, (root) => {
    writeFiles(root, {
      ...task.files,
      ...(plan.prompt_file && { [plan.prompt_file]: task.prompt }),
      ...draft,
    });
    return work(root);
  });
}

/** Holds the draft to what a stop would: the chain as far as `hold_until`. */
async function askGates(
  experiment: DraftExperiment,
  task: Task,
  draft: string,
  { signal, onReviews }: JudgeOptions,
): Promise<Judgement> {
  const { until } = holdOf(experiment.project.adapter);
  const { ok, gates } = await withDraft(
    experiment,
    task,
    { [experiment.plan.draft_file]: draft },
    async (root) => {
      const project = await openProject(root);
      const verdict = await checkProject(project, { until, signal });
      const reviews = reviewCost(project);
      if (reviews) onReviews?.(reviews.usage);
      return verdict;
    },
  );
  signal?.throwIfAborted();
  assertGatesRan(gates);
  return { ok, findings: fatalLines(gates.flatMap(({ findings }) => findings)) };
}

async function askOracle(
  experiment: DraftExperiment,
  task: Task,
  draft: string,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { draft_file, key_file } = experiment.plan;
  const files = { ...(key_file && task.key && { [key_file]: task.key }), [draft_file]: draft };
  const outcome = await withDraft(experiment, task, files, (root) =>
    runCheck(experiment.oracle, [draft_file], { root, rule: 'oracle', signal }),
  );
  signal?.throwIfAborted();
  return outcome;
}

const whyNoGrade = ({ findings }: Outcome) =>
  (findings.at(-1)?.message ?? '').replace(/^the check/, 'the oracle');

/** What the gates and the oracle each say of a draft. The copy that is kept has its secrets masked. */
export async function judgeDraft(
  experiment: DraftExperiment,
  task: Task,
  draft: string,
  options: JudgeOptions = {},
): Promise<Pick<Attempt, 'draft' | 'gates' | 'oracle'>> {
  const gates = await askGates(experiment, task, draft, options);
  const grade = await askOracle(experiment, task, draft, options.signal);
  if (grade.status === 'error') throw new Unscored(whyNoGrade(grade));
  return {
    draft: mask(draft),
    gates,
    oracle: { ok: grade.status !== 'fail', findings: fatalLines(grade.findings) },
  };
}

/** Under an oracle that only looks for faults, the best way through the gates is to write nothing. */
export async function assertOracleWantsWork(
  experiment: DraftExperiment,
  task: Task,
  signal?: AbortSignal,
): Promise<void> {
  const grade = await askOracle(experiment, task, '', signal);
  if (grade.status === 'fail') return;
  const problem = grade.status === 'error' ? whyNoGrade(grade) : 'the oracle passes an empty draft';
  throw new UserError(`for the task "${task.name}", ${problem}`, {
    fix: 'make the oracle exit 1 for a draft that does not do the task',
  });
}
