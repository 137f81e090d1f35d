import { type Change, type Outcome, someOf } from '@gatebench/base';
import type { Gate } from './gate.js';
import type { Manifests, Receipt } from './receipts.js';
import { changesBetween, differingKeys, type Subject, whyRedefined } from './subject.js';

/** How a gate differs from what its receipt was for. */
export interface Staleness {
  changed: Change[];
  /** Present when `changed` is not all that differs. */
  reason?: string;
  /** The earlier list of files is lost, so `changed` may lack some. */
  isPartial?: boolean;
}

export const isPass = ({ status }: Outcome) => status === 'pass' || status === 'warn';

const REBASED = 'what it compares the files with changed';

/** A commit, or a new turn, moves the base up to files that have passed, and leaves nothing new to judge. */
async function whyRebased({ comparedWith }: Gate, { base, outcome }: Receipt): Promise<string | undefined> {
  if (!comparedWith || base?.id === (await comparedWith.id())) return undefined;
  if (!isPass(outcome)) return REBASED;
  const judged = new Set(base?.differences);
  const left = await comparedWith.differences();
  // What was only a doubt may be settled by less of the change: a test that was new is now one to mend.
  const isInDoubt =
    left.length > 0 && left.length < judged.size && outcome.findings.some(({ question }) => question);
  const stands = !isInDoubt && left.every((each) => judged.has(each));
  return stands ? undefined : REBASED;
}

/** Undefined if the receipt holds. */
export async function stalenessOf(
  receipt: Receipt,
  subject: Subject,
  earlier: () => Partial<Manifests>,
): Promise<Staleness | undefined> {
  const { gate, fingerprint } = subject;
  const redefined = whyRedefined(receipt, fingerprint) ?? (await whyRebased(gate, receipt));
  const moved = differingKeys(receipt.upstream, fingerprint.upstream);
  if (!redefined && receipt.files === fingerprint.files && moved.length === 0) return undefined;

  const before = earlier();
  const changed = changesBetween(before, subject);
  const unknown = moved.filter((name) => !before.upstream?.has(name) || !subject.upstream.has(name));
  const reason =
    redefined ?? (unknown.length > 0 ? `it depends on ${someOf(unknown)}, which changed` : undefined);
  if (reason || !before.files) return { changed, reason, isPartial: !before.files };
  return isPass(receipt.outcome) && (await gate.survives?.(receipt.outcome, changed))
    ? undefined
    : { changed };
}
