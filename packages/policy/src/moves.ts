import { posix } from 'node:path';
import { groupBy } from '@gatebench/base';

const placesOf = (path: string) => [posix.basename(path).normalize(), `${posix.dirname(path).normalize()}/`];

/** Finds those of the files that are gone which a new one may have been: those of its name, and those of its folder. */
export function openMoves<T extends { path: string }>(gone: readonly T[]): (path: string) => T[] {
  const byPlace = groupBy(
    gone.flatMap((file) => placesOf(file.path).map((place) => ({ place, file }))),
    ({ place }) => place,
  );
  return (path) => placesOf(path).flatMap((place) => byPlace.get(place)?.map(({ file }) => file) ?? []);
}
