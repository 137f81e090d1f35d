import { decodeText, type Finding } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { lineChange } from './diff/reverts/patch.js';
import { rankOf } from './findings.js';
import type { Scope } from './options.js';
import { rolesIn } from './scope.js';

interface Comparison extends Scope {
  /** The baseline, and what was found against it. */
  base: TreeBase;
  found: readonly Finding[];
  judgeSince(start: TreeBase): Promise<Finding[]>;
}

const pathsOf = async (base: TreeBase) => (await base.changes()).map(({ path }) => path);

async function linesOf(base: TreeBase, path: string): Promise<string[]> {
  const bytes = await base.read(path).catch(() => undefined);
  return bytes ? decodeText(bytes).split('\n') : [];
}

/** The lines that each file of tests gained and lost between two bases. */
async function between(earlier: TreeBase, later: TreeBase, holdsTests: (path: string) => boolean) {
  const paths = new Set([...(await pathsOf(earlier)), ...(await pathsOf(later))].filter(holdsTests));
  const changes = [];
  for (const path of paths)
    changes.push({ path, ...lineChange(await linesOf(earlier, path), await linesOf(later, path)) });
  return changes;
}

function asked(finding: Finding): Finding {
  if (finding.question) return finding;
  const message = `${finding.message}, though that may have been an earlier turn’s draft`;
  const fix = finding.fix && `if it was right, ${finding.fix}`;
  return { ...finding, message, fix, severity: 'warn', question: true };
}

/**
 * A turn that ends red leaves its new tests out of the baseline, though the next turn's task may be to make them pass.
 * This judges the work against what such a later turn began with. Those tests may be drafts, so it only asks.
 */
export async function sinceLaterStart({ base, found, judgeSince, ...scope }: Comparison): Promise<Finding[]> {
  const [first, last] = (await base.laterStarts?.()) ?? [];
  if (!first) return [];
  const roleOf = rolesIn(scope);
  const holdsTests = (path: string) => /^(test|data)$/.test(roleOf(path)) || path.endsWith('.rs');
  // The last has more tests to guard, unless it has lost some of the first's.
  const hasKeptAll = last && (await between(first, last, holdsTests)).every(({ removed }) => !removed.length);
  const start = hasKeptAll ? last : first;
  const mayWeaken = (await pathsOf(start)).some((path) => holdsTests(path) || roleOf(path) === 'config');
  if (!mayWeaken) return [];
  const written = await between(base, start, holdsTests);
  if (written.every(({ added }) => added.length === 0)) return [];

  const differing = await pathsOf(base);
  const isRestored = ({ path = '' }: Finding) =>
    !differing.includes(path) && written.some((each) => each.path === path && each.removed.length > 0);
  const isTold = ({ path, rule, subjects = [] }: Finding) =>
    found
      .filter((other) => other.path === path && rankOf(other) < 2)
      .some((other) =>
        subjects.length > 0 ? subjects.every((each) => other.subjects?.includes(each)) : other.rule === rule,
      );
  return (await judgeSince(start)).flatMap((finding): Finding[] => {
    if (rankOf(finding) === 2) return finding.rule === 'integrity/not-done' ? [finding] : [];
    return isTold(finding) || isRestored(finding) ? [] : [asked(finding)];
  });
}
