import { parseDuration } from '@gatebench/base';
import { type Decision, HOOK_TIMEOUT_MS, type HostEvent } from '@gatebench/hosts';

/** A host takes a hook that outlives its time-out for a pass, so ours ends first, aloud. */
const LONGEST_MS = HOOK_TIMEOUT_MS - 60_000;

export interface HookCall {
  host: string;
  event: string;
  /** The payload. */
  input: string;
  /** The hook's own, which need not be the agent's. */
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export function hookDeadline({ env }: HookCall): AbortSignal {
  const askedMs = parseDuration(env.GATEBENCH_HOOK_TIMEOUT ?? '') ?? LONGEST_MS;
  return AbortSignal.timeout(Math.min(askedMs, LONGEST_MS));
}

interface Checkouts<Checkout> {
  here: Checkout;
  /** The one where the agent began, if that is another and its turn there is still open. */
  left(): Checkout | undefined;
  decideIn(checkout: Checkout): Promise<Decision>;
}

/** An agent that moved on to another checkout still answers, at its stop, for what it did in the first. */
export async function decideAcross<Checkout>(
  event: HostEvent,
  { here, left, decideIn }: Checkouts<Checkout>,
): Promise<Decision> {
  const decision = await decideIn(here);
  const first = event.type === 'stop' && !decision.block ? left() : undefined;
  if (first === undefined) return decision;
  const { block, notice } = await decideIn(first);
  return { block, notice: [decision.notice, notice].filter(Boolean).join('\n') };
}
