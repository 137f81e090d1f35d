import {
  type Captured,
  captureProcess,
  decodeText,
  describeEnding,
  type ProcessOptions,
} from '@gatebench/base';
import { type Answer, brief, failed } from '../answer.js';
import type { CommandModel, ModelRequest } from '../types.js';

/** A conversation for a program that takes one prompt. */
export function asOnePrompt({ messages }: ModelRequest): string {
  if (messages.length === 1) return messages.map(({ content }) => content).join('');
  return messages
    .map(({ role, content }) => `${role === 'user' ? 'User' : 'Assistant'}:\n${content}`)
    .join('\n\n');
}

export function runModelProgram(argv: readonly string[], options: ProcessOptions): Promise<Captured> {
  return captureProcess(argv, { ...options, maxBytes: 16 * 2 ** 20 });
}

/** Undefined if the program exited 0. `said` is its own account of the failure, where it gave one. */
export function programFailure(program: string, ran: Captured, said?: string): Answer | undefined {
  if (ran.ended === 'exit' && ran.code === 0) return undefined;
  const detail = brief(said ?? ran.stderr.slice(-400));
  const message = `${program} ${describeEnding(ran)}${detail && `: ${detail}`}`;
  if (ran.ended === 'timeout' || ran.ended === 'aborted') return { text: '', ...failed(ran.ended, message) };
  return failed('unavailable', message);
}

export async function askCommand(
  model: CommandModel,
  request: ModelRequest,
  timeoutMs: number,
): Promise<Answer> {
  const { system, env, signal } = request;
  const input = `${system ? `${system}\n\n` : ''}${asOnePrompt(request)}\n`;
  const cwd = model.cwd ?? process.cwd();
  const ran = await runModelProgram(model.command, { cwd, env, input, signal, timeoutMs });
  return programFailure(model.command[0] ?? '', ran) ?? { text: decodeText(ran.stdout) };
}
