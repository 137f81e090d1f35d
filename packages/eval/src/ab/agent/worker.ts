import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkEnv, decodeText, describeEnding, readIfPresent, UserError } from '@gatebench/base';
import type { Usage } from '@gatebench/models';
import { createMasker } from '@gatebench/policy/mask';
import { runUnconfined } from '@gatebench/sandbox';
import { remove } from '@gatebench/trial/copy';
import * as z from 'zod';
import type { Try } from '../journal.js';
import { listingOf, MOST_GB, saveChanges } from './changes.js';
import type { Copy } from './copy.js';
import { hasPassed } from './oracle.js';
import type { AgentExperiment } from './plan.js';

const MOST_OUTPUT = 4000;
const PROGRAM_FIX =
  'give `worker` a program on the PATH, or a path from the plan’s folder that starts with ./';
export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, estimated: false, costUsd: null };

const count = z.int().min(0);
const usageFile = z.object({
  calls: count.default(1),
  input_tokens: count,
  output_tokens: count,
  cost_usd: z.number().min(0).nullish(),
});

/** Undefined if the agent wrote none, or none that can be read. */
function readUsage(path: string): Usage | undefined {
  try {
    const said = usageFile.parse(
      JSON.parse(decodeText(readIfPresent(path, { maxBytes: 2 ** 20 }) as Buffer)),
    );
    const tokens = { inputTokens: said.input_tokens, outputTokens: said.output_tokens };
    return { calls: said.calls, ...tokens, estimated: false, costUsd: said.cost_usd ?? null };
  } catch {
    return undefined;
  }
}

/** Better said now than after an hour of checking tasks. */
export async function assertAgentIsThere(
  { argv: [program = ''] }: AgentExperiment,
  copy: Copy,
): Promise<void> {
  const lookUp = ['/bin/sh', '-c', 'command -v -- "$0"', program];
  if (hasPassed(await copy.apart(() => runUnconfined(lookUp, { cwd: copy.root, env: checkEnv() })))) return;
  throw new UserError(`the agent "${program}" is not found from a task’s copy`, { fix: PROGRAM_FIX });
}

interface Job {
  input: string;
  env: Record<string, string>;
  /** Where to keep what it changes. */
  store: string;
  signal: AbortSignal | undefined;
}

/** Runs the agent once in the copy, from within `copy.apart`. Nothing that it started outlives it. */
export async function runAgent(
  { argv, plan }: AgentExperiment,
  { root, beside, origin }: Copy,
  { input, env, store, signal }: Job,
): Promise<Omit<Try, 'words'>> {
  const usagePath = join(beside, 'usage.json');
  remove(usagePath);
  const before = listingOf(root);
  const began = performance.now();
  const ran = await runUnconfined(argv, {
    ...{ cwd: root, input, signal, timeoutMs: plan.timeout, mask: createMasker() },
    env: { ...checkEnv(), ...env, GATEBENCH_USAGE: usagePath },
  });
  const ms = Math.round(performance.now() - began);
  signal?.throwIfAborted();
  if (ran.ended === 'not-started')
    throw new UserError(`the agent ${describeEnding(ran)}`, { fix: PROGRAM_FIX });
  mkdirSync(root, { recursive: true });
  const tooMuch = saveChanges(root, before, store) ? undefined : `the agent wrote more than ${MOST_GB} GB`;
  return {
    ms,
    output: ran.output.slice(-MOST_OUTPUT),
    failure: hasPassed(ran) ? tooMuch : `the agent ${describeEnding(ran)}`,
    timedOut: ran.ended === 'timeout',
    usage: readUsage(usagePath) ?? NO_USAGE,
    exposed: origin.whyExposed,
  };
}
