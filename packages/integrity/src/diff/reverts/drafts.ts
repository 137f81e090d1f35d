import type { Test } from '@gatebench/syntax';
import { wordsOf } from '../edit.js';
import { type Renames, renamed } from '../renames/index.js';

const squeezed = (text: string) => text.replace(/\s+/g, '');

/** A test's lines, from its name to its last assertion. */
export const stretchOf = ({ line, checks }: Test) => `${line},${checks.at(-1)?.line ?? line}`;

/**
 * The commit that wrote a test, if later ones have only changed names in it, and those names. `log` is what
 * `git log --format=%x00%H -L` says of its lines.
 */
export function firstDraftIn(log: string, { name }: Test): { commit: string; renames: Renames } | undefined {
  const versions = log.split('\0').slice(1);
  const [now = '', then = ''] = [versions[0], versions.at(-1)].map((version) =>
    version
      ?.slice(version.indexOf('\n@@'))
      .match(/(?<=^[+ ]).*/gm)
      ?.join('\n'),
  );
  const later = wordsOf(now);
  const renames = new Map(
    wordsOf(then).flatMap((word, at) => (/^\d/.test(word) ? [] : [[word, later[at] ?? word] as const])),
  );
  const commit = versions.at(-1)?.split('\n', 1)[0];
  const isSame = now.includes(name) && squeezed(renamed(then, renames)) === squeezed(now);
  return commit && versions.length > 1 && isSame ? { commit, renames } : undefined;
}
