import { groupBy } from '@gatebench/base';
import picomatch from 'picomatch';
import { pathFrom } from '../tree.js';
import { mentionsIn, SOURCE, undeclaredAmong } from '../undeclared.js';
import type { Survey } from './types.js';

const MOST_SOURCES = 3000;

/** A folder as a glob that matches only itself. */
export const literal = (folder: string) => folder.replace(/[\\*?[\]{}()!]/g, '\\$&');

/** Globs for some of a workspace's members. Its own globs are kept where they serve, so that a new member counts too. */
export function unitGlobs(
  top: string,
  globs: readonly string[],
  chosen: readonly string[],
  { tree }: Survey,
): string[] {
  const kept = globs
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => pathFrom(top, glob))
    .filter((glob) => /^[^*?[{]+\/\*$/.test(glob))
    .filter((glob) => chosen.some((folder) => picomatch.isMatch(folder, glob)));
  const matched = kept.flatMap((glob) =>
    tree.folders(pathFrom(glob, '..')).map((name) => pathFrom(glob, `../${name}`)),
  );
  return [
    ...kept,
    ...chosen.filter((folder) => !matched.includes(folder)).map(literal),
    ...matched.filter((folder) => !chosen.includes(folder)).map((folder) => `!${literal(folder)}`),
  ];
}

/** For each unit, what its sources name outside it that its manifest does not. */
export function undeclaredNeeds(units: readonly string[], survey: Survey): Record<string, string[]> {
  const { tree, filesBelow } = survey;
  let left = MOST_SOURCES;
  const mentions = units.flatMap((unit) =>
    filesBelow(unit)
      .filter((file) => SOURCE.test(file) && left-- > 0)
      .flatMap((file) => mentionsIn(unit, file, tree.read(file))),
  );
  const byUnit = groupBy(undeclaredAmong(tree, units, mentions), ({ unit }) => unit);
  return Object.fromEntries(
    [...byUnit].map(([unit, uses]) => [unit, [...new Set(uses.map(({ need }) => need))].sort()]),
  );
}
