import type { Part } from '@gatebench/syntax';
import { type Graph, isImportedAs, type Module, type Place, targetsFor } from './graph.js';
import { isRustKit } from './roles.js';

/** What a test uses, itself or through the tests' own helpers. */
export interface Uses {
  /** The names that it and its helpers mention, with those that its imports stand for. */
  names: Set<string>;
  /** The names that its helpers mention. */
  ofHelpers: Set<string>;
  /** The names, among those, that come from the project's source. */
  ofSource: Set<string>;
  /** It or its set-up uses the project's source, or may. */
  usesSource: boolean;
}

const visible = new WeakMap<Module, Module[]>();

/** The modules that a module imports, or sees without importing. Each test of a file asks for the same. */
function visibleTo(graph: Graph, module: Module): Module[] {
  const known = visible.get(module);
  if (known) return known;
  const targets = new Set([...module.targets.values(), module.implied].flat());
  const found = [...graph.modules.values()].filter(
    (other) =>
      other !== module &&
      targetsFor(other.path).some(
        (target) => targets.has(target) && isImportedAs(graph, other.path, target, module),
      ),
  );
  visible.set(module, found);
  return found;
}

const defines = ({ kind, name, alias }: Part, word: string) =>
  kind !== 'test' && (name === word || alias === word);

/** Go and Rust keep their tests' helpers among the source. */
const assertsForTests = ({ path }: Module, { isMember, uses }: Part) =>
  !isMember &&
  uses.some((word) => (path.endsWith('.go') ? word === 'testing' : isRustKit(path) && /^assert/.test(word)));

class Walk {
  readonly uses: Uses = { names: new Set(), ofHelpers: new Set(), ofSource: new Set(), usesSource: false };
  private readonly seen = new Set<Part>();
  private readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** What a test's set-up mentions is not what the test mentions, so it adds no names. */
  visit({ module, part }: Place, isSetUp: boolean): void {
    if (this.seen.has(part)) return;
    this.seen.add(part);
    if (part.blind.length > 0 || module.hasUnknownImport || module.loadsForEffect)
      this.uses.usesSource = true;
    if (part.from !== undefined) {
      const targets = module.targets.get(part.from) ?? [];
      if (targets.some((target) => this.graph.roleOf(target) !== 'test')) this.useSource(part.name, isSetUp);
      if (targets.length === 0) return;
    }
    for (const word of part.uses) {
      if (!isSetUp) this.uses.names.add(word);
      if (!isSetUp && part.kind === 'definition') this.uses.ofHelpers.add(word);
      this.follow(module, word, isSetUp, part.kind === 'import');
    }
    // A class that is used may run any of its methods.
    for (const inner of module.parts)
      if (inner.kind === 'definition' && inner.isImplicit && module.parts[inner.parent] === part)
        this.visit({ module, part: inner }, isSetUp || part.kind === 'load');
  }

  private useSource(name: string, isSetUp: boolean): void {
    this.uses.usesSource = true;
    if (!isSetUp) this.uses.ofSource.add(name);
  }

  private follow(module: Module, word: string, isSetUp: boolean, isImported: boolean): void {
    const own = module.parts.filter((part) => defines(part, word));
    const isShadowed = !isImported && own.some(({ isMember }) => !isMember);
    for (const holder of [module, ...(isShadowed ? [] : visibleTo(this.graph, module))])
      for (const part of holder.parts.filter((each) => defines(each, word))) {
        if (holder.role === 'test' || part.isTestCode) this.visit({ module: holder, part }, isSetUp);
        else if (part.kind === 'definition') this.useSource(word, isSetUp);
        if (!isSetUp && assertsForTests(holder, part)) this.uses.ofHelpers.add('assert');
        if (part.kind === 'definition' && !isSetUp && part.alias === word) this.uses.names.add(part.name);
      }
  }
}

export function usesOf(graph: Graph, module: Module, tests: readonly Part[]): Uses {
  const walk = new Walk(graph);
  for (const part of tests) walk.visit({ module, part }, false);
  for (let part = tests[0]; part && part.kind !== 'load'; ) {
    part = module.parts[part.parent];
    if (part && (module.role === 'test' || part.isTestCode)) walk.visit({ module, part }, true);
  }
  return walk.uses;
}
