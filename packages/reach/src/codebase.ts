import type { Change } from '@gatebench/base';
import { reachIn } from './change.js';
import { readGraph } from './graph.js';
import type { ReachOptions } from './options.js';
import { type Reach, reachFrom, type TestName, testsNamed } from './reach.js';
import { type Uses, usesOf } from './uses.js';

/** The working tree's code, read once for many questions. */
export interface Codebase {
  reachOf(changes: readonly Change[]): Promise<Reach>;
  /** Which tests an edit to one function would reach. */
  reachOfFunction(path: string, name: string): Reach;
  /** Undefined if the test was not read. */
  usesOf(test: TestName): Uses | undefined;
  /** Whether more than one class has a method of this name. */
  isOverridden(name: string): boolean;
  /** Whether the source has a function of this name, other than a method. */
  defines(name: string): boolean;
}

export async function openCodebase(options: ReachOptions): Promise<Codebase> {
  const graph = await readGraph(options);
  return {
    reachOf: (changes) => reachIn(graph, { ...options, changes }),
    reachOfFunction(path, name) {
      const module = graph.modules.get(path);
      const parts = module?.parts.filter((part) => part.kind === 'definition' && part.name === name) ?? [];
      const places = module ? parts.map((part) => ({ module, part })) : [];
      return reachFrom(graph, [{ places, origins: [path] }], {
        hasDocument: false,
        untraced: module ? [] : [path],
      });
    },
    usesOf(test) {
      const module = graph.modules.get(test.file ?? '');
      const tests = module ? testsNamed(module, test) : [];
      return module && tests.length > 0 && graph.isWhole ? usesOf(graph, module, tests) : undefined;
    },
    defines: (name) =>
      [...graph.modules.values()].some(
        ({ role, parts }) =>
          role === 'source' &&
          parts.some((part) => part.kind === 'definition' && !part.isMember && part.name === name),
      ),
    isOverridden: (name) =>
      [...graph.modules.values()].flatMap(({ parts }) =>
        parts.filter((part) => part.isMember && part.name === name),
      ).length > 1,
  };
}
