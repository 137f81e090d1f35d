import { posix } from 'node:path';
import type { Change } from '@gatebench/base';
import { isDependency } from '@gatebench/reach';
import { readText, textAt } from '../edits.js';
import type { Difference } from './compare.js';
import { exemptionsIn, faultsOnlyListed } from './exemptions.js';
import { importedBy, importsAFile, mayBeImported } from './imported.js';
import { withMovesFollowed } from './moves.js';
import { type SettingsFile, withRehoused } from './rehoused.js';
import { clearsOptions, unknownOptions } from './rule-options.js';
import { folderOf, isInNewFolder, type Replacements, type Suspect, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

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
  const isShared = ({ path }: Change) =>
    tool.shared?.path.test(path) &&
    !/^package(-lock)?\.json$/.test(posix.basename(path)) &&
    tool.shared.text.test(readText(root, path) ?? '');
  const isGiven = (path: string) => tool.files.test(posix.basename(path)) || named.includes(path);
  const mayImport = tool.mayImport && changes.some(({ path }) => mayBeImported(path));
  const imported = mayImport ? importedBy(root, isGiven, await base.workingFiles()) : [];
  const others = [...imported, ...changes.filter(isShared).map(({ path }) => path)];
  const isOwn = (path: string) => isGiven(path) || others.includes(path);
  const sectionOf = (path: string) => new Map(Object.entries(tool.sections)).get(posix.basename(path));
  const mayHold = (path: string) => !isDependency(path) && (isOwn(path) || sectionOf(path) !== undefined);
  const changed = changes.filter(({ path }) => mayHold(path));
  const earlier: Replacements = new Map();
  if (changed.length === 0) return [[], earlier];
  const [{ readSettings }, { compareSettings }] = await Promise.all([
    import('./settings.js'),
    import('./compare.js'),
  ]);
  // The checker has just read the working tree's file, so one that we cannot parse is only in a dialect that we lack.
  const settingsIn = (path: string, text: string | undefined) =>
    readSettings(path, text, sectionOf(path)).catch(() => []);
  const atBase = await base.files();

  async function hadSettingsFor(path: string): Promise<boolean> {
    for (const other of atBase.filter((each) => mayHold(each) && path.startsWith(folderOf(each))))
      if (isOwn(other) || (await settingsIn(other, await textAt(base, other))).length > 0) return true;
    return false;
  }

  /** What was in force where a new file of settings now stands. */
  async function displacedBy(path: string, text = '') {
    const displaces = (each: string) => !!tool.displacing?.test(posix.basename(each));
    const isRival = (each: string) => displaces(each) || (tool.prefersOwnFile && sectionOf(each));
    // A program may import the settings that it seems to replace.
    if (importsAFile(text) || (tool.displacing && !isRival(path))) return [];
    const rivals = atBase
      .filter(
        (each) =>
          isRival(each) &&
          (tool.displacing ? path.startsWith(folderOf(each)) : folderOf(each) === folderOf(path)),
      )
      .sort((a, b) => folderOf(b).length - folderOf(a).length || +displaces(b) - +displaces(a));
    for (const other of rivals) {
      const settings = await settingsIn(other, await textAt(base, other));
      if (settings.length > 0 || displaces(other)) return settings;
    }
    return [];
  }

  const edited: SettingsFile[] = [];
  for (const { path } of changed) {
    const [old, text] = [await textAt(base, path), readText(root, path)];
    const undone = old && text ? await withMovesFollowed(tree, path, old, text) : old;
    const [before, after] = [await settingsIn(path, undone), await settingsIn(path, text)];
    edited.push({ path, undone, text, before, after });
    if (JSON.stringify(before) !== JSON.stringify(after)) earlier.set(path, undone);
  }
  const files = withRehoused(edited, tool);
  const listed = await base.workingFiles();
  const mostFor = exemptionsIn(tree, tool, atBase, listed);
  // A `pyproject.toml` may hold only the settings of tools.
  const isInNewProject = (file: string) =>
    changes.some(
      ({ path }) =>
        file.startsWith(folderOf(path)) &&
        isInNewFolder(path, atBase) &&
        (MANIFEST.test(path) || /^\[(project|tool\.poetry)\]/m.test(readText(root, path) ?? '')),
    );
  const suspects: Suspect[] = [];
  for (const { path, undone, text, before, after, origin } of files) {
    const folder = path.replace(/(\.cargo\/)?[^/]*$/, '');
    const isGone = text === undefined && !listed.some((each) => each.startsWith(folder));
    const isFirstOfFile = isOwn(path)
      ? undone === undefined
      : before.length === 0 && after.length > 0 && !!tool.displacing;
    const isNewFile = !origin && isFirstOfFile && !after.some(({ keys }) => /^extends?$/.test(keys[0] ?? ''));
    const beside = files.flatMap((other) => (other.path === path ? [] : other.after));
    const differences = compareSettings(isNewFile ? await displacedBy(path, text) : before, after, beside);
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
    const isDoubtful = isFirst || isNewFolder;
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
      ...(options.length > 0 && {
        isCleared: clearsOptions(tree, options, isMixed || alibis.length > 0, isOwn),
      }),
      ...(isAboutFree && { isCleared: async ({ output }) => !faultsOnlyListed(output, listed) }),
    });
  }
  return [suspects, earlier];
}
