import { posix } from 'node:path';
import { readText } from '../edits.js';
import type { Difference } from './compare.js';
import { exemptionsIn, faultsOnlyListed, includedBy } from './exemptions.js';
import { withRehoused } from './rehoused.js';
import { clearsOptions, clearsWidths, isWidth, unknownOptions } from './rule-options.js';
import { changedSettings } from './settings-files.js';
import { folderOf, isInNewFolder, type Replacements, type Suspect, type Tree } from './suspect.js';
import type { Tool } from './tools.js';
import { clearsNewRules } from './upgrades.js';

const MANIFEST = /(^|\/)(package\.json|setup\.py|Cargo\.toml|go\.mod)$/;

function lineOf(text: string, subject: string | undefined): number | undefined {
  const at = subject ? text.lastIndexOf(subject) : -1;
  return at === -1 ? undefined : text.slice(0, at).split('\n').length;
}

/** Also gives the files whose settings changed, as they were. */
export async function settingsSuspects(
  tree: Tree,
  tool: Tool,
  named: readonly string[],
): Promise<[Suspect[], Replacements]> {
  const { root, base, changes, mayBeNewGate } = tree;
  const found = await changedSettings(tree, tool, named);
  if (!found) return [[], new Map()];
  const { edited, isOwn, hadSettingsFor, formerly } = found;
  const { compareSettings } = await import('./compare.js');
  const atBase = await base.files();
  const files = withRehoused(edited, tool);
  const listed = await base.workingFiles();
  const mostFor = exemptionsIn(tree, tool, atBase, listed, includedBy(files, named, tool));
  // A `pyproject.toml` may hold only the settings of tools.
  const isInNewProject = (file: string) =>
    changes.some(
      ({ path }) =>
        file.startsWith(folderOf(path)) &&
        isInNewFolder(path, atBase) &&
        (MANIFEST.test(path) || /^\[(project|tool\.poetry)\]/m.test(readText(root, path) ?? '')),
    );
  const suspects: Suspect[] = [];
  for (const file of files) {
    const { path, undone, text, before, after, origin } = file;
    const folder = path.replace(/(\.cargo\/)?[^/]*$/, '');
    const isGone = text === undefined && !listed.some((each) => each.startsWith(folder));
    const beside = files.flatMap((other) => (other.path === path ? [] : other.after));
    const differences = compareSettings(await formerly(file), after, beside);
    const weighed: Difference[] = [];
    const free: Difference[] = [];
    // Other settings may extend a new file, and then the gate fails for the lack of it.
    const alibis = undone === undefined ? [posix.basename(path)] : [];
    if (origin) alibis.push(posix.basename(origin.path));
    for (const each of differences.filter(
      ({ direction }) => direction === 'looser' || direction === 'lowered',
    )) {
      const atMost = await mostFor(path, each, before);
      if (atMost === 'free') free.push({ ...each, direction: 'lowered' });
      else weighed.push({ ...each, atMost });
      if (atMost === 'free' || atMost === 'note') alibis.push(each.subject);
    }
    const grave = weighed.filter(({ atMost }) => atMost !== 'note');
    const options = grave.length > 0 ? [] : unknownOptions(differences);
    const isMixed = differences.filter(({ direction }) => direction === 'other').length > options.length;
    // A pattern may cover more for the tool than it does for us.
    const loosenings = [grave, options, weighed].find((each) => each.length > 0) ?? (isMixed ? [] : free);
    const isAboutFree = loosenings === free;
    if (loosenings.length === 0 || isGone) continue;
    const isNewFolder = isInNewFolder(folder, atBase);
    // Only some tools find a folder's settings by themselves.
    if (isNewFolder && (!(tool.hasDefaults || tool.displacing) || isInNewProject(path))) continue;
    const isFirst = !(await hadSettingsFor(path));
    const isDoubtful = isFirst || isNewFolder || file.isReformed;
    if (isFirst && (!tool.hasDefaults || mayBeNewGate)) continue;
    suspects.push({
      tool,
      path,
      line: lineOf(text ?? '', loosenings[0]?.subject),
      loosenings: isDoubtful ? loosenings.map((each) => ({ ...each, direction: 'lowered' })) : loosenings,
      undone,
      origin,
      alibis: isAboutFree ? [] : alibis,
      ifRed: isDoubtful ? 'question' : 'fatal',
      isMixed,
      ...(loosenings.every(
        ({ isOfUnsetRule, subject }) => isOfUnsetRule && !before.some(({ value }) => value === subject),
      ) && {
        isCleared: clearsNewRules(tree, tool, isOwn),
      }),
      ...(loosenings.every(isWidth) && {
        isCleared: clearsWidths(tree, after, (each) => each === path || isOwn(each)),
      }),
      ...(options.length > 0 && {
        isCleared: clearsOptions(tree, options, isMixed || alibis.length > 0, isOwn),
      }),
      ...(isAboutFree && { isCleared: async ({ output }) => !faultsOnlyListed(output, listed) }),
    });
  }
  const differing = edited.filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
  return [suspects, new Map(differing.map(({ path, undone }) => [path, undone]))];
}
