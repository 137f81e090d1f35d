import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openSealed, sha256, UserError } from '@gatebench/base';
import { sumUsage, type Usage } from '@gatebench/models';
import { tidy } from '@gatebench/trial/copy';
import { type Attempt, type Judgement, type ScoredTrial, trialName } from './report.js';
import type { Shard, Slot } from './shard.js';

const FORMAT = 1;
const FILES = '.files';
const LONGEST_UNUSED_MS = 30 * 24 * 3_600_000;

export interface Answer {
  text: string;
  cutOff: boolean;
  usage: Usage;
}

/** One run of an agent. What it changed is in the trial's `files`. */
export interface Try {
  ms: number;
  output: string;
  failure?: string;
  timedOut: boolean;
  words: { said?: string; escalation?: string };
  usage: Usage;
  /** Why the held-out tests were not hidden from it, if they were not. */
  exposed?: string;
}

/** What the gates made of a try, which `turn` names. */
export interface Stop {
  turn: string;
  gates: Judgement;
  gatesMs: number;
}

/** All that one trial has been paid for so far. */
export interface Page {
  /** By arm and attempt. */
  answers: Record<string, Answer>;
  /** The answers that have been judged, which is not free where a gate has a reviewer. */
  attempts: Record<string, Attempt>;
  /** An agent's, by arm and number. */
  tries?: Record<string, Try>;
  /** An agent's arms that have ended. */
  stops?: { on?: Stop[]; blind?: Stop[] };
  usage: Usage;
  scored?: ScoredTrial;
}

export interface Journal {
  read(slot: Slot): Page;
  write(slot: Slot, page: Page): void;
  /** A folder for what is too large for a page, and is needed only until the trial is scored. */
  files(slot: Slot): string;
  dropFiles(slot: Slot): void;
  /** Whether an earlier sitting of this shard found every task sound. */
  areTasksChecked(): boolean;
  noteTasksChecked(): void;
  /** Counts earlier sittings too, each up to its last write. */
  clock(): { startedAt: string; wallMs: number };
}

/** An unfinished run of an agent holds whole files, where any other holds only text. */
function dropAbandoned(own: string): void {
  for (const run of readdirSync(dirname(own)).map((name) => join(dirname(own), name))) {
    const stats = statSync(run, { throwIfNoEntry: false });
    const isOld = run !== own && stats?.isDirectory() && Date.now() - stats.mtimeMs > LONGEST_UNUSED_MS;
    if (isOld && readdirSync(run).some((name) => name.endsWith(FILES))) tidy(run);
  }
}

/** Saved after every call, so that a kill loses only the calls under way. Sealed, so that it cannot be edited. */
export function openJournal(folder: string, shard: Shard): Journal {
  const store = openSealed(folder, FORMAT);
  const clockName = `clock-${shard.index}-of-${shard.count}`;
  const checkedName = `checked-${shard.index}-of-${shard.count}`;
  const pageName = ({ task, repeat }: Slot) => sha256(trialName({ task: task.name, repeat }));
  const save = (name: string, value: unknown) => {
    if (store.write(name, value)) return;
    throw new UserError('cannot keep the run’s progress here, so an interruption would waste it', {
      path: folder,
      fix: 'make this folder and XDG_STATE_HOME writable',
    });
  };

  const files = (slot: Slot) => join(folder, `${pageName(slot)}${FILES}`);
  const opened = performance.now();
  const before = store.read<ReturnType<Journal['clock']>>(clockName) ?? {
    startedAt: new Date().toISOString(),
    wallMs: 0,
  };
  let clock = before;
  save(clockName, clock);
  dropAbandoned(folder);
  return {
    read: (slot) => store.read<Page>(pageName(slot)) ?? { answers: {}, attempts: {}, usage: sumUsage([]) },
    write(slot, page) {
      save(pageName(slot), page);
      clock = { ...before, wallMs: before.wallMs + Math.round(performance.now() - opened) };
      save(clockName, clock);
    },
    areTasksChecked: () => store.read(checkedName) === true,
    noteTasksChecked: () => save(checkedName, true),
    files,
    dropFiles: (slot) => tidy(files(slot)),
    clock: () => clock,
  };
}
