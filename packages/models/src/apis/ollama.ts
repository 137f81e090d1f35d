import { CUT_OFF } from '../answer.js';
import { amountAt, at, textAt } from '../json.js';
import { estimatePromptTokens } from '../usage.js';
import { type Api, bearer, type CappedRequest, withSystemMessage } from './api.js';

/** Ollama reloads the model whenever the window changes, so it grows by doubling. */
function windowFor(request: CappedRequest): number {
  const needed = estimatePromptTokens(request) * 1.25 + request.maxOutputTokens;
  return 2 ** Math.ceil(Math.log2(Math.max(needed, 8192)));
}

/** Ollama's own route. The OpenAI-compatible one cuts a long prompt and answers anyway. */
export const ollama: Api = {
  defaultUrl: 'http://127.0.0.1:11434',
  path: (base) => `${base.replace(/\/(v1|api|api\/chat)$/, '')}/api/chat`,
  headers: bearer,
  body: ({ model, contextTokens }, request) => ({
    model,
    messages: withSystemMessage(request),
    stream: false,
    truncate: false,
    shift: false,
    format: request.schema,
    options: {
      num_ctx: contextTokens ?? windowFor(request),
      num_predict: request.maxOutputTokens,
      temperature: request.temperature,
      seed: request.seed,
    },
  }),
  read(reply) {
    const text = textAt(reply, 'message', 'content');
    if (text === undefined) return undefined;
    return {
      text,
      failure: at(reply, 'done') === false || at(reply, 'done_reason') === 'length' ? CUT_OFF : undefined,
      inputTokens: amountAt(reply, 'prompt_eval_count'),
      outputTokens: amountAt(reply, 'eval_count'),
    };
  },
};
