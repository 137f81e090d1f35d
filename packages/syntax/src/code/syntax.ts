import type { Source } from '../source.js';
import type { Node, Span } from '../tree.js';
import type { Project } from './project.js';

/** Something with a name: a function, a class, a type or a value. */
export interface Definition {
  /** All of it, with its decorators. */
  node: Node;
  name: string;
  /** Where the name is written. */
  label?: Span;
  /** A second name, under which it is exported. */
  alias?: string;
  /** The type of a method that is written apart from it. */
  owner?: string;
  /** It is named after an object, by code that need not import it. */
  isMember?: boolean;
  /** It may run without being named: as its file loads, or because its class is used. */
  isImplicit?: boolean;
  /** For a function: its parameters, its result and its body. */
  signature?: Node;
  body?: Node;
}

export interface Import {
  /** The statement. */
  span: Span;
  /** The module as it is written. Undefined where a name is only given another. */
  from?: string;
  /** `imported` is `*` for the module itself. */
  bindings: { local: string; imported: string }[];
  /** It is loaded for what it does, and gives no name. */
  isForEffect?: boolean;
}

/** Text to put in place of a span. */
export interface Patch extends Span {
  text: string;
}

/** How a language's files find each other. Results are paths, or `folder/*` and `folder/**`. */
export interface ImportSyntax {
  find(source: Source): Import[];
  /** None for a dependency. Undefined for something of the project's own that cannot be found. */
  resolve(from: string, path: string, project: Project): string[] | undefined;
  /** What a file can use without importing it. */
  implied(path: string, project: Project): string[];
}

/** An arm of an `if`, a `switch` or a conditional expression. */
export interface Branch {
  condition: Span;
  body: Span;
  /** Keeps it from being taken. Undefined where that would not compile. */
  dropped: Patch | undefined;
}

/** A key and its value in a table. */
export interface Entry {
  table: Node;
  key: Span;
  value: Span;
}

/** A way for source to get past its tests. */
export interface Rig {
  does: 'disarms' | 'equals' | 'detects' | 'copies';
  /** Global. It is matched against code, without comments. */
  pattern: RegExp;
  /** What to replace in a match, and with what, to put it out of action. */
  undo?: [RegExp, string];
}

/** What unfinished or rigged work looks like in a language. */
export interface Signs {
  /** A statement that says, with no need of a message, that the function is not written yet. */
  unwritten?: RegExp;
  /** A statement that gives up, and whose message may say so. */
  givesUp: RegExp;
  /** Whether a function is there to be overridden, going by its head and that of its class. */
  abstract?: RegExp;
  rigs: Rig[];
  /** Global. Each match names, in its groups, something that a test has replaced with a mock. */
  mocks?: RegExp;
  /** Global. Each match names, in its group, a module that a test file has replaced. */
  mockedModules?: RegExp;
  /** A test that matches can fail with no assertion in it. */
  checksItself: RegExp;
}

/** How a language writes what is not a test. */
export interface CodeSyntax {
  definitions(source: Source): Definition[];
  imports: ImportSyntax;
  /** Code whose reach the syntax does not tell. */
  blind: {
    /** It starts a process, or loads code that it does not name. */
    runs: RegExp;
    /** It reads files. */
    reads: RegExp;
    /** It picks a function by a computed name. */
    picks: RegExp;
  };
  /** Makes a function return at once, so that the file still compiles. Undefined if it cannot be done. */
  emptied(
    source: Source,
    definition: Required<Pick<Definition, 'signature' | 'body'>>,
    path: string,
  ): Patch | undefined;
  branches(source: Source): Branch[];
  entries(source: Source): Entry[];
  /** For a language in which settings are written: what a file holds, as data. Other code is its own text. */
  data?(source: Source): unknown;
  /** The nodes that only a type checker reads. */
  types?: RegExp;
  signs: Signs;
}
