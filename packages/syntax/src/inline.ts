import { groupBy } from '@gatebench/base';
import { patched } from './code/patches.js';
import { type Parsed, parse } from './parse.js';
import type { Span } from './tree.js';

const regionsOf = ({ source, language }: Parsed) => language.testing.testCode?.(source) ?? [];
const examplesOf = ({ source, language }: Parsed) => language.testing.examples?.(source) ?? [];

/** The spans of a source file that are its tests, or examples that run as tests. */
export const inlineTests = (parsed: Parsed): Span[] => [
  ...regionsOf(parsed),
  ...examplesOf(parsed).map(({ span }) => span),
];

/** Each of `now` takes the text of its counterpart. The last takes all that are left over. */
function swaps(now: Span[], old: Span[], oldText: string, joint: string) {
  return now.map((span, index) => ({
    ...span,
    text: old
      .slice(index, index === now.length - 1 ? undefined : index + 1)
      .map(({ from, to }) => oldText.slice(from, to))
      .join(joint),
  }));
}

/** A source file as it is `after`, with the tests that it held `before`. An example returns only beside another. */
export async function withEarlierTests(path: string, before: string, after: string): Promise<string> {
  const [old, now] = [await parse(path, before), await parse(path, after)];
  if (!old || !now) return after;
  const end = { from: after.length, to: after.length };
  const regions = regionsOf(now);
  const edits = swaps(regions.length > 0 ? regions : [end], regionsOf(old), before, '\n');
  const oldExamples = groupBy(examplesOf(old), ({ name }) => name);
  for (const [name, examples] of groupBy(examplesOf(now), (example) => example.name)) {
    const earlier = oldExamples.get(name)?.map(({ span }) => span);
    const spans = examples.map(({ span }) => span);
    if (earlier) edits.push(...swaps(spans, earlier, before, '\n'));
  }
  return patched(after, edits);
}
