import { posix } from 'node:path';
import { remembered } from '@gatebench/base';
import type { Part } from '@gatebench/syntax';
import type { Graph, Module } from './graph.js';
import { isNamedAsTest, isRunnerConfig } from './roles.js';
import { type Start, spread } from './spread.js';

/** `maybe` where it cannot be told: through a child process, a computed import, a data file or a setting. */
export type Reached = 'yes' | 'maybe' | 'no';

/** A test as its runner names it. A `file` alone stands for all the tests in it. */
export interface TestName {
  file?: string;
  name?: string;
  suites?: readonly string[];
}

export interface Reach extends Pick<Doubts, 'untraced'> {
  of(test: TestName): Reached;
  /** The test files that are reached, the nearest to the change first. */
  files: { path: string; how: 'yes' | 'maybe' }[];
}

/** What changed besides the code that was read. */
export interface Doubts {
  /** A file that matters only to code that reads files. */
  hasDocument: boolean;
  /** The files that any test may depend on. */
  untraced: readonly string[];
}

const plain = (name: string) => name.replace(/[\s_]+/g, ' ');

/** The tests of a file that a runner may mean. It adds a row's values, a subtest's name or a module's path. */
export function testsNamed(module: Module, { name }: TestName): Part[] {
  if (name === undefined) return [];
  const tests = module.parts.filter(({ kind }) => kind === 'test');
  const stem = /[^:.]*$/.exec(name.replace(/[[(/].*/s, ''))?.[0] ?? '';
  const named = (wanted: string) => tests.filter((test) => plain(test.name) === plain(wanted));
  const exact = named(name);
  const found = exact.length > 0 ? exact : /^\w+$/.test(stem) ? named(stem) : [];
  return [...found, ...tests.filter(({ suites }) => found.some((outer) => suites?.includes(outer.name)))];
}

/** The parts that may use any code, or any file. */
function blindParts(graph: Graph, hasDocument: boolean): Start {
  const places = [...graph.modules.values()].flatMap((module) =>
    module.parts
      .filter(
        ({ kind, blind }) =>
          blind.includes('runs') ||
          (hasDocument && blind.includes('reads')) ||
          (kind === 'load' && module.hasUnknownImport),
      )
      .map((part) => ({ module, part })),
  );
  return { places, origins: [...new Set(places.map(({ module }) => module.path))] };
}

/** What is the same for every question about one graph. */
const constants = new WeakMap<
  Graph,
  { configs: string[]; possible(hasDocument: boolean): Map<Part, number> }
>();

function constantsOf(graph: Graph) {
  const known = constants.get(graph) ?? {
    configs: graph.files.filter(isRunnerConfig),
    possible: remembered((hasDocument: boolean) => spread(graph, [blindParts(graph, hasDocument)])),
  };
  constants.set(graph, known);
  return known;
}

/** Whether the runner itself loads one of these files, as its settings or because they name it. */
function touchesRunner(graph: Graph, reached: readonly Module[]): boolean {
  if (reached.some(({ role }) => role === 'config')) return true;
  const unimported = reached.filter(({ path, hasTests }) => !hasTests && !graph.importers.has(path));
  return constantsOf(graph).configs.some((config) => {
    const text = (unimported.length > 0 && graph.read(config)) || '';
    return unimported.some(({ path }) => {
      const stem = posix.relative(posix.dirname(config), path).replace(/\.\w+$/, '');
      const named = stem.includes('/')
        ? [stem, stem.replaceAll('/', '.')]
        : [`/${stem}`, posix.basename(path)];
      return named.some((name) => text.includes(name));
    });
  });
}

export function reachFrom(graph: Graph, starts: readonly Start[], doubts: Doubts): Reach {
  const sure = spread(graph, starts);
  const hasChange = starts.length > 0 || doubts.hasDocument;
  const possible = hasChange ? constantsOf(graph).possible(doubts.hasDocument) : new Map<Part, number>();
  const modules = [...graph.modules.values()];
  const reached = modules.filter(({ parts }) => parts.some((part) => sure.has(part)));
  const isAnywhere =
    doubts.untraced.length > 0 || (hasChange && !graph.isWhole) || touchesRunner(graph, reached);

  function judge(parts: readonly Part[]): Reached {
    if (parts.some((part) => sure.has(part))) return 'yes';
    const isPossible = isAnywhere || parts.some((part) => possible.has(part));
    return isPossible || (hasChange && parts.length === 0) ? 'maybe' : 'no';
  }

  function of(test: TestName): Reached {
    if (test.file === undefined) return judge(modules.flatMap((module) => testsNamed(module, test)));
    const module = graph.modules.get(test.file);
    const named = module ? testsNamed(module, test) : [];
    return judge(named.length > 0 ? named : (module?.parts ?? []));
  }

  function distanceTo(path: string): number {
    const parts = graph.modules.get(path)?.parts ?? [];
    const tests = parts.filter(({ kind }) => kind === 'test');
    return (tests.length > 0 ? tests : parts).reduce(
      (least, part) => Math.min(least, sure.get(part) ?? least),
      Number.MAX_SAFE_INTEGER,
    );
  }

  const holdsTests = (path: string) => {
    const role = graph.roleOf(path);
    return (
      (role === 'test' && isNamedAsTest(path)) ||
      (role !== 'data' && role !== 'other' && !!graph.modules.get(path)?.hasTests)
    );
  };
  const files = graph.files
    .filter(holdsTests)
    .map((path) => ({ path, how: of({ file: path }), distance: distanceTo(path) }))
    .sort((a, b) => a.distance - b.distance || Number(b.how === 'yes') - Number(a.how === 'yes'))
    .flatMap(({ path, how }) => (how === 'no' ? [] : { path, how }));
  return { of, files, untraced: doubts.untraced };
}
