import { type Answer, CUT_OFF, refusal } from '../answer.js';
import { amountAt, at, textAt } from '../json.js';
import { type Api, bearer, withSystemMessage } from './api.js';

/** OpenAI's reasoning models refuse `max_tokens`; some compatible servers ignore its successor. */
const WANTS_NEW_CAP = /(^|\.)(openai\.com|azure\.com)$/;

function failureOf(choice: unknown): Answer['failure'] {
  const finish = textAt(choice, 'finish_reason');
  const refused = textAt(choice, 'message', 'refusal');
  if (refused || finish === 'content_filter') return refusal(refused);
  if (finish === 'length') return CUT_OFF;
  if (finish === undefined || finish === 'stop' || finish === 'eos') return undefined;
  return { reason: 'bad-reply', message: `the answer ended with "${finish}"` };
}

export const openai: Api = {
  defaultUrl: 'https://api.openai.com/v1',
  defaultKeyEnv: 'OPENAI_API_KEY',
  path: (base) => `${base.replace(/\/chat\/completions$/, '') || '/v1'}/chat/completions`,
  headers: bearer,
  body: ({ model }, request, url) => ({
    model,
    messages: withSystemMessage(request),
    temperature: request.temperature,
    seed: request.seed,
    [WANTS_NEW_CAP.test(url.hostname) ? 'max_completion_tokens' : 'max_tokens']: request.maxOutputTokens,
    response_format: request.schema && {
      type: 'json_schema',
      json_schema: { name: 'answer', schema: request.schema, strict: true },
    },
  }),
  read(reply) {
    const choice = at(reply, 'choices', 0);
    if (!at(choice, 'message')) return undefined;
    return {
      text: textAt(choice, 'message', 'content') ?? '',
      failure: failureOf(choice),
      inputTokens: amountAt(reply, 'usage', 'prompt_tokens'),
      outputTokens: amountAt(reply, 'usage', 'completion_tokens'),
      costUsd: amountAt(reply, 'usage', 'cost'),
    };
  },
};
