import { type Answer, failed } from './answer.js';
import { askCommand } from './programs/command.js';
import { askPreset } from './programs/presets.js';
import { askServer } from './server.js';
import type { Model, ModelRequest, Reply } from './types.js';
import { DEFAULT_OUTPUT_TOKENS, estimatePromptTokens, usageOf } from './usage.js';

const DEFAULT_TIMEOUT_MS = 5 * 60_000;

async function ask(model: Model, request: ModelRequest): Promise<Answer> {
  if (request.signal?.aborted) return failed('aborted', 'the call was stopped');
  const { contextTokens = Infinity, timeoutMs = DEFAULT_TIMEOUT_MS } = model;
  const maxOutputTokens =
    request.maxOutputTokens ?? Math.min(DEFAULT_OUTPUT_TOKENS, Math.floor(contextTokens / 4));
  const promptTokens = estimatePromptTokens(request);
  if (promptTokens + maxOutputTokens > contextTokens) {
    return failed(
      'too-large',
      `a prompt of about ${promptTokens} tokens and an answer of up to ${maxOutputTokens} do not fit in ${model.model}'s context of ${contextTokens}`,
    );
  }
  if ('api' in model) return askServer(model, { ...request, maxOutputTokens }, timeoutMs);
  return 'preset' in model ? askPreset(model, request, timeoutMs) : askCommand(model, request, timeoutMs);
}

/** Asks a model. Whatever the model, its server or its program does wrong comes back as `ok: false`. */
export async function callModel(model: Model, request: ModelRequest): Promise<Reply> {
  const answer = await ask(model, request);
  const reply = { text: answer.text ?? '', usage: usageOf(answer, request, model.price) };
  return answer.failure ? { ok: false, ...answer.failure, ...reply } : { ok: true, ...reply };
}
