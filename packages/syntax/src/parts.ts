import type { Assertion } from './assertions.js';
import type { Skip } from './testing.js';
import type { Token } from './tokens.js';
import type { Span } from './tree.js';

/** A piece of code, as a finding shows it. */
export interface Mark {
  text: string;
  line: number;
}

export interface Check extends Mark, Pick<Assertion, 'shape' | 'tokens' | 'guard' | 'inert' | 'isLookup'> {
  span: Span;
  conditions: number;
  /** How many functions and closures of its test stand around it. */
  depth: number;
}

export type Row = Mark & { tokens: Token[] };

/** A list of cases that a runner or a loop goes through. */
export interface Table {
  /** The variable that holds it, if one does. */
  variable: string | undefined;
  line: number;
  rows: Row[];
  /** The loops, calls and decorated functions that go through it. */
  drives: Span[];
}

export interface Test {
  /** A helper is any other named function. A file's `top level` is the code outside both. */
  kind: 'test' | 'helper' | 'top level';
  /** It is written in a documentation comment, and named after what that documents. */
  isExample?: true;
  path: string;
  line: number;
  name: string;
  isNamedByVariable?: true;
  /** Another name, by which a runner may report it. */
  displayName?: string;
  suites: string[];
  /** The name, after those of its suites. */
  title: string;
  /** Its code, without its name, its failure messages and the tests nested in it. */
  tokens: Token[];
  /** Its brackets, braces and marks of bytes, which tokens leave out: `f('a')` is not `f(['a'])` or `f(b'a')`. */
  nesting: string;
  /** The code of the hooks that run before it. */
  setUp: string;
  /** The statements outside it that define or prepare a variable or a function which it uses. */
  given: string[];
  /** The variables and functions that it defines for itself. */
  locals: string[];
  checks: Check[];
  tables: Table[];
  skips: (Mark & Omit<Skip, 'span'>)[];
  /** The places where it may return before it has checked anything. */
  returns: Mark[];
}

export interface Outline {
  path: string;
  /** Tests, helpers and the top level. */
  parts: Test[];
  /** The names of all its functions. */
  functions: string[];
  focus: Mark[];
  /** The line of a syntax error that seems to have hidden tests. */
  unreadFrom: number | undefined;
}
