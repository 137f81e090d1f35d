import type { HostName } from '../events.js';
import { parseFields } from '../fields.js';
import { valueAt } from './read.js';

/** What a host sends before it writes a new file: `doctor` plants a violation with it. */
export function samplePayload(
  host: HostName,
  { cwd, path, content }: { cwd: string; path: string; content: string },
): string {
  const id = 'gatebench-doctor';
  if (host === 'copilot') {
    return JSON.stringify({ sessionId: id, cwd, toolName: 'create', toolArgs: { path, file_text: content } });
  }
  const patch = `*** Begin Patch\n*** Add File: ${path}\n${content.replace(/^/gm, '+')}\n*** End Patch\n`;
  return JSON.stringify({
    session_id: id,
    cwd,
    tool_name: { claude: 'Write', codex: 'apply_patch', gemini: 'write_file' }[host],
    tool_input: host === 'codex' ? { command: patch } : { file_path: path, content },
  });
}

/** Is this output of a before-tool hook a denial? */
export function deniesTool(stdout: string): boolean {
  const reply = parseFields(stdout);
  const permission = reply?.permissionDecision ?? valueAt(reply, 'hookSpecificOutput', 'permissionDecision');
  return permission === 'deny' || reply?.decision === 'block';
}
