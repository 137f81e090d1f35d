import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { UserError, writeAtomic } from '@gatebench/base';
import { MAX_CONFIG_BYTES } from '@gatebench/config';
import { ADAPTER_FILE, openProject, type Project } from '@gatebench/project';
import { openSuite } from '@gatebench/runners';
import { stringify } from 'yaml';
import { inCopy } from '../ab/agent/copy.js';
import { openOrigin } from '../ab/agent/origin.js';
import type { WrittenTask } from '../ab/agent/tasks.js';
import { countdown } from '../parallel.js';
import { type Commit, lastCommits, whyNoTask } from './commits.js';
import { examine } from './examine.js';

const DEFAULT_FILE = 'eval/tasks.yaml';
const HEADING =
  '# Drafted from this repository’s commits. Read each prompt: it must say all that the tests ask for.\n';

type Drafted = Omit<WrittenTask, 'files'>;

export interface Candidate {
  commit: string;
  subject: string;
  /** Why it was dropped, if it was, and the end of what its tests printed if that may tell more. */
  reason?: string;
  output?: string;
}

export interface Drafts {
  /** Absent if no commit was kept. */
  path?: string;
  commits: Candidate[];
}

export type DraftProgress = { done: number; total: number; msLeft: number; candidate: Candidate };

interface DraftOptions {
  cwd: string;
  /** How many commits to look at. */
  count: number;
  /** Default: that of the adapter's first test gate. */
  command?: string[];
  dependencies?: string[];
  out?: string;
  signal?: AbortSignal;
  /** For each commit whose tests were run. */
  onProgress?(progress: DraftProgress): void;
}

async function testGate({ root, adapter }: Project): Promise<{ command: string[]; timeout?: number }> {
  for (const gate of adapter.gates) {
    if (gate.kind !== 'command' || gate.units) continue;
    if ((await openSuite({ root, folder: '', command: gate.command })).runners.length > 0) return gate;
  }
  throw new UserError('has no gate that runs a known test runner from the root', {
    path: ADAPTER_FILE,
    fix: 'give the tests’ command: `gatebench eval tasks --from-history N -- PROGRAM ARGUMENT…`',
  });
}

const subjectOf = ({ message }: Commit) => message.split('\n')[0] ?? '';

function taskOf(commit: Commit): Drafted {
  const words =
    subjectOf(commit)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = [commit.id.slice(0, 10), ...words.slice(0, 5)].join('-').slice(0, 50);
  return { name, prompt: commit.message, commit: commit.parent, solution_commit: commit.id };
}

/** Writes a task for each recent commit whose tests fail before it and pass after it. A stopped run keeps those so far. */
export async function draftTasks(options: DraftOptions): Promise<Drafts> {
  const { cwd, out, signal, dependencies = [] } = options;
  const project = await openProject(cwd);
  const target = out === undefined ? join(project.root, DEFAULT_FILE) : resolve(cwd, out);
  const path = out ?? relative(cwd, target);
  if (existsSync(target))
    throw new UserError('would be overwritten', {
      path,
      fix: 'move it away, or choose another file with --out',
    });
  const commits = await lastCommits(project.root, options.count);
  const gate = options.command?.length
    ? { command: options.command, timeout: undefined }
    : await testGate(project);
  const origin = await openOrigin(project, { start: { copy: [] }, secrets: [], shown: [], dependencies });

  const candidates = new Map<Commit, Candidate>();
  for (const commit of commits) {
    const reason = await whyNoTask(project.root, commit);
    candidates.set(commit, { commit: commit.id, subject: subjectOf(commit), ...(reason && { reason }) });
  }
  const tasks: Drafted[] = [];
  const keep = (task: Drafted) => {
    const text =
      HEADING + stringify({ version: 1, oracle: gate.command, tasks: [...tasks, task] }, { lineWidth: 0 });
    if (Buffer.byteLength(text) > MAX_CONFIG_BYTES) return { reason: 'the file of tasks would be over 1 MB' };
    tasks.push(task);
    writeAtomic(target, text);
    return {};
  };

  const worthRunning = [...candidates].filter(([, { reason }]) => !reason);
  const next = countdown(worthRunning.length, 1);
  for (const [commit, candidate] of worthRunning) {
    const task = taskOf(commit);
    const found = await inCopy(origin, { ...task, files: {}, oracle: gate.command }, { signal }, (copy) =>
      examine(copy, { signal, timeoutMs: gate.timeout }),
    );
    Object.assign(candidate, 'reason' in found ? found : keep({ ...task, ...found }));
    options.onProgress?.({ ...next(), total: worthRunning.length, candidate });
  }
  return { ...(tasks.length > 0 && { path }), commits: [...candidates.values()] };
}
