import { join } from 'node:path';
import { hookReply } from '../../packages/agent/src/index.js';
import { RETRIES } from './project.mjs';
import { root } from './world.mjs';

/** Sends one event to the hook's code in this process, which is many times cheaper than starting it. */
export const inProcess = (event, input) => hookReply({ host: 'claude', event, input, cwd: root, env: {} });

/**
 * Plays Claude Code with an agent that spoils a file and then only tries to stop. `send` delivers each event.
 * Resolves to how often it was sent back. Whatever happens, the turn must end, and not in silence.
 */
export async function playTurn(world, { session, tool, path, text, spare = 0 }, send = inProcess) {
  async function tell(event, fields) {
    const input = JSON.stringify({ session_id: session, cwd: root, hook_event_name: event, ...fields });
    const { stdout, isKilled } = await send(event, input);
    return { isKilled, ...JSON.parse((!isKilled && stdout) || '{}') };
  }
  const tool_input =
    tool === 'Write' ? { file_path: join(root, path), content: text } : { command: './edit' };
  const call = { tool_name: tool, tool_input, tool_use_id: 'call' };
  await tell('UserPromptSubmit', { prompt: 'edit it' });
  await tell('PreToolUse', call);
  world.edit(path, text);
  await tell('PostToolUse', call);

  for (let sentBack = 0, stops = 0; stops <= RETRIES + spare; stops++) {
    const reply = await tell('Stop', { last_assistant_message: 'Done.', stop_hook_active: sentBack > 0 });
    // The command in the host's settings tells the person of a hook that died.
    if (reply.isKilled) return sentBack;
    if (reply.decision !== 'block') {
      world.hear(!reply.systemMessage, `the turn of "${session}" ended in silence`);
      return sentBack;
    }
    sentBack++;
  }
  world.violate('stop loop', `"${session}" was sent back more than ${RETRIES + spare} times`);
  return RETRIES;
}
