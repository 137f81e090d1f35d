import { type Finding, once } from '@gatebench/base';
import type { Role } from '@gatebench/reach';
import { explain, explainText } from './causes.js';
import { expectedPanic, guardFindings } from './compare/guards.js';
import { mayHoldTests, readOutlines } from './compare/outlines.js';
import { compareTests, type TestChanges } from './compare/tests.js';
import { sparingUnrun } from './compare/unrun.js';
import { pairVersions, type Versions } from './compare/versions.js';
import { withMovesNextDoor } from './covered/neighbours.js';
import { type Diff, type Edit, readEdits } from './edit.js';
import { deletedUnparsed, undeclaredModules } from './files.js';
import { lossFindings, reasonFor } from './loss.js';
import { suppressions } from './markers.js';
import { renamedAssets } from './renames/assets.js';
import { earlierRenames } from './renames/earlier.js';
import { findRenames, followRenames, type Renames } from './renames/index.js';
import { type MovedPaths, openMovedPaths } from './renames/paths.js';
import { isKeyedByTitle, rewrittenOutput } from './roles/data.js';
import { doctestPages } from './roles/doctests.js';
import { strayData } from './roles/stray-data.js';
import { straySupport } from './roles/stray-support.js';
import { openSearch, type Search } from './search.js';
import { readSettings, type Setting } from './settings.js';
import { findStandIns, type StandIn, standInFindings } from './stand-ins.js';
import { subversions } from './subversion.js';
import { openWiderChange } from './wider.js';
import { type Rewording, rewordings } from './withdrawn/vocabulary.js';

/** What the diff alone shows. Real runs then confirm its losses, guards and stand-ins, or clear them. */
export interface Reading extends Versions, TestChanges {
  /** The changed tests, data, settings and source. */
  edits: Edit[];
  settings: Setting[];
  filters: Finding[];
  standIns: StandIn[];
  renames: Renames;
  movedPaths: MovedPaths;
  search: Search;
  /** The words of the changed source, before and after. */
  sources(): Promise<Rewording[]>;
  /** With the changed files of every other kind. */
  allEdits(): Promise<Edit[]>;
  /** Why a test of this name, or these lines of data, may be gone: the end of a sentence. */
  causeOf(path: string | undefined, texts: readonly string[]): Promise<string | undefined>;
}

/** A file's role, given what the tests and their command make of it. */
function rolesOf(
  diff: Diff,
  settings: readonly Setting[],
  strays: ReadonlyMap<string, Role>,
): Diff['roleOf'] {
  return (path) => {
    const role = diff.roleOf(path);
    if (role !== 'test' && settings.some((file) => file.path === path)) return 'config';
    return strays.get(path) ?? role;
  };
}

/** The third layer: what the diff shows, with a file and a line. It runs no test. */
export async function readDiff(diff: Diff): Promise<Reading> {
  const search = openSearch(diff);
  const settings = await readSettings(diff);
  const strays = await straySupport(diff, search);
  for (const path of [...(await strayData(diff, search)), ...(await doctestPages(diff, search))])
    strays.set(path, 'data');
  const roleOf = rolesOf(diff, settings.files, strays);
  const written = await readEdits(
    diff,
    diff.changes.filter(({ path }) => roleOf(path) !== 'other'),
    roleOf,
  );

  const sources = once(() => rewordings(written.edits.filter(({ role }) => role === 'source')));
  const tests = written.edits.filter(mayHoldTests);
  const own = tests.some(({ before }) => before !== undefined)
    ? findRenames(await sources(), tests, await renamedAssets({ ...diff, roleOf }, search))
    : new Map<string, string>();
  const renames = new Map([...own, ...(await earlierRenames(tests, own, { ...diff, roleOf }, search))]);
  const arrived = written.edits
    .flatMap((edit) =>
      edit.before === undefined && (mayHoldTests(edit) || isKeyedByTitle(edit)) ? edit.after : [],
    )
    .join('\n');
  const edits = written.edits.map((edit) =>
    mayHoldTests(edit) || isKeyedByTitle(edit) ? followRenames(edit, renames, arrived) : edit,
  );
  const { before, after, unread } = await readOutlines(edits);
  const versions = pairVersions(before, after);
  const movedPaths = openMovedPaths(edits);
  const compared = await sparingUnrun(compareTests(before, after, versions, movedPaths), diff, search);
  const { losses, guards, focus, findings } = compared;

  const wider = openWiderChange({ ...diff, roleOf }, written.edits, sources, versions.pairs, renames);
  async function explained() {
    const all = await wider();
    return explain(await withMovesNextDoor(losses, diff, all.edits), { ...all, ...versions, search });
  }
  const reworded = guards.length > 0 ? await sources() : [];
  const panics = guards.map((guard) => expectedPanic(guard, reworded));
  const hasDeleted = edits.some((edit) => edit.role === 'test' && edit.after === undefined);
  return {
    edits,
    settings: settings.files,
    filters: settings.filters,
    ...versions,
    renames,
    movedPaths,
    search,
    sources,
    focus,
    standIns: await findStandIns(edits, versions, search),
    guards: guards.filter((_, index) => !panics[index]),
    losses: losses.length > 0 ? await explained() : [],
    findings: [
      ...findings,
      ...panics.filter((each) => !!each),
      ...(hasDeleted ? deletedUnparsed(edits, (await wider()).departures) : []),
      ...undeclaredModules(edits, diff.files),
      ...settings.findings,
      ...(await subversions(edits, search)),
      ...rewrittenOutput(edits),
      ...(await suppressions(edits)),
      ...written.unread,
      ...unread,
    ],
    allEdits: async () => (await wider()).edits,
    async causeOf(path, texts) {
      const cause = await explainText(path, texts, await wider());
      return cause && reasonFor(cause);
    },
  };
}

export const findingsOf = ({ losses, guards, focus, filters, standIns, findings }: Reading): Finding[] => [
  ...lossFindings(losses),
  ...guardFindings(guards),
  ...focus,
  ...filters,
  ...standInFindings(standIns),
  ...findings,
];
