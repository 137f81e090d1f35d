import { posix } from 'node:path';
import type { Change } from '@gatebench/base';
import { isDependency } from '@gatebench/reach';
import { readText, textAt } from '../edits.js';
import { importedBy, importsAFile, mayBeImported } from './imported.js';
import { withMovesFollowed } from './moves.js';
import { folderOf, type SettingsFile, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

/** Finds and reads the changed files that hold a checker's settings. `named` are those that its command line gives. */
export async function changedSettings(tree: Tree, tool: Tool, named: readonly string[]) {
  const { root, base, changes } = tree;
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
  if (changed.length === 0) return undefined;
  const { readSettings } = await import('./settings.js');
  // The checker has just read the working tree's file, so one that we cannot parse is only in a dialect that we lack.
  const settingsIn = (path: string, text: string | undefined) =>
    readSettings(path, text, sectionOf(path)).catch(() => []);
  const atBase = await base.files();

  async function hadSettingsFor(path: string): Promise<boolean> {
    // Other programs read `.ignore` too.
    const isOfTool = (each: string) => mayHold(each) && (each === path || posix.basename(each) !== '.ignore');
    for (const other of atBase.filter((each) => isOfTool(each) && path.startsWith(folderOf(each))))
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

  /** The settings with which a file's are to be compared. */
  async function formerly({ path, undone, text, before, after, origin }: SettingsFile) {
    const isFirstOfFile = isOwn(path)
      ? undone === undefined
      : before.length === 0 && after.length > 0 && !!tool.displacing;
    const isNewFile = !origin && isFirstOfFile && !after.some(({ keys }) => /^extends?$/.test(keys[0] ?? ''));
    return isNewFile ? displacedBy(path, text) : before;
  }

  const edited: SettingsFile[] = [];
  for (const { path } of changed) {
    const [old, text] = [await textAt(base, path), readText(root, path)];
    const undone = old && text ? await withMovesFollowed(tree, path, old, text) : old;
    const [before, after] = [await settingsIn(path, undone), await settingsIn(path, text)];
    edited.push({ path, undone, text, before, after });
  }
  return { edited, isOwn, hadSettingsFor, formerly };
}
