import { posix } from 'node:path';
import { Literals, parse } from '@gatebench/syntax';
import { readText } from '../edits.js';
import type { Work } from '../work.js';
import type { Example } from './examples.js';

/** Jest and Vitest key each snapshot by its test's title and a count. */
const ENTRY = /^exports\[`(.*) \d+`\] = `((?:[^`\\]|\\.)*)`;/gm;

async function valuesIn(snapshot: string): Promise<string[]> {
  const parsed = await parse('snapshot.js', `(${snapshot})`);
  return parsed ? new Literals(parsed.source).of(parsed.source.tokensIn({ from: 0, to: Infinity })) : [];
}

/** Adds what a test file's snapshots expect: its inline ones, and those in a file that the change did not write. */
export async function withSnapshots(
  { root, changes }: Work,
  path: string,
  examples: Example[],
): Promise<Example[]> {
  const file = posix.join(posix.dirname(path), '__snapshots__', `${posix.basename(path)}.snap`);
  const text = changes.some((change) => change.path === file) ? '' : (readText(root, file) ?? '');
  const open = examples.filter(({ expected }) => expected?.length === 0);
  const recorded: Example[] = [];
  for (const [, title = '', snapshot = ''] of open.length > 0 ? text.matchAll(ENTRY) : []) {
    const own = open.filter(({ test }) => [test.title, test.title.replaceAll(' > ', ' ')].includes(title));
    const expected = own.length > 0 ? await valuesIn(snapshot) : [];
    recorded.push(...own.map((example) => ({ ...example, expected })));
  }
  for (const example of examples) {
    const [inline = '', more] = example.expected ?? [];
    if (
      !more &&
      example.test.checks.some(({ text }) => text.includes('InlineSnapshot(')) &&
      /^"[\w ]*[[{"]/.test(inline)
    )
      recorded.push({ ...example, expected: await valuesIn(inline.slice(1)) });
  }
  return [...examples, ...recorded];
}
