import type { Source } from './source.js';
import type { Node, Span } from './tree.js';

/** Something that keeps a test from running, or from failing. */
export interface Skip {
  span: Span;
  /** False if it depends on a condition, such as the platform. */
  always: boolean;
  /** What it says, where one condition can be written in two ways. */
  meaning?: string;
  /** The test runs everywhere, and passes only if it fails: Rust's `should_panic`. */
  inverts?: true;
}

export interface Declaration {
  /** The whole test, with its decorators. */
  node: Node;
  name: string;
  /** Where the name is written. */
  label: Span;
  /** Its name is a variable's, so its results may have any. */
  isNamedByVariable?: boolean;
  /** Another name, by which a runner may report it: JUnit's `@DisplayName`. */
  display?: { name: string; span: Span };
  /** The suites, classes or modules around it, outermost first. */
  suites: string[];
  /** A function that the runner calls with the rest: `verify`, of AVA's `test('title', verify, input)`. */
  macro?: Span;
  /** Those on the test itself, and on what is around it. */
  skips: Skip[];
}

/** A test that is written in a documentation comment. */
export interface Example {
  /** That of the item which it documents. */
  name: string;
  /** Its lines, fences included. */
  span: Span;
  /** Its code, as a file that can be parsed. */
  code: string;
  /** The word that keeps it from running. */
  skippedBy?: string;
}

/** Documentation whose examples are tests only if the runner is told so. */
export interface Docstring {
  /** Within its module: `.Cart.total`, or nothing for the module's own. */
  name: string;
  span: Span;
  /** Its examples without their names and layout. */
  values: string;
}

/** Why an assertion cannot fail. */
export type Idleness = 'always holds' | 'is swallowed' | 'is never reached' | 'is not awaited';

/** A call that stands alone, and throws unless it finds something. */
export interface Lookup {
  node: Node;
  /** The assertion that says the same. */
  as: string;
}

/** How a language writes its tests. Patterns are matched against a chain's names: `expect.not.toBe`. */
export interface TestSyntax {
  tests(source: Source): Declaration[];
  examples?(source: Source): Example[];
  docstrings?(source: Source): Docstring[];
  /** Marks, such as `.only`, that switch every other test off. */
  focus?(source: Source): Span[];
  /** Where tests share a file with the source: the parts that are the tests'. */
  testCode?(source: Source): Span[];
  /** How a test begins, in bare text. It shows whether a syntax error has hidden one. */
  beginning: RegExp;
  assertion: RegExp;
  /** Matches the code of a call that is named as an assertion, and checks nothing. */
  onlyRecords?: RegExp;
  /** Calls that fail the test outright, and so assert the condition around them. */
  failure: RegExp;
  lookups?(source: Source): Lookup[];
  /** Why an assertion cannot fail, for a reason that only this language has. */
  idleness?(source: Source, node: Node): Idleness | undefined;
  skipCall?: RegExp;
  /** Matches a handler's head if it would catch a failed assertion. */
  catchesFailure?: RegExp;
}
