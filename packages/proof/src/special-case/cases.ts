import {
  type Branch,
  contains,
  type Entry,
  Literals,
  type Source,
  type Span,
  type Token,
} from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { type Func, functionsOf } from '../functions.js';
import { afterLogs } from '../logging.js';
import { type Adjustment, adjustmentOf } from './adjustments.js';
import { answerOf, replyOf } from './answers.js';
import { alternatives, exceptions, type Key } from './keys.js';

/** A place where the source answers one input by itself. */
export interface Case extends Key {
  /** A `verdict` is a comparison that is itself the answer: `return word in ('a', 'b')`. A `swap` is `replace('a', 'b')`. */
  kind: 'branch' | 'entry' | 'verdict' | 'swap';
  span: Span;
  /** A branch's, without its strings. */
  condition?: string;
  /** The first name in its condition. */
  subject?: string;
  /** It compares with a whole list, `items == [1, 2]`, or looks at one item: `items[0] == 1`. */
  looksAt?: 'list' | 'item';
  /** Undefined if the answer is worked out. */
  answer: string[] | undefined;
  /** What it sends to a client. */
  reply?: string[];
  adjustment?: Adjustment;
  /** It answers with an error. */
  refuses?: boolean;
  /** The function or the table that holds it and its like. */
  group: object;
  func: Func | undefined;
}

const LIST = /==\s*\[[^\]]*,/;
const ITEM = /\w\[-?\d+\]\s*==/;
const REFUSAL = /^\W*(throw|raise|panic|(return )?Err\(|return\b[^;]*\b(Err[A-Z]\w*|Errorf|errors\.New)\b)/;
const OF_THE_MACHINE =
  /^\W*(sys\.(platform|version)|os\.name|platform\.system|process\.(platform|arch)|runtime\.GO)/;
const EQUALITY = /[=!]=|\bin\s*[([{]|\.(includes|contains|equals)\(/;
/** More than comparisons: a choice, a loop or a function. */
const COMPOUND = /\b(if|for|lambda|func|function)\b|=>|\?/;

function verdictsIn(source: Source): Span[] {
  return source.all(/^Return(Statement|Expression)$/).flatMap(({ children }) => {
    const text = source.bare.slice(children[0]?.from ?? 0, children[0]?.to ?? 0);
    return children.length === 1 && EQUALITY.test(text) && !COMPOUND.test(text) ? children : [];
  });
}

export function casesIn(code: Code, literals = new Literals(code.source)): Case[] {
  const { source, language, inline } = code;
  const functions = functionsOf(code);
  const functionAt = ({ from }: Span) => functions.find(({ node }) => contains(node, from));

  function ofBranch(branch: Branch): Case[] {
    const { condition } = branch;
    const body = afterLogs(source, branch.body);
    const keys = alternatives(literals, condition).filter(({ key, sizes }) => key.length + sizes.length > 0);
    if (keys.length === 0 || OF_THE_MACHINE.test(source.of(condition))) return [];
    const func = functionAt(condition);
    const text = source.bare.slice(condition.from, condition.to);
    const shared: Omit<Case, keyof Key> = {
      kind: 'branch',
      span: { from: Math.min(condition.from, body.from), to: Math.max(condition.to, body.to) },
      condition: text,
      subject: source.tokensIn(condition).find(({ kind, isCalled }) => kind === 'word' && !isCalled)?.text,
      looksAt: LIST.test(text) ? 'list' : ITEM.test(text) ? 'item' : undefined,
      answer: answerOf(literals, body),
      reply: replyOf(literals, body),
      adjustment: func && adjustmentOf(source, func, branch),
      refuses: REFUSAL.test(source.of(body)),
      func,
      group: func ?? code,
    };
    return keys.map((key) => ({ ...key, ...shared }));
  }

  function ofVerdict(span: Span): Case[] {
    const func = functionAt(span);
    const giving = (answer: string, keys: Key[]) =>
      keys.map((key): Case => ({ ...key, kind: 'verdict', span, answer: [answer], func, group: span }));
    return [...giving('true', alternatives(literals, span)), ...giving('false', exceptions(literals, span))];
  }

  function ofEntry({ table, key, value }: Entry): Case {
    const tokens = source.tokensIn(key);
    const [word] = tokens;
    return {
      kind: 'entry',
      span: { from: key.from, to: value.to },
      key: tokens.length === 1 && word?.kind === 'word' ? [`"${word.text}`] : literals.of(tokens),
      sizes: [],
      answer: answerOf(literals, value),
      func: functionAt(key),
      group: table,
    };
  }

  function ofSwap(call: Token): Case[] {
    const [sought, given] = literals.argumentsOf(call).slice(-2);
    const key = sought && answerOf(literals, sought);
    const answer = given && answerOf(literals, given);
    if (!key || !answer || !/[\p{L}\d]{3}/u.test(key.join())) return [];
    const span = { from: call.from, to: given.to };
    const func = functionAt(span);
    return [{ kind: 'swap', span, key, sizes: [], answer, func, group: func ?? code }];
  }

  const swaps = source
    .tokensIn({ from: 0, to: source.text.length })
    .filter(({ text, isCalled }) => isCalled && /^replace(All)?$/i.test(text));
  return [
    ...swaps.flatMap(ofSwap),
    ...code.branches().flatMap(ofBranch),
    ...language.code.entries(source).map(ofEntry),
    ...verdictsIn(source).flatMap(ofVerdict),
  ].filter(
    ({ span, key, sizes }) =>
      key.length + sizes.length > 0 && !inline.some((region) => contains(region, span.from)),
  );
}
