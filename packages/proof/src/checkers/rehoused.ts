import type { Setting } from './settings.js';
import { folderOf } from './suspect.js';
import type { Tool } from './tools.js';

/** A changed file that holds a checker's settings, or held them. */
export interface SettingsFile {
  path: string;
  text: string | undefined;
  undone: string | undefined;
  before: Setting[];
  after: Setting[];
  /** The file from which its settings came. */
  origin?: SettingsFile;
}

/**
 * Joins each file that lost all its settings with the one that took them over. Gives nothing if they changed their
 * form on the way, as from `.eslintrc` to `eslint.config.js`, since their keys then do not compare.
 */
export function withRehoused(files: readonly SettingsFile[], tool: Tool): SettingsFile[] {
  const formOf = ({ path }: SettingsFile) =>
    tool.prefersOwnFile ? folderOf(path) : path.replace(/\b\.\w+$/, '');
  const isLeft = ({ before, after }: SettingsFile) => before.length > 0 && after.length === 0;
  const isEntered = ({ before, after }: SettingsFile) => before.length === 0 && after.length > 0;
  const joined = files.map((file) => {
    const origin = files.find((each) => isEntered(file) && isLeft(each) && formOf(each) === formOf(file));
    return origin ? { ...file, before: origin.before, origin } : file;
  });
  const rest = joined.filter((file) => !joined.some(({ origin }) => origin === file));
  return rest.some(isLeft) && rest.some(isEntered) ? [] : rest;
}
