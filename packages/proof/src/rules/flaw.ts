import type { Test } from '@gatebench/syntax';
import type { Code } from '../edits.js';

/** Why a new test shows nothing. */
export interface Flaw {
  problem: string;
  fix: string;
}

export const nodeOf = ({ source, tests }: Code, test: Test) =>
  tests.find((each) => each.name === test.name && source.lineAt(each.node.from) === test.line)?.node;

export function textOf(code: Code, test: Test): string {
  const node = nodeOf(code, test);
  return node ? code.source.text.slice(node.from, node.to) : '';
}
