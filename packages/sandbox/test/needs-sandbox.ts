import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { needs } from '#testing';

/** Skips where bubblewrap is missing or cannot start, as for root inside a gate's own sandbox. */
export function needsSandbox(context) {
  needs(context, 'bwrap');
  const { status, stderr } = spawnSync('bwrap', '--ro-bind / / --proc /proc --unshare-all true'.split(' '));
  if (status === 0) return;
  const isNested = readFileSync('/proc/1/comm', 'utf8') === 'bwrap\n';
  if (process.env.REQUIRE_TOOLS && !isNested) throw new Error(`${stderr}, and REQUIRE_TOOLS is set`);
  context.skip(String(stderr).trim());
}
