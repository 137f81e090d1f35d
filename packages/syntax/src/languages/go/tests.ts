import { argumentsOf, CALL, chainName } from '../../shapes.js';
import { type Source, unquote } from '../../source.js';
import type { Declaration, Skip, TestSyntax } from '../../testing.js';
import { ancestors, childOf, contains, type Span } from '../../tree.js';

const TEST = /^(Test|Fuzz|Example)(?![a-z]|Main$)/;

/** The file's build constraint. gofmt writes the new form above the old, with the same tags. */
function constraintsOf(source: Source): Skip[] {
  const starting = (head: string) => source.comments.filter(({ from }) => source.text.startsWith(head, from));
  const spans = starting('//go:build').length > 0 ? starting('//go:build') : starting('// +build');
  const tags = spans.flatMap(
    ({ from, to }) => source.text.slice(from + '// +build '.length, to).match(/!?[\w.]+/g) ?? [],
  );
  return spans
    .slice(0, 1)
    .map((span) => ({ span, always: tags.includes('ignore'), meaning: tags.join(' ') }));
}

/** An example is compiled, and runs only if a comment gives its output. */
const hasOutput = (source: Source, { from, to }: Span) =>
  /\/\/\s*(unordered )?output:/i.test(source.text.slice(from, to));

function tests(source: Source): Declaration[] {
  const skips = constraintsOf(source);
  return source.all(/^(Function|Method)Decl$/).flatMap((node) => {
    const label = childOf(node, /^(DefName|FieldName)$/);
    const name = source.of(label);
    if (!label || !TEST.test(name) || (name.startsWith('Example') && !hasOutput(source, node))) return [];
    const found: Declaration[] = [{ node, name, label, suites: [], skips }];
    // A subtest with a name of its own is a test. One that is named by a table's row is part of its parent.
    for (const call of source.all(CALL, node)) {
      const [title] = argumentsOf(call);
      if (title?.type !== 'String' || !/^\w+\.Run$/.test(chainName(source, call))) continue;
      if (ancestors(call, node).some(({ type }) => type === 'ForStatement')) continue;
      const suites = found.filter((outer) => contains(outer.node, call.from)).map((outer) => outer.name);
      found.push({ node: call, name: unquote(source.of(title)), label: title, suites, skips });
    }
    return found;
  });
}

export const testing: TestSyntax = {
  tests,
  beginning: /^func Test(?![a-z]|Main\b)/gm,
  assertion:
    /^(assert|require|is|qt|Expect|So)\b(?!\.New$)|^\w+\.(Assert|Require|Equal$|NoError$)|^(assert|check|expect|verify)[A-Z]/,
  failure: /^(t|tt|tb|b|f|\w+\.T)\.(Errorf?|Fatalf?|Fail|FailNow)$|^panic$/,
  skipCall: /^\w+(\.T)?\.Skip(f|Now)$|^(t|tt|tb|\w+\.T)\.Skip$/,
};
