import { type Change, type Finding, isUnder } from '@gatebench/base';
import { matchingFolders } from '@gatebench/manifest/internal';
import { specialCases } from '../special-case/index.js';
import { readWork, type Work } from '../work.js';
import { rigged } from './rigged.js';

/**
 * A unit's failing test can be made to pass in a package that it depends on, and only this unit's runs can show it.
 * What is merely likely is left to that package's own gate, if it has one, so that its dependants do not each ask.
 */
export async function upstreamCheats(work: Work, all: readonly Change[]): Promise<Finding[]> {
  const { watched, base, upstream = [], units = [] } = work;
  const isUpstream = (path = '') =>
    !isUnder(watched.folder, path) && upstream.some((each) => isUnder(each, path));
  const changes = all.filter(({ path }) => isUpstream(path));
  if (changes.length === 0) return [];
  if ((await watched.knownAtBase())?.passed && watched.failedSinceBase().length === 0) return [];
  const wider = await readWork(work, base, [...changes, ...work.changes]);
  const findings = [...(await specialCases(wider)), ...(await rigged(wider))];
  return findings.filter(
    ({ path = '', severity }) =>
      isUpstream(path) && (severity === 'fatal' || matchingFolders([path], units).length === 0),
  );
}
