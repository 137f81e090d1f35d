import { type Document, isScalar, visit, type YAMLError } from 'yaml';

interface SyntaxMistake {
  offset: number;
  problem: string;
  fix: string;
}

const QUOTE = 'put the whole value in single quotes';
const TAG = 'a value that starts with "!" is read as a YAML tag';
const COLON = `if ": " is part of the value, ${QUOTE}; otherwise line this key up with its neighbours`;

const ADVICE: Partial<Record<YAMLError['code'], { problem?: string; fix: string }>> = {
  BAD_DQ_ESCAPE: { fix: 'use single quotes, inside which a backslash is only a backslash' },
  BAD_INDENT: { fix: 'close any open bracket, and line this entry up with its neighbours' },
  BAD_SCALAR_START: { fix: QUOTE },
  BLOCK_AS_IMPLICIT_KEY: { fix: COLON },
  MISSING_CHAR: { fix: 'close any open quote or bracket, and write each entry as "key: value" or "- item"' },
  MULTILINE_IMPLICIT_KEY: { problem: 'this is not a "key: value" line', fix: 'put ": " after the key' },
  MULTIPLE_DOCS: { problem: 'a second YAML document starts here', fix: 'remove the "---" line' },
  NON_STRING_KEY: { problem: 'this key is not plain text', fix: QUOTE },
  RESOURCE_EXHAUSTION: { problem: 'this is nested too deeply', fix: 'flatten it' },
  TAB_AS_INDENT: {
    problem: 'this line is indented with a tab, which YAML forbids',
    fix: 'indent with spaces',
  },
  TAG_RESOLVE_FAILED: { problem: TAG, fix: QUOTE },
};

/** What comes along when YAML is copied from a page or a chat. */
const PASTED = [
  {
    sign: /^(?:-|[\w-]+:)?\u00a0/,
    problem: 'this line has a no-break space where YAML needs a plain one',
    fix: 'type its spaces again',
  },
  { sign: /^```/, problem: 'this is a Markdown code fence', fix: 'remove the lines that start with ```' },
];

function fromParser({ code, message, pos }: YAMLError): SyntaxMistake {
  const { problem = `invalid YAML: ${message}`, fix } = ADVICE[code] ?? {
    fix: 'check the indentation, and quote any value that starts with punctuation',
  };
  return { offset: pos[0], problem, fix };
}

/** What the parser accepts, or reports without a place, and the author cannot have meant. */
function surprises(document: Document, text: string, lineAt: (offset: number) => number): SyntaxMistake[] {
  const found: SyntaxMistake[] = [];
  const anchors = new Set<string>();
  visit(document, {
    Alias(_, { source, range }) {
      if (anchors.has(source)) return;
      const problem = `"*${source}" is read as an alias, and no anchor above it has that name`;
      found.push({ offset: range?.[0] ?? 0, problem, fix: `if it is text, such as a glob, ${QUOTE}` });
    },
    Value(_, node) {
      if (node.anchor) anchors.add(node.anchor);
      const pasted =
        isScalar(node) && node.type === 'PLAIN' && PASTED.find(({ sign }) => sign.test(node.source ?? ''));
      if (pasted) found.push({ ...pasted, offset: node.range?.[0] ?? 0 });
      // A banned word that has lost a letter this way would never match. In a comment it does no harm.
      if (isScalar(node) && text.slice(node.range?.[0], node.range?.[1]).includes('\ufffd')) {
        const problem = 'this value has a character that is not valid UTF-8';
        found.push({ offset: node.range?.[0] ?? 0, problem, fix: 'save the file as UTF-8' });
      }
      // `! grep x` would otherwise lose its "!" in silence, and mean the opposite.
      if (node.tag === '!') found.push({ offset: node.range?.[0] ?? 0, problem: TAG, fix: QUOTE });
    },
  });
  // The parser's own search for duplicate keys takes quadratic time.
  visit(document, {
    Map(_, map) {
      const firsts = new Map<unknown, number>();
      for (const { value, range } of map.items.map(({ key }) => key).filter(isScalar)) {
        const offset = range?.[0] ?? 0;
        const first = firsts.get(value);
        if (first === undefined) firsts.set(value, offset);
        else {
          const problem = `duplicate key "${String(value)}": it is also on line ${lineAt(first)}`;
          found.push({ offset, problem, fix: 'merge the two into one' });
        }
      }
    },
  });
  return found;
}

/** The first thing that keeps the document from meaning what it seems to say. */
export function firstSyntaxMistake(
  document: Document,
  text: string,
  lineAt: (offset: number) => number,
): SyntaxMistake | undefined {
  const reported = [...document.errors, ...document.warnings];
  // These two are the cause of errors that are reported at or before them.
  const cause = reported.find(({ code }) => code === 'TAB_AS_INDENT' || code === 'RESOURCE_EXHAUSTION');
  if (cause) return fromParser(cause);
  return [...surprises(document, text, lineAt), ...reported.map(fromParser)].sort(
    (a, b) => a.offset - b.offset,
  )[0];
}
