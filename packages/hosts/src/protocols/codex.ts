import { patchAction } from '../edits/patch.js';
import { optionalText, text } from '../fields.js';
import { shellAction } from '../shell.js';
import { type Protocol, permissionReply } from './protocol.js';

export const codex: Protocol = {
  events: {
    SessionStart: 'session-start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'before-tool',
    PostToolUse: 'after-tool',
    Stop: 'stop',
    SessionEnd: 'session-end',
  },
  inertTools: ['view_image', 'update_plan', 'request_user_input', 'tool_search', 'spawn_agent', 'wait_agent'],
  action(tool, input, { cwd, payload }) {
    if (tool === 'apply_patch')
      return patchAction(optionalText(payload, 'workspace_cwd') ?? cwd, text(input, 'command'));
    // A command that is still running fires no after-tool event, so it stays outstanding without our help.
    return tool === 'Bash' ? shellAction(text(input, 'command'), false) : { kind: 'other' };
  },
  saidField: 'last_assistant_message',
  reply: permissionReply,
};
