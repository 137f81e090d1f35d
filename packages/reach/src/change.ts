import { posix } from 'node:path';
import { type Change, decodeText } from '@gatebench/base';
import { isCode, type Part, type Summary } from '@gatebench/syntax';
import { type Graph, type Module, readGraph } from './graph.js';
import { untracedAmong } from './inert.js';
import type { ReachOptions } from './options.js';
import { type Reach, reachFrom } from './reach.js';
import type { Start } from './spread.js';
import { summaryOf } from './summaries.js';

/** Following each file apart is more exact, and costs a pass over the project for each. */
const MOST_STARTS = 16;

const keyOf = ({ parts }: Summary, part: Part) =>
  JSON.stringify([part.kind, parts[part.parent]?.name, part.suites, part.name, part.digest]);

function onlyIn(summary: Summary, other: Summary): Part[] {
  const others = new Set(other.parts.map((part) => keyOf(other, part)));
  return summary.parts.filter((part) => !others.has(keyOf(summary, part)));
}

function editedParts(module: Module, before: Summary | undefined): Start {
  const origins = [module.path];
  if (!before || module.isBroken) return { places: module.parts.map((part) => ({ module, part })), origins };
  const stillThere = new Set(module.parts.map(({ name }) => name));
  const gone = onlyIn(before, module).filter(({ kind, name }) => kind !== 'test' && !stillThere.has(name));
  const changed = onlyIn(module, before);
  if (gone.some(({ isImplicit }) => isImplicit)) changed.push(...module.parts.slice(0, 1));
  return {
    places: changed.map((part) => ({ module, part })),
    names: gone.flatMap(({ name, alias }) => (alias ? [name, alias] : name)),
    origins,
  };
}

/** A file that is used whole: by those that import it, and those that name it. */
function wholeFile(graph: Graph, path: string): Start {
  const places = graph.users.get(posix.basename(path)) ?? [];
  return { places, files: [path], origins: [path, ...places.map(({ module }) => module.path)] };
}

async function startOf(graph: Graph, { path, change }: Change, options: ReachOptions): Promise<Start> {
  const module = graph.modules.get(path);
  if (!module) return wholeFile(graph, path);
  const bytes = change === 'added' ? Buffer.alloc(0) : await options.readBefore(path).catch(() => undefined);
  return editedParts(module, bytes && (await summaryOf(path, decodeText(bytes))));
}

function together(starts: readonly Start[]): Start {
  return {
    places: starts.flatMap(({ places }) => places),
    names: starts.flatMap(({ names = [] }) => names),
    files: starts.flatMap(({ files = [] }) => files),
    origins: starts.flatMap(({ origins }) => origins),
  };
}

export async function reachIn(graph: Graph, options: ReachOptions): Promise<Reach> {
  const starts: Start[] = [];
  for (const change of options.changes) starts.push(await startOf(graph, change, options));
  const isFollowed = ({ path, change }: Change) =>
    /^(source|test)$/.test(graph.roleOf(path)) &&
    (graph.modules.has(path) || (change === 'removed' && isCode(path)));
  const others = options.changes.filter((change) => !isFollowed(change));
  return reachFrom(graph, starts.length > MOST_STARTS ? [together(starts)] : starts, {
    hasDocument: others.length > 0,
    untraced: await untracedAmong(others, graph, options),
  });
}

/** Which tests the changes reach: by function where the syntax tells, else by imported file. */
export const reachOf = async (options: ReachOptions): Promise<Reach> =>
  reachIn(await readGraph(options), options);
