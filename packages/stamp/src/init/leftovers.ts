import { matcher, tryGit } from '@gatebench/manifest/internal';
import { TOOL_OUTPUT } from '@gatebench/plan';

async function trackedFiles(root: string): Promise<string[]> {
  return (await tryGit(root, ['ls-files', '-z']))?.toString().split('\0').filter(Boolean) ?? [];
}

/** What the gates leave out. Committed source stays covered, whatever its folder is called. */
export async function leftovers(root: string, globs: readonly string[]): Promise<string[]> {
  const tracked = globs.length > 0 ? await trackedFiles(root) : [];
  return globs.filter((glob) => {
    const committed = tracked.filter(matcher([glob]));
    return committed.length === 0 || committed.some((path) => TOOL_OUTPUT.test(path));
  });
}
