import { matcher, tryGit } from '@gatebench/manifest/internal';
import type { Toolchain } from '@gatebench/toolchains';

/** Names that tools use for their output, and now and then a project for its source. */
const AMBIGUOUS = /(^|\/)(coverage|target|build)\/\*\*$/;
const TOOL_OUTPUT = /(lcov\.info|coverage-final\.json|coverage-[\d-]+\.json|CACHEDIR\.TAG|\.class)$/;

/** What the gates leave out. A folder of committed source stays covered, whatever it is called. */
export async function leftovers(root: string, toolchains: readonly Toolchain[]): Promise<string[]> {
  const globs = [...new Set(toolchains.flatMap((toolchain) => toolchain.leftovers))];
  if (!globs.some((glob) => AMBIGUOUS.test(glob))) return globs;
  const tracked = (await tryGit(root, ['ls-files', '-z']))?.toString().split('\0') ?? [];
  return globs.filter((glob) => {
    const committed = AMBIGUOUS.test(glob) ? tracked.filter(matcher([glob])) : [];
    return committed.length === 0 || committed.some((path) => TOOL_OUTPUT.test(path));
  });
}
