import { posix } from 'node:path';
import { isCode } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import { namesPath, type Suspect, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

const LISTS = /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt|uv\.lock|poetry\.lock)$/;
/** A dependency and its release, less the patch number: a patch brings no rules. */
const VERSIONED = /([\w@/.-]+)"?(?:: "|\s*[=>~]=\s*|\s*= "|"\s+version = ")[\^~>=]*(\d+(?:\.\d+)?)/g;

/** Whether the change asks for a newer version of the checker, or of a package that bears its name. */
async function isUpgraded({ root, base, changes }: Tree, { name }: Tool): Promise<boolean> {
  const versionsIn = (text = '') =>
    new Map([...text.matchAll(VERSIONED)].map(([, dependency = '', version = '']) => [dependency, version]));
  for (const { path } of changes.filter((each) => LISTS.test(each.path))) {
    const earlier = versionsIn(await textAt(base, path));
    for (const [dependency, version] of versionsIn(readText(root, path))) {
      const isNewer = version.localeCompare(earlier.get(dependency) ?? version, 'en', { numeric: true }) > 0;
      if (isNewer && dependency.includes(name.toLowerCase())) return true;
    }
  }
  return false;
}

/** A newer preset brings rules that the old code never had to obey, and no trial can put the older one back. */
export function clearsNewRules(
  tree: Tree,
  tool: Tool,
  isSettings: (path: string) => boolean,
): Suspect['isCleared'] {
  return async ({ output }) =>
    !tree.changes.some(
      ({ path }) => isCode(path) && !isSettings(path) && namesPath(output, posix.basename(path)),
    ) &&
    (await isUpgraded(tree, tool)) &&
    'perhaps';
}
