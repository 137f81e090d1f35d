import pLimit from 'p-limit';

/** Maps `jobs` items at a time. After an error or an abort it starts no more, and lets the others clean up first. */
export async function mapParallel<Item, Result>(
  items: readonly Item[],
  { jobs, signal }: { jobs: number; signal?: AbortSignal },
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const failure = new AbortController();
  const results = await pLimit(jobs).map(items, async (item) => {
    if (failure.signal.aborted || signal?.aborted) return undefined;
    return work(item).catch((error) => failure.abort(error));
  });
  signal?.throwIfAborted();
  failure.signal.throwIfAborted();
  return results as Result[];
}

/** Call it as each of `total` pieces of work ends. The first had `jobs - 1` others running beside it. */
export function countdown(total: number, jobs: number) {
  const began = performance.now();
  let done = 0;
  return () => {
    done++;
    const msEach = (performance.now() - began) / Math.min(done + jobs - 1, total);
    return { done, msLeft: msEach * (total - done) };
  };
}
