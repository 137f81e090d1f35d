import { type Finding, groupBy, UserError, type Verdict } from '@gatebench/base';
import { approve, baselineInForce, isToolCallInProgress } from '@gatebench/baseline';
import type { Project } from '@gatebench/project';
import { kindOf } from '@gatebench/project/kinds';
import { assess } from './check.js';
import type { Compared } from './compared.js';
import type { CheckOptions } from './options.js';
import { type Resolved, resolve } from './resolve.js';
import { noteApproved } from './rules/approved.js';
import { type Approvable, digestOf } from './rules/consent.js';
import { worktreeOf } from './worktree.js';

export interface ApprovalItem {
  subject: string;
  findings: Finding[];
  /** The one file that it is about. */
  file?: Compared;
}

interface PendingApproval {
  items: ApprovalItem[];
  verdict: Verdict;
  /** Whether a gate that may have more to show waits behind these. */
  mayHideMore: boolean;
  /** What was granted, but is not yet in the baseline because such a gate has not had its say. */
  heldBack: Approvable[];
  /**
   * Records the person's consent to the items at these places, and resolves to the digests with which `--accept`
   * takes the same. Refuses if any file has changed since `items` was drawn up.
   */
  grant(chosen: readonly number[]): Promise<string[]>;
}

async function shownItems(plan: Resolved, items: Approvable[]): Promise<ApprovalItem[]> {
  const onlyPath = ({ paths }: Approvable) => (paths.length === 1 ? paths : []);
  const files = await (await import('./compared.js')).compareFiles(plan, items.flatMap(onlyPath));
  return items.map((item) => ({
    subject: item.subject,
    findings: item.findings,
    file: files.get(onlyPath(item)[0] ?? ''),
  }));
}

/** Whether every gate that judges the change has had its say. */
function wasAllSeen({ rules }: Resolved, { gates }: Verdict): boolean {
  const watchers = rules.project.adapter.gates.filter((gate) => kindOf(gate).watches).map(({ name }) => name);
  return gates.every(
    ({ name, state }) => !watchers.includes(name) || state === 'passed' || state === 'failed',
  );
}

/** One for a subject that was approved whole, which is the one that `check` prints. Else one for each item. */
function digestsOf(chosen: readonly Approvable[], declined: readonly Approvable[]): string[] {
  return [...groupBy(chosen, ({ subject }) => subject)].flatMap(([subject, items]) =>
    declined.some((item) => item.subject === subject)
      ? items.map((item) => digestOf([item]))
      : digestOf(items),
  );
}

interface Answer {
  /** What an earlier round granted, now that every gate has had its say. */
  due: Approvable[];
  chosen?: Approvable[];
  declined?: Approvable[];
}

/** The baseline moves past nothing that was declined, or that nobody was shown. */
async function record(plan: Resolved, { chosen = [], declined = [], due }: Answer, isAllSeen: boolean) {
  const { project, worktree, options } = plan;
  const kept = new Set(declined.flatMap(({ paths }) => paths));
  const isWhole = isAllSeen && declined.length === 0 && options.base === undefined;
  const passed = [
    ...due,
    ...chosen.filter(({ about }) => (isWhole ? about !== 'files' : about === 'rules')),
  ].filter(({ paths }) => !paths.some((path) => kept.has(path)));
  // A gate that still finds fault, as a review does, or integrity with no baseline to move, warns by itself.
  const noted = (await baselineInForce(worktree)) ? passed.flatMap(({ findings }) => findings) : [];
  await approve(worktree, {
    digests: chosen.flatMap(({ parts }) => parts),
    paths: isWhole ? undefined : passed.flatMap(({ paths }) => paths),
    summary: [...new Set(chosen.map(({ subject }) => subject))].join(', '),
  });
  noteApproved(project, noted, (await plan.bases.head())?.id);
}

/**
 * Runs the chain, and gathers what is red in it that only a person can let through. `earlier` is the round before,
 * all of which was granted.
 */
export async function pendingApproval(
  project: Project,
  options: CheckOptions,
  earlier?: PendingApproval,
): Promise<PendingApproval> {
  const worktree = worktreeOf(project.root, async () => project);
  if (isToolCallInProgress(worktree)) {
    throw new UserError('an agent’s command is running in this project, and approving is for a person', {
      fix: 'wait until the agent has stopped, then run this in your own terminal',
    });
  }
  const look = async () => (await (await (await worktree.tree()).snapshot()).manifest()).digest;
  const plan = await resolve(project, { ...options, worktree });
  const { verdict, awaited } = await assess(plan, options, 'run');
  const shown = await look();
  const hasAllRun = wasAllSeen(plan, verdict);
  const granted = earlier?.heldBack ?? [];
  const due = hasAllRun ? granted : [];
  const heldBack = hasAllRun ? [] : [...granted];
  // A gate that was blocked has not yet put its questions to the agent.
  const hasQuestions = verdict.gates.some(({ findings }) => findings.some(({ question }) => question));
  const isAllSeen = hasAllRun && !(earlier && hasQuestions);
  if (due.length > 0 && awaited.length === 0) await record(plan, { due }, isAllSeen);

  async function grant(places: readonly number[]): Promise<string[]> {
    if ((await look()) !== shown) {
      throw new UserError('files changed while you were deciding, so nothing was approved', {
        fix: 'run approve again',
      });
    }
    const chosen = awaited.filter((_, index) => places.includes(index));
    const declined = awaited.filter((item) => !chosen.includes(item));
    await record(plan, { chosen, declined, due }, isAllSeen);
    if (!hasAllRun && options.base === undefined)
      heldBack.push(...chosen.filter(({ about }) => about === 'change'));
    return digestsOf(chosen, declined);
  }
  return {
    items: await shownItems(plan, awaited),
    verdict,
    mayHideMore: verdict.gates.some(({ state }) => state === 'blocked'),
    heldBack,
    grant,
  };
}
