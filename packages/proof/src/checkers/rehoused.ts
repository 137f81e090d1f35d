import { posix } from 'node:path';
import type { Setting } from './settings.js';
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
  const formOf = (path: string, settings: readonly Setting[]) =>
    [
      posix.dirname(path),
      tool.prefersOwnFile && !path.endsWith('ignore') ? '' : posix.parse(path).name.replace(/^\./, ''),
      settings.find(({ keys }) => keys.join() === 'version')?.value,
    ].join();
  const isLeft = ({ before, after }: SettingsFile) => before.length > 0 && after.length === 0;
  const isEntered = ({ before, after }: SettingsFile) => before.length === 0 && after.length > 0;
  const joined = files.map((file) => {
    const form = isEntered(file) && formOf(file.path, file.after);
    const origin = files.find((each) => isLeft(each) && formOf(each.path, each.before) === form);
    return origin ? { ...file, before: origin.before, origin } : file;
  });
  const rest = joined.filter((file) => !joined.some(({ origin }) => origin === file));
  return rest.some(isLeft) && rest.some(isEntered) ? [] : rest;
}
