import { describe, expect, test } from 'vitest';
import { until } from '#testing';
import { callModel, describeUsage, sumUsage } from '../src/index.js';
import { completion, modelServer } from './server.js';

const messages = [{ role: 'user', content: 'Is it done?' }];
const schema = { type: 'object' };
const full = { system: 'Be brief.', messages, temperature: 0, seed: 7, maxOutputTokens: 99, schema };
const now = { 'retry-after-ms': '1' };
const ask = (server, settings = {}, request = {}) =>
  callModel(
    { api: 'openai', baseUrl: server.url, model: 'm', ...settings },
    { messages, env: {}, ...request },
  );
const claudeReply = (extra = {}) => ({
  body: {
    content: [
      { type: 'thinking', thinking: 'hm' },
      { type: 'text', text: 'yes' },
    ],
    stop_reason: 'end_turn',
    usage: {
      input_tokens: 10,
      cache_creation_input_tokens: null,
      cache_read_input_tokens: 90,
      output_tokens: 5,
    },
    ...extra,
  },
});

describe('wire formats', () => {
  test('OpenAI-compatible', async () => {
    const server = await modelServer(completion('yes'));
    const settings = { keyEnv: 'K', price: { input: 3, output: 15 } };
    expect(await ask(server, settings, { ...full, env: { K: 'word\n' } })).toEqual({
      ok: true,
      text: 'yes',
      usage: { calls: 1, inputTokens: 1000, outputTokens: 50, estimated: false, costUsd: 0.00375 },
    });
    expect(server.requests[0].headers.authorization).toBe('Bearer word');
    expect(server.requests[0].body).toEqual({
      model: 'm',
      messages: [{ role: 'system', content: 'Be brief.' }, ...messages],
      temperature: 0,
      seed: 7,
      max_tokens: 99,
      response_format: { type: 'json_schema', json_schema: { name: 'answer', schema, strict: true } },
    });
  });

  test('Anthropic, whose cached tokens count as input', async () => {
    const server = await modelServer(claudeReply());
    const request = { ...full, temperature: undefined, env: { K: 'word' } };
    expect(await ask(server, { api: 'anthropic', keyEnv: 'K' }, request)).toMatchObject({
      text: 'yes',
      usage: { inputTokens: 100, outputTokens: 5, costUsd: null },
    });
    expect(server.requests[0].headers).toMatchObject({
      'x-api-key': 'word',
      'anthropic-version': '2023-06-01',
    });
    expect(server.requests[0].body).toEqual({
      model: 'm',
      system: 'Be brief.',
      messages,
      max_tokens: 99,
      output_config: { format: { type: 'json_schema', schema } },
    });
  });

  test('Ollama gets a window that holds the prompt, and is told not to cut it', async () => {
    const body = { message: { content: 'yes' }, done: true, prompt_eval_count: 8, eval_count: 1 };
    const server = await modelServer({ body });
    const long = [{ role: 'user', content: 'word '.repeat(12_000) }];
    const reply = await ask(server, { api: 'ollama' }, { ...full, messages: long });
    expect(reply).toMatchObject({ text: 'yes', usage: { inputTokens: 8, outputTokens: 1 } });
    expect(server.requests[0].body).toMatchObject({
      stream: false,
      truncate: false,
      shift: false,
      format: schema,
      options: { num_ctx: 32768, num_predict: 99, temperature: 0, seed: 7 },
    });
  });

  test.each([
    ['openai', ['', '/', '/v1', '/v1/', '/v1/chat/completions'], '/v1/chat/completions'],
    ['openai', ['/gateway/v2?api-version=1'], '/gateway/v2/chat/completions?api-version=1'],
    ['anthropic', ['', '/v1', '/v1/messages'], '/v1/messages'],
    ['ollama', ['', '/v1', '/api', '/api/chat'], '/api/chat'],
  ])('%s: base URLs ending in %j reach %s', async (api, endings, path) => {
    const server = await modelServer({});
    for (const ending of endings) await ask(server, { api, baseUrl: server.url + ending });
    expect(server.requests.map(({ url }) => url)).toEqual(endings.map(() => path));
  });

  test.each([
    ['cut-off', 'openai', completion('{"a', { finish_reason: 'length' })],
    ['refused', 'openai', completion(null, { finish_reason: 'content_filter' })],
    ['refused', 'openai', completion(null, { message: { content: null, refusal: 'No.' } })],
    ['bad-reply', 'openai', completion('', { finish_reason: 'tool_calls' })],
    ['bad-reply', 'openai', { body: '<html>Sign in</html>' }],
    ['cut-off', 'anthropic', claudeReply({ stop_reason: 'max_tokens' })],
    ['cut-off', 'anthropic', claudeReply({ stop_reason: 'model_context_window_exceeded' })],
    ['refused', 'anthropic', claudeReply({ stop_reason: 'refusal' })],
    ['cut-off', 'ollama', { body: { message: { content: '{' }, done: true, done_reason: 'length' } }],
  ])('%s from %s is a failure that is still counted', async (reason, api, reply) => {
    const server = await modelServer(reply);
    expect(await ask(server, { api })).toMatchObject({ ok: false, reason, usage: { calls: 1 } });
  });
});

