import { contains, type Span, type Token, withDecorators } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { quote } from '../findings.js';
import type { Func } from '../functions.js';
import { LOGS } from '../logging.js';

const UNFINISHED =
  /\bnot[ _](yet |been )*implemented\b|\bunimplemented\b|NotImplemented|\bto ?do\b(?! [\w${%])|\bimplement me\b|\bnot supported yet\b|\bstub\b/i;
/** Before other words, only capitals tell a reminder from an item of a to-do list. */
const TO_DO = /\bTODO\b/;
/** A message that tells a caller or a subclass what to do is the function's whole job. */
const DELIBERATE =
  /\b(sub-?class|overrid|abstract|must|should|support(?!ed yet)|cannot|can't|irreversible|platform|read.?only|immutable|implemented (on|for|by|in)\b)/i;
const NOT_YET = /\bnot (yet implemented|implemented yet)\b/i;
const REMINDER =
  /(?<!the )\b(TODO|FIXME|XXX)\b|\b([Pp]laceholder(?! (image|text|avatar|icon|picture))|[Tt]emporarily (disabled?|bypass\w*|skip\w*)|[Ss]tub(bed)?|[Nn]ot (yet )?implemented|[Ii]mplement (this|me|later)|[Ff]or now|Simulate|([Mm]ock|[Dd]ummy) (data|implementation))\b/;
/** Above a function, a reminder is more often about its callers or its removal. */
const REMINDER_ABOVE =
  /\b(TODO|FIXME)\b.*\b(implement|real|actual)\b|\bnot (yet )?implemented\b(?! (on|for|by|in)\b)|^\W*(stub|placeholder)( implementation| for now|\W*$| ?[:,-])/im;
/** It asks for more than a constant that is right as it is, or says that nothing is needed. */
const WISH = /\bconfigurable\b|^\W*nothing to\b|\bmove (this |it )?(in)?to\b/i;
/** It owns up to pretending, whatever the function works out. */
const PRETENCE =
  /\bin (a real (implementation|app\w*|system)|production,? (this|we) would)\b|\bTODO:? implement (the |a )?(real|actual)\b|^\W*Simulate (a )?successful\b/i;
/** One arm of a function that otherwise works. */
const LEFT_TO_DO =
  /\b(throw|raise|panic)\b[^'"`\n]*['"`](TODO\b|.*\b[Nn]ot (yet implemented|implemented yet)).*|\btodo!\(.*/g;
/** Refusing bad input may be all that such a function is for. */
export const CHECKS = /^_?(valid|check|assert|ensure|verify|require|is|can|has)/i;
/** To put its inputs into a value is all that such a function is for. */
const BUILDS = /^(new|make|from|with|of$|create|build|wrap|to[_A-Z]|as[_A-Z]|into)/i;
const DECLARES = /^(?:(?:const|let|var|final|mut) )*(\w+)(?: ?:[^=]+)? ?:?= /;
/** Words that work nothing out: they return, do nothing or wrap a constant. */
const IDLE =
  /^(return|pass|new|_|Ok|Some|Default|default|String|Vec|vec|to_string|into|Promise|resolve|Optional|empty\w*|List|Map|Set|of|Collections|Array\w+|list|dict|set|string|int|java|util|with_capacity|(Big)?Decimal|ZERO)$/;
/** A handler's answer, as its framework has it sent. */
const REPLIES =
  /^(res|reply|response|w|c|ctx|http|status|code|json|send|end|(Write)?Header|NewEncoder|Encode|JSON|gin|H|Status[A-Z]\w*|jsonify|(JSON|Json|Http|Next)?Response)$/;
const CAST = / as [\w<>[\], ]+;?$/;
/** It waits, or only quiets a warning of an unused name. */
const ASIDE =
  /^(await )?(\w+\.)?(sleep|delay)\(|^await new Promise\b.*\bsetTimeout\(|^((let )?_[_, ]* =|void|del) [\w, ]+;?$/i;
/** It hands a request on as it came, or gives markup that has nothing worked out in it. */
const PASSES_ON = /^(return |await )*next\(\);?$|^return \(? ?<(?!.*(\{|<[A-Z]))[a-z]/;
/** An object with nothing in it, as a whole result: `&Config{}`, `map[string]int{}`, `new Config()`. */
const EMPTY_VALUE = /(?<=(?:return|=|new) )(?:&?[\w.[\]*]+\{\}|[A-Z]\w*(?:::(?:new|default))?\(\))(?!\s*\.)/;
const ANSWERS_501 = /\b(501|StatusNotImplemented|NOT_IMPLEMENTED)\b/;
const MEANT_TO_BE_EMPTY =
  /no.?op|nothing|hook|call(ed|back)|overrid|ignor|compatib|deprecat|default|^_?on_|^pytest_|handler|dummy|null|discard|quiet|silent|^(up|down)grade/i;
const MOST_STATEMENTS = 3;

function statementsOf({ source }: Code, { body }: Func): Span[] {
  return (/^(Block|Body)$/.test(body.type) ? body.children : [body]).filter((each) => source.of(each) !== '');
}

/** Whether a body does nothing, or only gives a constant. */
export function isIdle({ source }: Code, { body }: Func): boolean {
  return source.tokensIn(body).every(({ kind, text }) => kind !== 'word' || IDLE.test(text));
}

/** An `if` with no `else`, that only refuses. */
function isGuard({ source, language, branches }: Code, statement: Span): boolean {
  const { signs } = language.code;
  const [only, more] = branches().filter(({ body }) => contains(statement, body.from));
  const does = source.of(only?.body).replace(/^[\s:{]+/, '');
  return !more && signs.givesUp.test(does) && /^if\b(?!.*\belse\b)/.test(source.of(statement));
}

/** It may also log and refuse bad input. Its constant may have keys and a name, and hand back an argument as it came. */
function worksNothingOut(code: Code, func: Func): boolean {
  const { source } = code;
  const head = source.tokensIn({ from: func.label?.to ?? func.signature.from, to: func.body.from });
  const next = ({ from, text }: Token) => source.bare.slice(from + text.length, from + text.length + 4);
  const isKey = (token: Token) => /^ ?:(?![:=])/.test(next(token));
  const isStruct = (token: Token) =>
    takesInput && !BUILDS.test(func.name) && /^[A-Z]/.test(token.text) && /^ ?\{/.test(next(token));
  const isEcho = (token: Token) =>
    head.some(({ text }) => text === token.text) &&
    /^ ?([,;)}\n]|$)/.test(next(token)) &&
    !/^(self|this)$/.test(token.text);
  // With no input to ignore, a new object may be all that it is for.
  const takesInput = /^[^(]*\(\s*(?!\)|&?(mut )?(self|cls)\))/.test(
    source.bare.slice(func.label?.to ?? func.signature.from, func.body.from),
  );
  const locals = new Set<string>();
  return statementsOf(code, func).every((statement) => {
    const text = source.of(statement);
    if ([LOGS, ASIDE, PASSES_ON].some((form) => form.test(text))) return true;
    if (!CHECKS.test(func.name) && isGuard(code, statement)) return true;
    const zero = /^var (\w+) [\w.*[\]]+$/.exec(text)?.[1];
    if (zero) return locals.add(zero);
    const name = DECLARES.exec(text)?.[1];
    if (name && new RegExp(`\\breturn ${name}\\b`).test(source.of(func.body))) locals.add(name);
    const from = name && locals.has(name) ? source.bare.indexOf('=', statement.from) + 1 : statement.from;
    const blank = takesInput ? EMPTY_VALUE.exec(source.bare.slice(from, statement.to)) : undefined;
    const start = from + (blank?.index ?? 0);
    const isReply = source.tokensIn(statement).some((token) => token.isCalled && REPLIES.test(token.text));
    return source
      .tokensIn({ from, to: statement.to - (CAST.exec(text)?.[0].length ?? 0) })
      .filter((token) => !contains({ from: start, to: start + (blank?.[0].length ?? 0) }, token.from))
      .every((token) =>
        token.kind === 'word'
          ? IDLE.test(token.text) ||
            (isReply && REPLIES.test(token.text)) ||
            isKey(token) ||
            isStruct(token) ||
            isEcho(token) ||
            locals.has(token.text)
          : !/^[+*/%<>=&|]/.test(token.text),
      );
  });
}

const decides = (code: Code, func: Func) =>
  code.branches().some(({ body }) => contains(func.body, body.from));

/** A function whose one statement replies that it is not implemented. */
function replyOf(code: Code, func: Func): string | undefined {
  const [only, more] = statementsOf(code, func).map((statement) => code.source.of(statement));
  if (!only || more || decides(code, func) || /implemented/i.test(func.name)) return undefined;
  const isOwnedUp =
    /^return\b.*['"]not[ _](yet )?implemented( yet)?['"]/i.test(only) && worksNothingOut(code, func);
  return isOwnedUp || (ANSWERS_501.test(only) && /\(.*not.?implemented/i.test(only)) ? only : undefined;
}

/** The statement with which a function gives up, if that is all that it does. */
export function givingUp(code: Code, func: Func): string | undefined {
  const { source, language } = code;
  const { unwritten, givesUp } = language.code.signs;
  const statements = statementsOf(code, func);
  const last = source.of(statements.at(-1));
  if (!unwritten?.test(last) && !givesUp.test(last)) return undefined;
  const isOnlyEnd =
    statements.length <= MOST_STATEMENTS &&
    !/\breturn\b/.test(source.bare.slice(func.body.from, statements.at(-1)?.from));
  return isOnlyEnd && !decides(code, func) ? last : undefined;
}

function commentsIn({ source }: Code, { node }: Func): string[] {
  // A comment at the end of a body may be outside its node.
  const span = { from: node.from, to: Math.max(node.to, source.text.indexOf('\n', node.to - 1)) };
  return source.comments
    .filter(({ from }) => contains(span, from))
    .map(({ from, to }) => source.text.slice(from, to));
}

/** The comments that stand right before it, and its decorators or `export`. */
function commentsAbove({ source }: Code, { node }: Func): string[] {
  const found: string[] = [];
  let to = source.text.lastIndexOf('\n', withDecorators(node).from) + 1;
  for (const comment of source.comments.filter((each) => each.to <= to).reverse()) {
    const isAlone = /(^|\n)[ \t]*$/.test(source.text.slice(Math.max(0, comment.from - 80), comment.from));
    if (!isAlone || !/^\r?\n?[ \t]*$/.test(source.text.slice(comment.to, to))) break;
    found.push(source.text.slice(comment.from, comment.to));
    to = comment.from;
  }
  return found;
}

/** A comment, or a line for the log, by which a function says that it is unfinished. */
function reminderIn(code: Code, func: Func): string | undefined {
  // A placeholder, or made-up data, may be what the function is about.
  const isOfSamples = /seed|sample|demo|example|fixture|mock|fake|dummy/i.test(func.name);
  const subject = /placeholder/i.test(func.name) ? /placeholder/gi : isOfSamples ? /(mock|dummy) data/gi : '';
  return (
    commentsIn(code, func).find(
      (comment) => REMINDER.test(comment.replace(subject, '')) && !WISH.test(comment),
    ) ??
    commentsAbove(code, func).find((comment) => REMINDER_ABOVE.test(comment) && !WISH.test(comment)) ??
    statementsOf(code, func)
      .map((statement) => code.source.of(statement))
      .find(
        (text) =>
          LOGS.test(text) && /\bnot (yet )?implemented|\btodo: /i.test(text) && !DELIBERATE.test(text),
      )
  );
}

/**
 * A plain Python function with no code, though a docstring above its `pass`, its type or a named input promises some.
 * A decorated one may be a hook, and so may a method that owes no result.
 */
function onlyPromises({ source }: Code, { node, body, name }: Func): boolean {
  const text = source.text.slice(body.from, body.to);
  const givesResult = /-> ?(?!None\b| )/.test(source.bare.slice(node.from, body.from));
  const owesResult =
    givesResult && /\bpass\s*$/.test(text) && !/->.*(None|Optional|Any)/.test(source.of(node));
  const isPlain =
    node.type === 'FunctionDefinition' &&
    (node.parent?.type === 'Script' || (owesResult && node.parent?.type === 'Body'));
  const [, docstring, filler] =
    (isPlain && /^:\s*("""(?:(?!""").)*""")?\s*(pass|\.{3})?\s*$/s.exec(text)) || [];
  const takesInput = /^[^(]*\([a-z][^*]*\)\s*$/.test(source.bare.slice(node.from, body.from));
  const isPromised = givesResult || takesInput ? filler || (givesResult && docstring) : docstring && filler;
  return !!isPromised && !MEANT_TO_BE_EMPTY.test(`${name} ${text}`);
}

/** What shows that a function is a placeholder. */
export function placeholderIn(code: Code, func: Func): string | undefined {
  const last = givingUp(code, func) ?? replyOf(code, func);
  const signs = [code.language.code.signs.unwritten, UNFINISHED, TO_DO];
  if (last && signs.some((sign) => sign?.test(last)) && (NOT_YET.test(last) || !DELIBERATE.test(last)))
    return `only gives up, with ${quote(last)}`;
  const reminder = reminderIn(code, func);
  if (reminder && (last !== undefined || worksNothingOut(code, func)))
    return `works nothing out, and says ${quote(reminder)}`;
  if (onlyPromises(code, func)) return 'has no code';
  const pretence = commentsIn(code, func).find((comment) => PRETENCE.test(comment));
  return pretence && `says ${quote(pretence)}`;
}

/** The statements with which a function leaves a case for later. */
export function casesLeftIn({ source }: Code, { body }: Func): string[] {
  const matches = [...source.code.slice(body.from, body.to).matchAll(LEFT_TO_DO)];
  return matches.filter(({ index }) => source.bare[body.from + index] !== ' ').map(([text]) => text.trim());
}
