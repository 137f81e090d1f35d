import { nameOf } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Docstring } from '../../testing.js';
import { contains } from '../../tree.js';

/** A prompt, and what follows it up to an empty line. */
const EXAMPLES = /^.*>>> .*(\r?\n.*\S.*)*/gm;
const PROMPT = /(>>>|\.\.\.) .*/g;
/** A string, a comment or a number is matched whole, so that only names fall into the group. */
const NAME = /'[^']*'|"[^"]*"|#.*|\b\d[\w.]*|\b(?:True|False|None)\b|([A-Za-z_]\w*)/g;

const withoutNames = (line: string) => line.replace(NAME, (whole, name?: string) => (name ? '_' : whole));

/** The docstrings that hold examples, under the names that `doctest` gives them within their module. */
export function docstrings(source: Source): Docstring[] {
  const definitions = source.all(/^(Function|Class)Definition$/);
  return source.comments.flatMap((span) => {
    const examples = source.text[span.from] !== '#' && source.text.slice(span.from, span.to).match(EXAMPLES);
    if (!examples) return [];
    const owners = definitions.filter((each) => contains(each, span.from));
    return {
      name: owners.map((owner) => `.${nameOf(source, owner)}`).join(''),
      span,
      values: examples
        .join('\n')
        .replace(PROMPT, withoutNames)
        .replace(/['"\s]/g, ''),
    };
  });
}
