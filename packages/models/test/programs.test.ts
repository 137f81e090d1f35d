import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { callModel } from '../src/index.js';

const messages = [{ role: 'user', content: 'Is it done?' }];

describe('a command', () => {
  const ask = (command, settings = {}, request = {}) =>
    callModel({ command, model: 'm', ...settings }, { messages, ...request });

  test('gets the whole conversation on standard input', async () => {
    const talk = [...messages, { role: 'assistant', content: 'Hm.' }, { role: 'user', content: 'Well?' }];
    expect(await ask(['cat'], {}, { system: 'Be brief.', messages: talk })).toMatchObject({
      text: 'Be brief.\n\nUser:\nIs it done?\n\nAssistant:\nHm.\n\nUser:\nWell?\n',
      usage: { calls: 1, estimated: true, costUsd: null },
    });
  });

  test.each([
    [['sh', '-c', 'echo yes; echo no credit >&2; exit 3'], {}, 'unavailable', 'sh exited with 3: no credit'],
    [['no-such-model'], {}, 'unavailable', 'was not found on the PATH'],
    [['sleep', '60'], { timeoutMs: 50 }, 'timeout', 'ran past its time-out'],
  ])('%j gives no answer', async (command, settings, reason, message) => {
    expect(await ask(command, settings)).toMatchObject({
      reason,
      text: '',
      message: expect.stringContaining(message),
    });
  });
});

/** Asks a stand-in that records how it was run. Its folder is the whole PATH, so no real program can answer. */
async function askStandIn(preset, printed, code = 0, request = {}) {
  const bin = tempDir({
    [preset]: `#!${process.execPath}
      const fs = require('fs');
      const args = process.argv.slice(2);
      const read = (path) => path && fs.readFileSync(path, 'utf8');
      fs.writeFileSync(__dirname + '/seen.json', JSON.stringify({
        args, env: process.env, cwd: process.cwd(), listing: fs.readdirSync('.'), input: fs.readFileSync(0, 'utf8'),
        policy: read(args.find((arg) => arg.endsWith('.toml'))), system: read(process.env.GEMINI_SYSTEM_MD),
      }));
      console.log(${JSON.stringify(typeof printed === 'string' ? printed : JSON.stringify(printed))});
      process.exitCode = ${code};`,
  });
  const env = { PATH: bin.root, CLAUDECODE: '1', CLAUDE_PROJECT_DIR: '/the/project', PWD: '/the/project' };
  const reply = await callModel({ preset, model: 'big' }, { system: 'Be brief.', messages, env, ...request });
  return { reply, seen: JSON.parse(bin.read('seen.json')) };
}

describe('presets', () => {
  test('claude runs in an empty folder with no tools, and reports its own cost', async () => {
    const result = { result: 'yes', total_cost_usd: 0.02, usage: { input_tokens: 9, output_tokens: 2 } };
    const { reply, seen } = await askStandIn('claude', result);
    expect(reply).toMatchObject({ text: 'yes', usage: { inputTokens: 9, outputTokens: 2, costUsd: 0.02 } });
    expect(seen).toMatchObject({ listing: [], input: 'Is it done?' });
    expect(seen.args.join('|')).toContain('--model|big|--system-prompt|Be brief.|--safe-mode|--tools||');
    expect(JSON.stringify(seen.env)).not.toMatch(/CLAUDECODE|the\/project/);
    expect(existsSync(seen.cwd)).toBe(false);
  });

  test('a prompt can neither attach a file nor run a slash command', async () => {
    const request = { messages: [{ role: 'user', content: '/review @/some/file' }] };
    const { seen } = await askStandIn('claude', { result: 'yes' }, 0, request);
    expect(seen).toMatchObject({
      input: 'User:\n/review @/some/file',
      env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' },
    });
  });

  test('gemini runs in an empty folder with every tool denied', async () => {
    const stats = { models: { big: { tokens: { prompt: 9, candidates: 2, thoughts: 3 } } } };
    const { reply, seen } = await askStandIn('gemini', { response: 'yes', stats });
    expect(reply).toMatchObject({ text: 'yes', usage: { inputTokens: 9, outputTokens: 5, costUsd: null } });
    expect(seen).toMatchObject({ listing: [], input: 'Is it done?', system: 'Be brief.' });
    expect(seen.policy).toContain('toolName = "*"\ndecision = "deny"');
  });

  test.each([
    ['claude', { is_error: true, result: 'Not logged in' }, 1, 'claude exited with 1: Not logged in'],
    ['claude', { is_error: true, result: 'Limit reached' }, 0, 'claude reported an error: Limit reached'],
    ['gemini', 'Welcome!', 0, 'gemini did not print its JSON result: Welcome!'],
  ])('%s printing %j is not an answer', async (preset, printed, code, message) => {
    expect((await askStandIn(preset, printed, code)).reply).toMatchObject({ ok: false, message });
  });
});
