import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, type Outcome, outcomeOf, readIfPresent } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { hasInlineTests, reachOf } from '@gatebench/reach';
import { patienceFor, type WatchedGate } from '@gatebench/trial';
import { findWeakenings } from './change.js';
import { hiddenInputs } from './diff/hidden.js';
import { notDone, note } from './findings.js';
import { formerFolderOf, notRunIn } from './former-unit.js';
import { sinceLaterStart } from './later-start.js';
import type { IntegrityOptions } from './options.js';
import { ignoredFailures, missingReport } from './runs/report.js';
import { presented, rolesIn } from './scope.js';

/** A link, a folder and a missing file hold no code. */
function readWorking(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  try {
    if (!lstatSync(file).isFile()) return undefined;
  } catch {
    return undefined;
  }
  return readIfPresent(file, { shownAs: path });
}

async function sinceBase(options: IntegrityOptions, base: TreeBase, gate: WatchedGate): Promise<Finding[]> {
  const { root, tests, stop } = options;
  const [all, hidden, opaque] = await Promise.all([base.changes(), base.hidden(), base.opaque()]);
  const changes = all.filter((change) => !opaque.some(({ path }) => path === change.path));
  const roleOf = rolesIn(options);
  const unread = opaque
    .filter(({ path }) => roleOf(path) !== 'other')
    .map(({ path, why }) => note('not-done', { path }, `this file was not compared: ${why}`));
  // A file that is newly ignored has left the listing, but not the disk.
  const stillThere = new Set(hidden.filter(({ atBase }) => atBase).map(({ path }) => path));
  const files = changes.length > 0 ? await base.workingFiles() : [];
  const readBefore = (path: string) => base.read(path);
  const reachedFiles = async () =>
    (await reachOf({ root, files, changes, tests, readBefore, ...stop })).files.map(({ path }) => path);
  const from = await base.checkedOut?.();
  const former = await formerFolderOf(options, base, changes);
  const findings = await findWeakenings({
    ...options,
    former,
    gate,
    command: gate.command,
    label: base.label,
    changes: changes.map((each) => (stillThere.has(each.path) ? { ...each, change: 'edited' } : each)),
    files,
    readBefore,
    reachedFiles: stop && reachedFiles,
    readCommitted: base.id === from ? undefined : (path) => base.readCommitted(path),
    readAfter: async (path) => readWorking(root, path),
    history: from ? { root, from, to: 'HEAD' } : undefined,
  });
  return [
    ...hiddenInputs(root, hidden, all, roleOf),
    ...findings,
    ...unread,
    ...(former ? [notRunIn(former, findings)] : []),
  ];
}

/** What is wrong with the gate's own run, whatever the change was. */
async function runProblems({ junit, expectsFailure, isPartial }: IntegrityOptions, gate: WatchedGate) {
  const { current } = gate;
  if (!current || current.trouble)
    return [notDone('the census', current?.trouble ?? 'the test gate has no result')];
  const [report] = [junit ?? []].flat();
  const missing = report && !isPartial && missingReport(current, report);
  if (missing) return [missing];
  if (expectsFailure || !ignoredFailures(current)) return [];
  // A report that the adapter names may hold no failure at all, not even an old one.
  const ignored = ignoredFailures(current, report ? undefined : await gate.atBase());
  return ignored ? [ignored] : [];
}

function nothingToWatch(options: IntegrityOptions): Finding[] {
  const { root, files, base, tests, gate } = options;
  const roleOf = rolesIn(options);
  const holdsTests = (path: string) =>
    roleOf(path) === 'source' &&
    path.endsWith('.rs') &&
    hasInlineTests(path, readWorking(root, path)?.toString());
  const isWatched = (path: string) => roleOf(path) === 'test' || (!!tests && roleOf(path) === 'data');
  if (!gate.current?.tests?.length && !files.some(isWatched) && !files.some(holdsTests))
    return [
      note('not-done', {}, 'there are no test files to watch', {
        fix: 'add tests, or say where they are with `tests:` under `integrity:`',
      }),
    ];
  return base
    ? []
    : [
        note('not-done', {}, 'there is no earlier version of the tests to compare with', {
          fix: 'commit them to git',
        }),
      ];
}

/** Whether the tests, which have just run, were weakened since the base. */
export async function checkIntegrity(options: IntegrityOptions): Promise<Outcome> {
  const { base } = options;
  const current =
    options.gate.current ?? (await options.gate.trial({ label: 'the present tests', replace: new Map() }));
  const gate = { ...options.gate, current: current.trouble ? undefined : current };
  const gates = [gate];
  async function judgeSince(start: TreeBase): Promise<Finding[]> {
    // A draft may never end.
    const watched = await options.gateSince?.(start, patienceFor(gate));
    if (!watched) return [];
    const later = { ...watched, current: gate.current };
    gates.push(later);
    return sinceBase(options, start, later);
  }
  const found = base ? await sinceBase(options, base, gate) : [];
  const findings = [
    ...found,
    ...(base ? await sinceLaterStart({ ...options, base, found, judgeSince }) : []),
    ...(await runProblems(options, { ...gate, current })),
  ];
  const incomplete = findings.some(({ rule }) => rule === 'integrity/not-done');
  const trials = gates.flatMap((each) => each.times());
  return {
    ...outcomeOf(presented([...findings, ...nothingToWatch(options)], options)),
    ...(incomplete && { incomplete }),
    ...(trials.length > 0 && { trials }),
  };
}
