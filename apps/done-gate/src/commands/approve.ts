import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '@gatebench/base';
import type { Define, Io } from '@gatebench/cli';
import { approve } from '@gatebench/turn';
import { findLoosening, noteApproval } from '../rules.js';
import { loosenedText } from '../text.js';
import { nearestWorktree } from '../worktree.js';

async function confirms({ stdin, stdout, signal }: Io): Promise<boolean> {
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new UserError('only a person can approve, and there is no terminal to ask on', {
      fix: 'run it in a terminal of your own',
    });
  }
  stdout.write('Approve these changes? [y/N] ');
  for await (const answer of createInterface({ input: stdin, signal }))
    return /^y(es)?$/i.test(answer.trim());
  return false;
}

export const define: Define = (command, io, exit) => {
  command.action(async () => {
    const worktree = await nearestWorktree(io.cwd);
    const { findings } = await findLoosening(worktree);
    if (findings.length === 0) return void io.stdout.write('Nothing awaits approval.\n');

    io.stdout.write(`During an agent’s turn:\n${loosenedText({ loosened: findings })}`);
    if (!(await confirms(io))) {
      io.stdout.write('Not approved: the earlier rules still hold.\n');
      return exit(1);
    }
    if (!isDeepStrictEqual((await findLoosening(worktree)).findings, findings)) {
      throw new UserError('the rules changed again while you were reading', {
        fix: 'run `approve` once more',
      });
    }
    await approve(worktree, { digests: [], summary: findings.map(({ message }) => message).join('\n') });
    noteApproval(worktree, findings);
    io.stdout.write('Approved.\n');
  });
};
