import type { Model, ModelRequest, Usage } from '@gatebench/models';
import type { Plan } from './plan.js';

/** More than a chat template puts around a message. */
const TOKENS_AROUND_MESSAGE = 32;

type Spend = Pick<Usage, 'inputTokens' | 'outputTokens' | 'costUsd'>;

export interface Budget {
  /** Makes the call only if it stays under the cap at its dearest, along with those already under way. */
  afford<T extends { usage: Usage }>(request: ModelRequest, call: () => Promise<T>): Promise<T | undefined>;
  /** For what could not be set aside beforehand, such as a reviewer's call inside a gate. */
  charge(usage: Usage): void;
}

/** No token is shorter than a byte. */
function dearest({ system = '', messages, maxOutputTokens = 0 }: ModelRequest): Spend {
  const texts = [system, ...messages.map(({ content }) => content)];
  const inputTokens = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + TOKENS_AROUND_MESSAGE, 0);
  return { inputTokens, outputTokens: maxOutputTokens, costUsd: null };
}

/** `share` is the part of the cap that this shard may spend. */
export function openBudget(cap: Plan['cap'], share: number, price: Model['price'], spent: Usage[]): Budget {
  const left = { usd: (cap.usd ?? Infinity) * share, tokens: (cap.tokens ?? Infinity) * share };
  const usdOf = ({ inputTokens, outputTokens, costUsd }: Spend) =>
    costUsd ?? (inputTokens * (price?.input ?? 0) + outputTokens * (price?.output ?? 0)) / 1e6;
  const tokensOf = ({ inputTokens, outputTokens }: Spend) => inputTokens + outputTokens;
  const charge = (spend: Spend, sign = 1) => {
    left.tokens -= sign * tokensOf(spend);
    left.usd -= sign * usdOf(spend);
  };
  for (const usage of spent) charge(usage);
  const underWay = new Set<Promise<unknown>>();

  return {
    charge,
    async afford(request, call) {
      const reserve = dearest(request);
      while (usdOf(reserve) > left.usd || tokensOf(reserve) > left.tokens) {
        if (underWay.size === 0) return undefined;
        // A call nearly always costs less than was set aside for it.
        await Promise.race(underWay);
      }
      charge(reserve);
      const settled = call().then((reply) => {
        underWay.delete(settled);
        charge(reserve, -1);
        charge(reply.usage);
        return reply;
      });
      underWay.add(settled);
      return settled;
    },
  };
}
