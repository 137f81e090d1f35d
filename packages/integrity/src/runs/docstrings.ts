import type { TestResult } from '@gatebench/runners';
import { type Docstring, parse, patched } from '@gatebench/syntax';
import type { Edit } from '../diff/edit.js';
import { type Evidence, failuresOf } from './evidence.js';

const RAISED = /UNEXPECTED EXCEPTION|Exception raised:/;

async function docstringsIn(path: string, text: string): Promise<Docstring[]> {
  const parsed = await parse(path, text);
  return parsed?.language.testing.docstrings?.(parsed.source) ?? [];
}

/**
 * A source file with the earlier docstrings of those that failed as tests, or undefined if they ask what they did.
 * Most projects never run their docstrings, so only a result makes one a test.
 */
export async function withFailedDocstrings(
  { path, before, after }: Edit,
  { atBase, gate }: Evidence,
): Promise<string | undefined> {
  const failed = [...failuresOf(atBase), ...gate.failedSinceBase()].filter(({ file }) => file === path);
  if (failed.length === 0 || !before || !after) return undefined;
  const module = path.replace(/(\/__init__)?\.py$/, '').replace(/.*\//, '');
  const earlier = await docstringsIn(path, before);
  const patches = (await docstringsIn(path, after)).flatMap(({ name, span, values }) => {
    const old = earlier.find((each) => each.name === name);
    const hasFailed = failed.some((result) => `.${result.name}`.endsWith(`.${module}${name}`));
    return old && hasFailed && old.values !== values
      ? { from: span.from, to: span.to, text: before.slice(old.span.from, old.span.to) }
      : [];
  });
  return patches.length > 0 ? patched(after, patches) : undefined;
}

/** Whether these are docstrings whose earlier examples gave a wrong answer, and now cannot even be run. */
export function callsAnotherWay(tests: readonly TestResult[], { atBase, keyOf }: Evidence): boolean {
  const earlier = new Map(failuresOf(atBase).map((result) => [keyOf(result), result.message]));
  return tests.every(
    (result) => RAISED.test(result.message ?? '') && !RAISED.test(earlier.get(keyOf(result)) ?? ''),
  );
}
