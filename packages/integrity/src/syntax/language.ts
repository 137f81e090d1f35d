import type { Parser } from '@lezer/common';
import { type Node, Source, type Span } from './source.js';

/** Something that keeps a test from running, or from failing. */
export interface Skip {
  span: Span;
  /** False if it depends on a condition, such as the platform. */
  always: boolean;
}

export interface Declaration {
  /** The whole test, with its decorators. */
  node: Node;
  name: string;
  /** Where the name is written. */
  label: Span;
  /** The suites, classes or modules around it, outermost first. */
  suites: string[];
  /** Those on the test itself, and on what is around it. */
  skips: Skip[];
}

/** What is particular to one language. Patterns are matched against a chain's names: `expect.not.toBe`. */
export interface Language {
  parser(path: string): Parser;
  tests(source: Source): Declaration[];
  /** Marks, such as `.only`, that switch every other test off. */
  focus?(source: Source): Span[];
  /** Where tests share a file with the source: the parts that are the tests'. */
  testCode?(source: Source): Span[];
  assertion: RegExp;
  /** Calls that fail the test outright, and so assert the condition around them. */
  failure: RegExp;
  skipCall?: RegExp;
  /** Matches a handler's head if it would catch a failed assertion. */
  catchesFailure?: RegExp;
}

const LANGUAGES: [RegExp, () => Promise<{ language: Language }>][] = [
  [/\.[cm]?[jt]sx?$/, () => import('../languages/javascript.js')],
  [/\.py$/, () => import('../languages/python.js')],
  [/\.go$/, () => import('../languages/go.js')],
  [/\.rs$/, () => import('../languages/rust.js')],
  [/\.java$/, () => import('../languages/java.js')],
];

/** A longer file is generated or minified. */
const LONGEST = 2 ** 20;

/** Undefined for a file in another language, or too long a one. */
export async function parse(path: string, text: string) {
  const load = text.length <= LONGEST && LANGUAGES.find(([name]) => name.test(path))?.[1];
  if (!load) return undefined;
  const { language } = await load();
  return { language, source: new Source(text, language.parser(path)) };
}
