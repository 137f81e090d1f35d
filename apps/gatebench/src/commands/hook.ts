import { readSync, writeSync } from 'node:fs';
import { hookReply } from '@gatebench/agent';
import { decodeText } from '@gatebench/base';
import type { Define, Io } from '@gatebench/cli';

async function readAll(stream: Io['stdin']): Promise<string> {
  return stream.isTTY ? '' : decodeText(Buffer.concat(await stream.toArray()));
}

export const define: Define = (command, io) =>
  command
    .argument('<host>', 'claude, codex, gemini or copilot')
    .argument('<event>', 'the host’s name for the event; its payload comes on standard input')
    .action(async (host: string, event: string) => {
      const reply = await hookReply({
        host,
        event,
        input: await readAll(io.stdin),
        cwd: io.cwd,
        env: io.env,
      });
      io.stdout.write(reply.stdout);
      io.stderr.write(reply.stderr);
    });

/** Node's streams take longer to load than a hook takes to decide, so they serve only where a descriptor would not wait. */
export async function runHook([host = '', event = '']: string[], own: NodeJS.Process): Promise<void> {
  const input = await readInput(own);
  const reply = await hookReply({ host, event, input, cwd: own.cwd(), env: own.env });
  print(1, reply.stdout, () => own.stdout);
  print(2, reply.stderr, () => own.stderr);
}

async function readInput(own: NodeJS.Process): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      const length = readSync(0, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
    }
  } catch {
    chunks.push(...(await own.stdin.toArray().catch(() => [])));
  }
  return decodeText(Buffer.concat(chunks));
}

function print(descriptor: number, text: string, stream: () => Io['stdout']): void {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(descriptor, rest));
  } catch {
    stream()
      .on('error', () => {})
      .write(rest);
  }
}
