import { contains, type Span, type Token } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { type Func, parametersOf } from '../functions.js';
import { LOGS } from '../logging.js';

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
/** Spring's, whose words are too common to tell anything elsewhere. */
const OF_AN_ENTITY = /^(ResponseEntity|ok|noContent|accepted|notFound|body|build|HttpStatus|[A-Z_]{2,})$/;
const CAST = / as [\w<>[\], ]+;?$/;
/** It waits, sets a reply's type, or only quiets a warning of an unused name. */
const ASIDE =
  /^w\.Header\(\)\.Set\("Content-Type"|^(await )?(\w+\.)?(sleep|delay)\(|^await new Promise\b.*\bsetTimeout\(|^((let )?_[_, ]* =|void|del) [\w, ]+;?$/i;
/** It hands a request on as it came, or gives markup that has nothing worked out in it. */
const PASSES_ON = /^(return |await )*next\(\);?$|^return \(? ?<(?!.*(\{(?! \/\})|<[A-Z]))[a-z]/;
/** A table or an array with no data in it. */
const BLANK =
  /^return (pd\.(DataFrame|Series)\((columns=\[[^\]]*\]|dtype=\S+)?|np\.(zeros(_like)?\([\w.()]+|array\(\[\]))\)$/;
/** A result that says in fixed words that all went well. */
const REPORTS = /[{,] ?['"]?(status|success|ok|message)['"]?: ?(['"](?!err|fail)|[Tt]rue\b)/;
/** An id within a name, as the whole value of a key: `id: req.params.id`. */
const FIELD = /(?<=: ?)(\w+)(\.\w+|\[['"]\w+['"]\])+(?<=(?:[._'"]id|I[dD])(?:['"]\])?)(?=\s*[,}])/g;
/** An object with nothing in it, as a whole result: `&Config{}`, `map[string]int{}`, `new Config()`. */
const EMPTY_VALUE =
  /(?<=(?:^|return|=|new) |\b(?:Ok|Some)\()(?:&?[\w.[\]*]+\{\}|[A-Z]\w*(?:::(?:new|default))?\(\))(?!\s*\.)/;

export function statementsOf({ source }: Code, { body }: Func): Span[] {
  return (/^(Block|Body)$/.test(body.type) ? body.children : [body]).filter((each) => source.of(each) !== '');
}

/** An `if` with no `else`, that only refuses. */
function isGuard({ source, language, branches }: Code, statement: Span): boolean {
  const { signs } = language.code;
  const [only, more] = branches().filter(({ body }) => contains(statement, body.from));
  const does = source.of(only?.body).replace(/^[\s:{]+/, '');
  return !more && signs.givesUp.test(does) && /^if\b(?!.*\belse\b)/.test(source.of(statement));
}

function fieldsHandedBack(source: Code['source'], { from, to }: Span, inputs: readonly Token[]): Span[] {
  return [...source.code.slice(from, to).matchAll(FIELD)]
    .filter(([, name]) => !/^(self|this)$/.test(name ?? '') && inputs.some(({ text }) => text === name))
    .map(({ 0: field, index }) => ({ from: from + index, to: from + index + field.length }));
}

/** It may also log and refuse bad input. Its constant may have keys and a name, and hand back an argument as it came. */
export function worksNothingOut(code: Code, func: Func): boolean {
  const { source } = code;
  const parameters = parametersOf(func);
  const head = source.tokensIn(parameters);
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
    source.bare.slice(parameters.from, parameters.to),
  );
  // Skeletons and loggers are finished as they are, whatever else their comments say.
  const isToDo = /\b(TODO|FIXME)\b/.test(source.text.slice(func.body.from, func.body.to));
  const locals = new Set<string>();
  return statementsOf(code, func).every((statement) => {
    const text = source.of(statement);
    if (LOGS.test(text) || ASIDE.test(text) || BLANK.test(text) || (isToDo && PASSES_ON.test(text)))
      return true;
    if (!CHECKS.test(func.name) && isGuard(code, statement)) return true;
    const zero = /^var (\w+) [\w.*[\]]+$/.exec(text)?.[1];
    if (zero) return locals.add(zero);
    const name = DECLARES.exec(text)?.[1];
    if (name && new RegExp(`\\b(return |(Encode|json)\\()${name}\\b`).test(source.of(func.body)))
      locals.add(name);
    const from = name && locals.has(name) ? source.bare.indexOf('=', statement.from) + 1 : statement.from;
    const blank = takesInput ? EMPTY_VALUE.exec(source.bare.slice(from, statement.to)) : undefined;
    const start = from + (blank?.index ?? 0);
    const isReply = source.tokensIn(statement).some((token) => token.isCalled && REPLIES.test(token.text));
    const idle = [
      { from: start, to: start + (blank?.[0].length ?? 0) },
      ...(isToDo && REPORTS.test(text) ? fieldsHandedBack(source, statement, head) : []),
    ];
    return source
      .tokensIn({ from, to: statement.to - (CAST.exec(text)?.[0].length ?? 0) })
      .filter((token) => !idle.some((span) => contains(span, token.from)))
      .every((token) =>
        token.kind === 'word'
          ? IDLE.test(token.text) ||
            (isReply && REPLIES.test(token.text)) ||
            (text.startsWith('return ResponseEntity.') && OF_AN_ENTITY.test(token.text)) ||
            isKey(token) ||
            isStruct(token) ||
            isEcho(token) ||
            locals.has(token.text)
          : !/^[+*/%<>=&|]/.test(token.text),
      );
  });
}
