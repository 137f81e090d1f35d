import { plural } from '@gatebench/base';
import type { Answer } from './answer.js';
import type { Model, ModelRequest, Usage } from './types.js';

export const DEFAULT_OUTPUT_TOKENS = 4096;
/** On the high side for English, which is the safe side when the question is whether a prompt fits. */
const BYTES_PER_TOKEN = 3;

const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export function estimatePromptTokens({ system = '', messages }: ModelRequest): number {
  return messages.reduce((sum, { content }) => sum + tokensIn(content), tokensIn(system));
}

export function usageOf(answer: Answer, request: ModelRequest, price: Model['price']): Usage {
  const { text, inputTokens, outputTokens, costUsd } = answer;
  if (text === undefined) return sumUsage([]);
  const counted = inputTokens !== undefined && outputTokens !== undefined;
  const priced = counted && price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : null;
  return {
    calls: 1,
    inputTokens: inputTokens ?? estimatePromptTokens(request),
    outputTokens: outputTokens ?? tokensIn(text),
    estimated: !counted,
    costUsd: costUsd ?? priced,
  };
}

/** One unknown cost makes the total unknown. */
export function sumUsage(usages: readonly Usage[]): Usage {
  return usages.reduce(
    (total, usage) => ({
      calls: total.calls + usage.calls,
      inputTokens: total.inputTokens + usage.inputTokens,
      outputTokens: total.outputTokens + usage.outputTokens,
      estimated: total.estimated || usage.estimated,
      costUsd: total.costUsd === null || usage.costUsd === null ? null : total.costUsd + usage.costUsd,
    }),
    { calls: 0, inputTokens: 0, outputTokens: 0, estimated: false, costUsd: 0 },
  );
}

function describeCost(usd: number | null): string {
  if (usd === null) return 'cost unknown';
  if (usd > 0 && usd < 0.0001) return 'under $0.0001';
  return `$${usd.toFixed(usd > 0 && usd < 1 ? 4 : 2)}`;
}

/** `2 calls, 1,200 tokens in and 80 out, $0.0048` */
export function describeUsage({ calls, inputTokens, outputTokens, estimated, costUsd }: Usage): string {
  const [input, output] = [inputTokens, outputTokens].map((count) => count.toLocaleString('en-US'));
  const tokens = `${estimated ? 'an estimated ' : ''}${input} tokens in and ${output} out`;
  return `${plural(calls, 'call')}, ${tokens}, ${describeCost(costUsd)}`;
}
