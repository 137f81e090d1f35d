/** The index of the first path that is not before `prefix`. */
export function firstFrom(sorted: readonly string[], prefix: string, length = sorted.length): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as string) < prefix) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function pathsWithPrefix(sorted: readonly string[], prefix: string): string[] {
  return sorted.slice(firstFrom(sorted, prefix), firstFrom(sorted, `${prefix}\uffff`));
}

/** Sorts the list that it is given. */
export function sortedUnique(paths: string[]): string[] {
  return paths.sort().filter((path, index) => path !== paths[index - 1]);
}
