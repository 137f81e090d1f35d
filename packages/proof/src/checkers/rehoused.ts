import { posix } from 'node:path';
import { reformed } from './reformed.js';
import { folderOf, type SettingsFile } from './suspect.js';
import type { Tool } from './tools.js';

/** Joins each file that lost all its settings with the one that took them over. */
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
  if (!rest.some(isLeft) || !rest.some(isEntered)) return rest;
  // They changed their form on the way, so their keys do not compare.
  const earlier = rest.filter(isLeft).flatMap(({ before }) => before);
  return rest.flatMap((file) => {
    if (isEntered(file))
      return tool.displacing?.test(posix.basename(file.path)) && tool.mayImport
        ? reformed(file, earlier)
        : [];
    return isLeft(file) ? [] : file;
  });
}
