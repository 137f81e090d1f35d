import { inlineTests } from '../inline.js';
import { parse } from '../parse.js';
import { contains } from '../tree.js';
import { patched } from './patches.js';
import { contentsOf } from './read.js';

/** A source file whose functions, or those of one name, return at once. Its tests stay. Undefined if it has none. */
export async function withFunctionsEmptied(
  path: string,
  text: string,
  only?: string,
): Promise<string | undefined> {
  const parsed = await parse(path, text);
  if (!parsed) return undefined;
  const tests = inlineTests(parsed);
  const patches = contentsOf(parsed).definitions.flatMap(({ node, name, signature, body }) =>
    signature && body && name === (only ?? name) && !tests.some((span) => contains(span, node.from))
      ? (parsed.language.code.emptied(parsed.source, { signature, body }, path) ?? [])
      : [],
  );
  return patches.length > 0 ? patched(text, patches) : undefined;
}
