import { editAction } from '../edits/change.js';
import { patchAction } from '../edits/patch.js';
import { insertAfterLine, overwrite, replace } from '../edits/text.js';
import { type Fields, fieldsOf, optionalText, text } from '../fields.js';
import { shellAction } from '../shell.js';
import { denial, type Protocol } from './protocol.js';

/** Copilot also runs the hooks in Claude Code's settings, with Claude's names for things and some fields of its own. */
export function isCopilotInDisguise(payload: Fields): boolean {
  return 'timestamp' in payload && ('stop_reason' in payload || !('transcript_path' in payload));
}

export const copilot: Protocol = {
  events: {
    sessionStart: 'session-start',
    userPromptSubmitted: 'prompt',
    preToolUse: 'before-tool',
    postToolUse: 'after-tool',
    postToolUseFailure: 'after-tool',
    agentStop: 'stop',
    sessionEnd: 'session-end',
  },
  inertTools: [
    'view',
    'glob',
    'grep',
    'rg',
    'web_fetch',
    'report_intent',
    'task',
    'read_agent',
    'ask_user',
    'exit_plan_mode',
  ],
  action(tool, input, { cwd, payload }) {
    const patch = optionalText(input, 'input', 'patch');
    if (patch !== undefined && ['apply_patch', 'Edit'].includes(tool)) return patchAction(cwd, patch);
    switch (tool === 'str_replace_editor' ? input.command : tool) {
      case 'create':
      case 'Write':
        return editAction(cwd, text(input, 'path'), overwrite(optionalText(input, 'file_text') ?? ''));
      case 'edit':
      case 'str_replace':
      case 'Edit': {
        const edit = replace(
          optionalText(input, 'old_str') ?? '',
          optionalText(input, 'new_str') ?? '',
          false,
        );
        return editAction(cwd, text(input, 'path'), edit);
      }
      case 'insert':
        return editAction(
          cwd,
          text(input, 'path'),
          insertAfterLine(Number(input.insert_line), text(input, 'new_str')),
        );
      case 'bash':
      case 'Bash':
        return shellAction(text(input, 'command'), input.mode === 'async' || isStillRunning(payload));
      default:
        return { kind: 'other' };
    }
  },
  reply({ type, name }, { block, context }) {
    if (!block) return { additionalContext: context };
    if (type === 'stop') return { decision: 'block', reason: block };
    return name === 'PreToolUse'
      ? { hookSpecificOutput: { hookEventName: name, ...denial(block) } }
      : denial(block);
  },
};

/** Copilot has no field for the person, but shows them a line of this form and then reads on for the reply. */
export function progressLine(message: string): string {
  return JSON.stringify({ type: 'progress', message });
}

/** A slow command's call returns early, and the command goes on. */
function isStillRunning(payload: Fields): boolean {
  const result = fieldsOf(payload.toolResult ?? payload.tool_result);
  const output = optionalText(result, 'textResultForLlm', 'text_result_for_llm') ?? '';
  return /<[^<>]*\bstill running\b[^<>]*>\s*$/.test(output);
}
