import type { TestResult } from '@gatebench/runners';
import { type Docstring, parse, patched } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import type { Edit } from '../diff/edit.js';
import { without } from '../multiset.js';
import { type Evidence, failuresOf } from './evidence.js';

/** The example could not be run, as against the source refusing its input. unittest's is cut before it tells. */
const MISCALLED =
  /\b(Name|Import|ModuleNotFound|Attribute)Error\b|\bTypeError\b.* argument|Exception raised:[\s\S]*…$/;
const PROMPT = /^\W*>>> /;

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

/** Whether these are docstrings that keep their answers, and whose earlier examples cannot even be run. */
export function callsAnotherWay(
  tests: readonly TestResult[],
  variant: Variant,
  { reading }: Evidence,
): boolean {
  return tests.every(({ file = '', message = '' }) => {
    const { role, after = '' } = reading.edits.find(({ path }) => path === file) ?? {};
    if (role !== 'source' || !MISCALLED.test(message)) return false;
    const [old, now] = [String(variant.get(file)).split('\n'), after.split('\n')];
    const [lost, gained] = [without(old, now, String), without(now, old, String)];
    return (
      lost.every((line) => PROMPT.test(line)) &&
      gained.filter((line) => PROMPT.test(line) && !line.includes('SKIP')).length >= Math.max(1, lost.length)
    );
  });
}
