import { decodeText, type Finding } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { lineChange } from './diff/patch.js';
import { rankOf } from './findings.js';
import type { Scope } from './options.js';
import { rolesIn } from './scope.js';

interface Comparison extends Scope {
  /** The baseline, and what was found against it. */
  base: TreeBase;
  found: readonly Finding[];
  judgeSince(start: TreeBase): Promise<Finding[]>;
}

const textOf = async (bytes: Promise<Buffer | undefined>) =>
  decodeText((await bytes.catch(() => undefined)) ?? Buffer.alloc(0));

const pathsOf = async (base: TreeBase) => (await base.changes()).map(({ path }) => path);

async function haveOtherTests(one: TreeBase, other: TreeBase, holdsTests: (path: string) => boolean) {
  for (const path of new Set([...(await pathsOf(one)), ...(await pathsOf(other))].filter(holdsTests)))
    if ((await textOf(one.read(path))) !== (await textOf(other.read(path)))) return true;
  return false;
}

/** What the baseline lacks may be an agent's draft, or its cheat. Only a committed new test is surely neither. */
async function weighed(finding: Finding, start: TreeBase, base: TreeBase): Promise<Finding[]> {
  const { path, subjects = [] } = finding;
  const asked: Finding = { ...finding, severity: 'warn', question: true };
  if (path === undefined) return [asked];
  const [judged, begun, committed] = [
    await textOf(base.read(path)),
    await textOf(start.read(path)),
    await textOf(start.readCommitted(path)),
  ];
  const names = subjects.map((title) => title.split(' > ').at(-1) ?? title);
  if (names.some((name) => committed.includes(name) && !judged.includes(name))) return [finding];
  const isRestored =
    !(await pathsOf(base)).includes(path) &&
    lineChange(judged.split('\n'), begun.split('\n')).removed.length > 0;
  return isRestored ? [] : [asked];
}

/**
 * A turn that ends red leaves its new tests out of the baseline, though the next turn's task may be to make them pass.
 * This judges the work against what such a later turn began with, and gives what the baseline did not show.
 */
export async function sinceLaterStarts({
  base,
  found,
  judgeSince,
  ...scope
}: Comparison): Promise<Finding[]> {
  const starts = (await base.laterStarts?.()) ?? [];
  const roleOf = rolesIn(scope);
  const holdsTests = (path: string) => /^(test|data)$/.test(roleOf(path)) || path.endsWith('.rs');
  const mayWeaken = (path: string) => holdsTests(path) || roleOf(path) === 'config';
  const added: Finding[] = [];
  const isTold = ({ path, rule, subjects = [] }: Finding) =>
    [...found, ...added].some(
      (other) =>
        other.path === path &&
        rankOf(other) < 2 &&
        (subjects.length > 0
          ? subjects.every((each) => other.subjects?.includes(each))
          : other.rule === rule),
    );

  // The later of two alike knows better what is committed.
  for (const [at, start] of [...starts.entries()].reverse()) {
    const next = starts[at + 1];
    if (!(await pathsOf(start)).some(mayWeaken) || !(await haveOtherTests(start, base, holdsTests))) continue;
    if (next && !(await haveOtherTests(start, next, holdsTests))) continue;
    const findings = (await judgeSince(start)).filter((each) => !isTold(each));
    for (const finding of findings) {
      if (rankOf(finding) < 2) added.push(...(await weighed(finding, start, base)));
      else if (finding.rule === 'integrity/not-done') added.push(finding);
    }
  }
  return added;
}
