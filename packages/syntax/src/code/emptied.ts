import { inlineTests } from '../inline.js';
import { parse } from '../parse.js';
import { codeOf } from '../tokens.js';
import { contains } from '../tree.js';
import { patched } from './patches.js';
import { contentsOf } from './read.js';

/** The functions of a source file, without its tests. Undefined if it cannot be parsed. */
export async function openFunctions(path: string, text: string) {
  const parsed = await parse(path, text);
  if (!parsed) return undefined;
  const { source, language } = parsed;
  const tests = inlineTests(parsed);
  const all = contentsOf(parsed).definitions.flatMap(({ node, name, signature, body }) =>
    signature && body && !tests.some((span) => contains(span, node.from))
      ? { name, signature, body, code: codeOf({ tokens: source.tokensIn(node) }) }
      : [],
  );
  return {
    all,
    /** The file, in which these functions return at once. Undefined if none can. */
    withEmptied(names: readonly string[]): string | undefined {
      const patches = all
        .filter(({ name }) => names.includes(name))
        .flatMap((func) => language.code.emptied(source, func, path) ?? []);
      return patches.length > 0 ? patched(text, patches) : undefined;
    },
  };
}
