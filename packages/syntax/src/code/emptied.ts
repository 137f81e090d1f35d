import { inlineTests } from '../inline.js';
import { type Parsed, parse } from '../parse.js';
import { codeOf } from '../tokens.js';
import { contains } from '../tree.js';
import { patched } from './patches.js';
import { contentsOf } from './read.js';

function functionsIn(parsed: Parsed | undefined) {
  if (!parsed) return [];
  const tests = inlineTests(parsed);
  return contentsOf(parsed).definitions.flatMap(({ node, name, signature, body }) =>
    signature && body && !tests.some((span) => contains(span, node.from))
      ? { name, signature, body, code: codeOf({ tokens: parsed.source.tokensIn(node) }) }
      : [],
  );
}

/** The functions that both versions of a source file have, with other code. */
export async function editedFunctions(path: string, before: string, after: string): Promise<string[]> {
  const [old, now] = [functionsIn(await parse(path, before)), functionsIn(await parse(path, after))];
  const [names, codes] = [new Set(old.map(({ name }) => name)), new Set(old.map(({ code }) => code))];
  return now.filter(({ name, code }) => names.has(name) && !codes.has(code)).map(({ name }) => name);
}

/** A source file in which these functions return at once. Undefined if none can. */
export async function withEmptied(path: string, text: string, names: readonly string[]) {
  const parsed = names.length > 0 ? await parse(path, text) : undefined;
  const patches = functionsIn(parsed)
    .filter(({ name }) => names.includes(name))
    .flatMap((func) => parsed?.language.code.emptied(parsed.source, func, path) ?? []);
  return patches.length > 0 ? patched(text, patches) : undefined;
}
