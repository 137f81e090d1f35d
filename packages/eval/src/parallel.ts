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
