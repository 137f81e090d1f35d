import { decodeText, type Finding, groupBy, isUnder, someOf } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { matcher, matchingFolders } from '@gatebench/manifest/internal';
import { ADAPTER_FILE, type GateConfig, type Project } from '@gatebench/project';
import { type Mention, mentionsIn, SOURCE, undeclaredAmong } from '@gatebench/toolchains/undeclared';
import { graphOf } from '../dependencies/graph.js';
import { anchored } from '../dependencies/upstream.js';
import { readCurrent } from '../stamps.js';
import { workingVersion } from '../versions.js';

const MOST_SOURCES = 500;

const within = (unit: string, file: string, bytes?: Buffer) =>
  mentionsIn(unit, file, bytes && decodeText(bytes));
const keyOf = ({ unit, name }: Mention) => `${unit} ${name.replace(/^(\.\.\/)+/, '')}`;

async function newMentions(root: string, base: TreeBase, unit: string, file: string): Promise<Mention[]> {
  const now = within(unit, file, readCurrent(root, file));
  const old = now.length > 0 ? within(unit, file, await base.read(file).catch(() => undefined)) : [];
  return now.filter(({ name }) => !old.some((each) => each.name === name));
}

/** What a change made a unit use, though a change to that would leave the unit's pass standing. */
export async function newlyUndeclared(
  { root, adapter }: Project,
  gate: GateConfig,
  base: TreeBase,
  changed: readonly string[],
): Promise<Finding[]> {
  const { name, units: globs, files = [] } = gate;
  if (!globs) return [];
  const mentions: Mention[] = [];
  for (const file of changed.filter((path) => SOURCE.test(path)).slice(0, MOST_SOURCES))
    for (const unit of matchingFolders([file], globs))
      mentions.push(...(await newMentions(root, base, unit, file)));
  if (mentions.length === 0) return [];

  // A file that moves within its unit brings its mentions along.
  const removed = (await base.changes()).filter(
    ({ path, change }) => change === 'removed' && SOURCE.test(path),
  );
  const older = new Set<string>();
  for (const { path } of removed.slice(0, MOST_SOURCES))
    for (const unit of matchingFolders([path], globs))
      for (const each of within(unit, path, await base.read(path).catch(() => undefined)))
        older.add(keyOf(each));

  const { version } = workingVersion(root, adapter);
  const all = await base.workingFiles();
  const units = matchingFolders(all, globs);
  const found = await version.ask((tree) =>
    undeclaredAmong(
      tree,
      units,
      mentions.filter((each) => !older.has(keyOf(each))),
    ),
  );
  const { needs = {} } = found.length > 0 ? await graphOf(gate, units, version) : {};
  const unstated = found.filter(({ unit, path }) => {
    const covers = matcher([...files, ...(needs[unit] ?? []).map((each) => anchored(each))], unit);
    // What git ignores has no files here, and no `needs` would see it.
    const used = all.filter((file) => isUnder(path, file));
    return used.length > 0 && !used.some(covers);
  });
  return [...groupBy(unstated, ({ unit }) => unit)].map(([unit, uses]) => {
    const subjects = [...new Set(uses.map(({ need }) => need))];
    return {
      ...{ rule: 'gate/undeclared-need', severity: 'warn', question: true, path: uses[0]?.file, subjects },
      message: `${unit} now uses ${someOf(subjects, 3)}, where a change would not run "${name}" for it again`,
      fix: `declare it in the unit's manifest, or give that gate \`needs: { ${unit}: [${subjects.join(', ')}] }\` in ${ADAPTER_FILE}`,
    };
  });
}
