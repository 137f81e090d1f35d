import { UserError } from '@gatebench/base';

/** `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface Named {
  name: string;
}

export interface Slot<Task extends Named = Named> {
  task: Task;
  repeat: number;
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UserError(`"${text}" is not a shard`, { fix: 'write I/N with I from 1 to N, such as 2/4' });
}

/** Every task comes once before any is repeated, so a run that stops early has still seen most of them. */
export function slotsOf<Task extends Named>(
  { tasks, repeats }: { tasks: Task[]; repeats: number },
  { index, count }: Shard,
): Slot<Task>[] {
  const all = Array.from({ length: repeats }, (_, at) =>
    tasks.map((task) => ({ task, repeat: at + 1 })),
  ).flat();
  if (count > all.length) {
    throw new UserError(`the plan has fewer pairs than ${count} shards`, {
      fix: `use at most ${all.length}`,
    });
  }
  return all.filter((_, at) => at % count === index - 1);
}
