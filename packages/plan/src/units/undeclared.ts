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

interface Changed {
  /** Added or edited. */
  present: readonly string[];
  removed: readonly string[];
}

const keyOf = ({ unit, name }: Mention) => `${unit} ${name.replace(/^(\.\.\/)+/, '')}`;

function mentionsOf(file: string, globs: readonly string[], bytes: Buffer | undefined): Mention[] {
  const text = bytes && decodeText(bytes);
  return matchingFolders([file], globs).flatMap((unit) => mentionsIn(unit, file, text));
}

/** Those that neither the file had before, nor a removed file of its unit, from which they may have moved. */
async function newMentions(
  root: string,
  base: TreeBase,
  globs: readonly string[],
  { present, removed }: Changed,
) {
  const sourcesAmong = (paths: readonly string[]) =>
    paths
      .filter((path) => SOURCE.test(path))
      .slice(0, MOST_SOURCES)
      .filter((path) => matchingFolders([path], globs).length > 0);
  const atBase = async (file: string) =>
    mentionsOf(file, globs, await base.read(file).catch(() => undefined));
  const mentions: Mention[] = [];
  for (const file of sourcesAmong(present)) {
    const now = mentionsOf(file, globs, readCurrent(root, file));
    const old = now.length > 0 ? await atBase(file) : [];
    mentions.push(...now.filter(({ name }) => !old.some((each) => each.name === name)));
  }
  const moved = new Set<string>();
  for (const file of mentions.length > 0 ? sourcesAmong(removed) : [])
    for (const each of await atBase(file)) moved.add(keyOf(each));
  return mentions.filter((each) => !moved.has(keyOf(each)));
}

/** What a change made a unit use, though a change to that would leave the unit's pass standing. */
export async function newlyUndeclared(
  { root, adapter }: Project,
  gate: GateConfig,
  base: TreeBase,
  changed: Changed,
): Promise<Finding[]> {
  const { name, units: globs, files = [] } = gate;
  if (!globs) return [];
  const mentions = await newMentions(root, base, globs, changed);
  if (mentions.length === 0) return [];

  const { version } = workingVersion(root, adapter);
  const all = await base.workingFiles();
  const units = matchingFolders(all, globs);
  const found = await version.ask((tree) => undeclaredAmong(tree, units, mentions));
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
