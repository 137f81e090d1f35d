import { checkEnv, describeEnding, runProcess, type TurnSummary, type Verdict } from '@gatebench/base';
import { type ProjectEvent, projectStatus } from '@gatebench/plan';
import { createMasker } from '@gatebench/plan/policy';
import type { Project } from '@gatebench/project';
import type { TurnRules } from '@gatebench/turn';
import { type AgentRun, runUnattended } from '@gatebench/turn/unattended';
import { judgeAfresh, standing } from './judge.js';
import { alsoWatched } from './turn-rules.js';
import { openWorkplace } from './workplace.js';

/** The longest that Node's timers can wait, which is 24 days. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

export type { AgentRun };

export type ExecEvent = ProjectEvent | { type: 'attempt'; number: number } | { type: 'output'; text: string };

export interface ExecOptions {
  /** The agent. It gets the prompt on its standard input. */
  argv: readonly string[];
  prompt: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Default: the adapter's. */
  retries?: number;
  /** For each run of the agent. */
  timeoutMs?: number;
  signal: AbortSignal;
  onEvent(event: ExecEvent): void;
}

export interface Attempt {
  agent: { exitCode: number | null; durationMs: number /** Why it counts as failed. */; error?: string };
  /** Absent if the agent failed, or the gates could not run. */
  verdict?: Verdict;
}

export interface ExecResult {
  /** The last attempt's, or if that has none, the gates as they stand. It is `ok` only if the turn is done. */
  verdict: Verdict & { turn: TurnSummary };
  attempts: Attempt[];
  /** For the person, when the turn is not done. */
  notice: string | undefined;
}

/** What an agent reads on its standard input. */
export const agentInput = (prompt: string, sentBack: string | undefined) =>
  sentBack ? `${prompt}\n\n${sentBack}\n` : prompt;

async function runAgent(options: ExecOptions, { sentBack, env }: AgentRun): Promise<Attempt['agent']> {
  const { argv, cwd, signal, timeoutMs = NO_TIMEOUT_MS } = options;
  const began = performance.now();
  const ran = await runProcess(argv, {
    ...{ cwd, signal, timeoutMs, input: agentInput(options.prompt, sentBack) },
    env: { ...checkEnv(options.env), ...env },
    mask: createMasker(),
    onOutput: (text) => options.onEvent({ type: 'output', text }),
  });
  const exitCode = ran.ended === 'exit' ? ran.code : null;
  const durationMs = Math.round(performance.now() - began);
  return { exitCode, durationMs, error: exitCode === 0 ? undefined : `the agent ${describeEnding(ran)}` };
}

const UNKNOWN: Verdict = { schemaVersion: 1, ok: false, loosened: [], gates: [] };

/** Calls `agent` until the whole chain passes, or its retries are spent. */
export async function holdToGates(
  project: Project,
  options: Omit<ExecOptions, 'argv' | 'env' | 'timeoutMs'>,
  agent: (run: AgentRun) => Promise<Attempt['agent']>,
): Promise<ExecResult> {
  const { prompt, cwd, signal, onEvent, retries } = options;
  const tell = (text: string) => onEvent({ type: 'notice', text });
  // The agent may change the adapter, so it is read anew each time.
  const open = () => openWorkplace(project.root, { cwd, signal, tell, conversation: 'exec' });
  const attempts: Attempt[] = [];
  const { worktree, command } = open();
  const rules: TurnRules = {
    command,
    signal,
    alsoWatched: () => alsoWatched(open()),
    async standing() {
      const now = await standing(open());
      return { ...now, retries: retries ?? now.retries };
    },
    async judge(work) {
      const judgement = await judgeAfresh(open(), work, { prompt, onEvent });
      (attempts.at(-1) as Attempt).verdict = judgement.verdict;
      return { ...judgement, retries: retries ?? judgement.retries };
    },
  };

  const { summary, notice } = await runUnattended(worktree, rules, async (run) => {
    onEvent({ type: 'attempt', number: attempts.length + 1 });
    const ended = await agent(run);
    attempts.push({ agent: ended });
    return ended.error;
  });
  const last = attempts.at(-1)?.verdict ?? (await projectStatus(project).catch(() => UNKNOWN));
  return { verdict: { ...last, ok: summary.outcome === 'done', turn: summary }, attempts, notice };
}

/** The same, for an agent that is a program. */
export const exec = (project: Project, options: ExecOptions) =>
  holdToGates(project, options, (run) => runAgent(options, run));