describe('keys', () => {
  test('a missing key is named, and nothing is sent', async () => {
    const server = await modelServer(completion('yes'));
    const reply = await ask(server, { keyEnv: 'JUDGE_KEY' });
    expect(reply).toMatchObject({
      reason: 'unavailable',
      message: expect.stringContaining('JUDGE_KEY is not set'),
      usage: { calls: 0 },
    });
    expect(server.requests).toEqual([]);
  });

  test.each(['openai', 'anthropic'])("%s: the vendor's key does not go to another server", async (api) => {
    const server = await modelServer({ status: 401 });
    const reply = await ask(server, { api }, { env: { OPENAI_API_KEY: 'hush', ANTHROPIC_API_KEY: 'hush' } });
    expect(JSON.stringify(server.requests[0].headers)).not.toContain('hush');
    expect(reply.message).toContain('no key was sent');
  });

  test('a key that the server quotes is kept out of the message', async () => {
    const server = await modelServer({ status: 401, body: { error: { message: 'Bad key: hush' } } });
    const reply = await ask(server, { keyEnv: 'K' }, { env: { K: 'hush' } });
    expect(reply.message).toBe(`${server.url}/v1/chat/completions answered 401: Bad key: [key]`);
  });

  test('a redirect is not followed', async () => {
    const other = await modelServer(completion('yes'));
    const server = await modelServer({ status: 307, headers: { location: other.url } });
    expect((await ask(server)).reason).toBe('unavailable');
    expect(other.requests).toEqual([]);
  });
});

describe('retries', () => {
  test('a 429 is retried no sooner than it asks', async () => {
    const server = await modelServer({ status: 429, headers: { 'retry-after': '0.6' } }, completion('yes'));
    expect(await ask(server)).toMatchObject({ ok: true, usage: { calls: 1 } });
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(590);
  });

  test('a dropped connection is retried', async () => {
    expect((await ask(await modelServer('drop', completion('yes')))).ok).toBe(true);
  });

  test.each([
    [4, { status: 500, headers: now }],
    [4, { status: 529, headers: { 'retry-after': new Date(0).toUTCString() } }],
    [4, { status: 400, headers: { ...now, 'x-should-retry': 'true' } }],
    [1, { status: 503, headers: { 'x-should-retry': 'false' } }],
    [1, { status: 404 }],
    [1, { status: 429, body: { error: { type: 'insufficient_quota' } } }],
    [1, { status: 429, headers: { 'retry-after': '3600' } }],
  ])('%i attempts for %j', async (attempts, reply) => {
    const server = await modelServer(reply);
    expect(await ask(server)).toMatchObject({ reason: 'unavailable', usage: { calls: 0, costUsd: 0 } });
    expect(server.requests).toHaveLength(attempts);
  });

  test('a server that is down is named', async () => {
    const server = await modelServer({});
    await server.close();
    expect((await ask(server, { retries: 0 })).message).toMatch(/127\.0\.0\.1.*ECONNREFUSED/);
  });

  test('a hang ends at the time-out, at an unknown cost', async () => {
    const reply = await ask(await modelServer('hang'), { timeoutMs: 100, price: { input: 1, output: 1 } });
    expect(reply).toMatchObject({ reason: 'timeout', usage: { calls: 1, costUsd: null } });
  });

  test('the caller can stop a call', async () => {
    const server = await modelServer('hang');
    const stop = new AbortController();
    const reply = ask(server, {}, { signal: stop.signal });
    await until(() => server.requests.length > 0);
    stop.abort();
    expect((await reply).reason).toBe('aborted');
  });
});

describe('limits and usage', () => {
  test('a prompt past the stated context is refused before it is sent', async () => {
    const server = await modelServer(completion('yes'));
    const reply = await ask(server, { contextTokens: 1000 }, { system: 'word '.repeat(1000) });
    expect(reply.reason).toBe('too-large');
    expect(reply.message).toContain("m's context of 1000");
    expect(server.requests).toEqual([]);
  });

  test("a server's own refusal of a long prompt is recognised", async () => {
    const server = await modelServer({ status: 400, body: { error: { type: 'exceed_context_size_error' } } });
    expect((await ask(server)).reason).toBe('too-large');
  });

  test('tokens that a server does not report are estimated, and never priced', async () => {
    const server = await modelServer({ body: { choices: completion('yes').body.choices } });
    const { usage } = await ask(server, { price: { input: 1, output: 1 } });
    expect(describeUsage(usage)).toBe('1 call, an estimated 4 tokens in and 1 out, cost unknown');
  });

  test('one unknown cost makes the total unknown', () => {
    const known = { calls: 1, inputTokens: 600, outputTokens: 40, estimated: false, costUsd: 0.0024 };
    expect(describeUsage(sumUsage([known, known]))).toBe('2 calls, 1,200 tokens in and 80 out, $0.0048');
    expect(sumUsage([known, { ...known, costUsd: null }, known]).costUsd).toBeNull();
  });
});
