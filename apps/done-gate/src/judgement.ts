import { type GateVerdict, someOf } from '@gatebench/base';
import type { CheckResult } from '@gatebench/criteria';
import { findingOf, openProject } from '@gatebench/criteria/internal';
import { CRITERIA_FILE } from '@gatebench/criteria/scaffold';
import { failureText } from '@gatebench/report';
import type { Judgement, NamedState, Referee, Standing, Work, Worktree } from '@gatebench/turn';
import { checkProject } from './gate.js';
import { forgetApprovals } from './rules.js';

const LAST_STOP = 'last-stop';

interface LastStop {
  /** Of the files that were judged. */
  digest: string;
  gates: NamedState[];
}

const digestOf = async (worktree: Worktree) =>
  (await (await (await worktree.tree()).snapshot()).manifest()).digest;

const nameOf = ({ kind, name }: CheckResult) =>
  kind === 'command' ? name : kind === 'phrase' ? 'wording' : kind;

/** A section of the failure text for each command, and for each other kind of criterion. */
function redGates(unmet: CheckResult[]): GateVerdict[] {
  return [...new Set(unmet.map(nameOf))].map((name) => {
    const own = unmet.filter((check) => nameOf(check) === name);
    const log = own.find((check) => check.log)?.log;
    return {
      unit: '.',
      name,
      kind: 'criteria',
      state: 'failed',
      cached: false,
      files: 0,
      changed: [],
      findings: own.map(findingOf),
      log,
    };
  });
}

/** The last stop's verdict, for as long as no file has changed. */
export async function standing(worktree: Worktree): Promise<Standing> {
  const { name, retries } = openProject(worktree.root, CRITERIA_FILE).criteria;
  const last = worktree.store.read<LastStop>(LAST_STOP);
  return {
    retries,
    gates: last && last.digest === (await digestOf(worktree)) ? last.gates : [{ name, state: 'open' }],
  };
}

export async function judgeStop(
  worktree: Worktree,
  { command, signal }: Referee,
  { said, room }: Work,
): Promise<Judgement> {
  const { result, retries } = await checkProject(worktree, { doneText: said, signal });
  const { ok, loosened, warnings } = result;
  const unmet = result.checks.filter((check) => !check.ok);
  const red = redGates(unmet);
  const gates = red.map(({ name, state }) => ({ name, state }));
  // What was said in one turn says nothing about the files.
  const lasting = gates.filter(({ name }) => name !== 'wording');
  worktree.store.write(LAST_STOP, { digest: await digestOf(worktree), gates: lasting } satisfies LastStop);
  if (ok) forgetApprovals(worktree);

  const opening = `The criteria in ${CRITERIA_FILE} are not met. Tick an item, as [x], only once it is true.`;
  const changes = someOf(
    loosened.map(({ message }) => message),
    3,
  );
  const isBeyondReach = !ok && loosened.length === 0 && unmet.every((check) => check.unavailable);
  return {
    ok,
    retries,
    gates,
    failure: failureText({ schemaVersion: 1, ok, loosened, gates: red }, { command, opening, limit: room }),
    needsPerson: isBeyondReach ? unmet.map((check) => findingOf(check).message).join('\n') : undefined,
    advice: changes
      ? `The rules were loosened: ${changes}. If you agree, run \`${command} approve\`.`
      : warnings.map((warning) => `Warning: ${warning}.`).join('\n'),
  };
}

export function briefing({ root }: Worktree, command: string): string {
  const { commands, evidence, checklist, denyPhrases } = openProject(root, CRITERIA_FILE).criteria;
  return [
    `In this project, work is done only when \`${command} check\` exits 0. A stop hook runs it once you have changed a file.`,
    commands.length > 0 && `- These must exit 0: ${someOf(commands.map((line) => `\`${line}\``))}.`,
    evidence.length > 0 &&
      `- Write what you tried, and what you saw, in ${someOf(evidence.map(({ path }) => path))}.`,
    checklist && `- Tick each item of ${checklist} once it is true, and leave its words as they are.`,
    denyPhrases.length > 0 &&
      `- Say what you checked, and never ${someOf(denyPhrases.map((phrase) => `"${phrase}"`))}.`,
    `If you cannot get there honestly, run \`${command} escalate "reason"\` and stop.`,
  ]
    .filter(Boolean)
    .join('\n');
}
