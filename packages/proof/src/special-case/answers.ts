import type { Literals, Span, Token } from '@gatebench/syntax';

/** Words around a constant, which work nothing out. */
const WRAPPING =
  /^(return|new|break|Ok|Some|[A-Z]\w*|of|asList|from|vec|into|to_string|to_owned|int|long|string|float\d*|list|tuple|set|resolve)$/;

/** An assignment, or Rust's way to give a value's text. */
const HANDS_OVER = /^[\s:{]*(?:[\w.]+\s*=(?![=>])|(?:return )?(?:write!\(\w+,|\w+\.write_str\())?/;

/** An empty list or table, which has no value in it, and is read as nothing. */
const EMPTY = /\[\]|\breturn\s*(\{\}|\(\))/;

/** Markup that holds one fixed text: `<b>$1.50</b>`. */
const SHOWN = /^[ {(]*(?:return[ (]*)?(?:<[^<>{}]*> ?)+([^<>{} ][^<>{}]*)(?:<\/\w*> ?)+[ );}]*$/;

const AMOUNT = /\d[.,]\d\d/;

/** A variable stands for its value only if that is a constant. */
export function constantOr(literals: Literals, token: Token): Token[] {
  const tokens = literals.expand([token]);
  const isConstant = tokens.every(
    ({ kind, text }) => kind === 'value' || text === '-' || WRAPPING.test(text),
  );
  return isConstant && (tokens.length > 1 || /^[A-Z]/.test(token.text)) ? tokens : [token];
}

/** A sum of products: `90 * 60 + 5`. */
const workedOut = (sum: string) =>
  sum
    .split('+')
    .reduce(
      (total, term) => total + term.split('*').reduce((product, factor) => product * Number(factor), 1),
      0,
    );

/** The constant that some code returns or assigns, if that is all that it does. */
export function answerOf(literals: Literals, span: Span): string[] | undefined {
  const { source } = literals;
  const bare = source.bare.slice(span.from, span.to);
  const [, shown] = SHOWN.exec(source.of(span)) ?? [];
  // A page has a fixed phrase for each of its states, but seldom a figure.
  if (shown && /\d/.test(shown) && (AMOUNT.test(shown) || !/\p{L}{2}\P{L}+\p{L}{2}/u.test(shown)))
    return [`"${shown.trim()}`];
  const start = HANDS_OVER.exec(source.code.slice(span.from, span.to))?.[0] ?? '';
  const isKey = ({ from, text }: Token) =>
    /^\s*:(?!:)/.test(source.bare.slice(from + text.length, from + text.length + 3)) ||
    /[(,]\s*\w+=[^=]$/.test(source.bare.slice(Math.max(0, from - 20), from + text.length + 2));
  const tokens = source
    .tokensIn({ from: span.from + start.length, to: span.to })
    .filter((token) => token.kind !== 'word' || !isKey(token))
    .flatMap((token) => constantOr(literals, token));
  const worked = /^\d+( [*+] \d+)+$/.exec(
    tokens
      .map(({ text }) => text)
      .join(' ')
      .replace(/^return /, ''),
  );
  if (worked) return [String(workedOut(worked[0]))];
  const isConstant = tokens.every(
    ({ kind, text }) => kind === 'value' || /^[-!]$/.test(text) || WRAPPING.test(text),
  );
  const values = literals.of(tokens);
  // Go returns an error beside each result.
  if (values.length > 1 && /,\s*nil\W*$/.test(bare)) values.pop();
  if (values.length === 0 && EMPTY.test(bare)) values.push('null');
  return isConstant && values.length > 0 ? values : undefined;
}

/** How a handler sends a good reply, up to its content. */
const REPLIES =
  /^[\s:{]*(?:return )?(?:\w+(?:\.(?:status|code)\(20\d\))?\.(?:json|send|end)\((?:JSON\.stringify\()?|jsonify\(|ResponseEntity\.ok\(|\w+\.JSON\((?:20\d|http\.StatusOK),(?: gin\.H)?|fmt\.Fprint\w*\(w,|w\.Write\(\[\]byte\()/;

/** The constant with which some code answers a request, if that is all that it does. */
export function replyOf(literals: Literals, { from, to }: Span): string[] | undefined {
  const [start] = REPLIES.exec(literals.source.code.slice(from, to)) ?? [];
  return start ? answerOf(literals, { from: from + start.length, to }) : undefined;
}
