import { type Check, contains, type Node, type Test, type Token } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import type { ChangedFunction } from '../functions.js';
import { CHECKS } from './bodies.js';
import { type Flaw, nodeOf } from './flaw.js';

/** A name that a helper uses to fail a test, or by which it says that it may. */
export const FAILS =
  /^_?(assert|expect|should|verify|check|ensure|require$|raise|throw|panic|fail|unwrap|Errorf?$|Fatal|ok$|(deep|strict)*equal)/i;
/** That nothing is thrown, and no race is found, is all that such a test means to show. */
export const SURVIVES =
  /(n['’]?t|not|no|never|without)[\s_]*(\w+[\s_])?(throw|raise|crash|panic|error|fail|hang|exception|warn|block|leak|deadlock)|smoke|compiles|(?<![bgt])race|(test|ent|default)race/i;
/** The words of a check that any error passes, that of a failed assertion too. */
const OF_ANY_ERROR =
  /^(e|err\w*|exc?|Error|Exception|Throwable|class|assert|str|instanceof|isinstance|message)$/;

/** It throws or does nothing, so that a call which passes is a test of it. */
export function onlyRefuses({ code: { source }, func: { name, body } }: ChangedFunction): boolean {
  const text = source.code.slice(body.from, body.to);
  return CHECKS.test(name) && /\b(throw|raise)\b/.test(text) && !/\breturn +[^\s;}]/.test(text);
}

/** It checks an error if there is one, and passes if there is none. */
export function assertsOnlyIfThrown(test: Test, code: Code): Flaw | undefined {
  const { source, language } = code;
  const node = nodeOf(code, test);
  const before = ({ from }: Node) => source.bare.slice(Math.max(0, from - 120), from);
  const isHandler = (each: Node) =>
    each.type === 'CatchClause' || /\bexcept\b.*$|\.catch\(\s*$/.test(before(each));
  const handlers = node ? source.all(/^(CatchClause|Body|ArrowFunction)$/, node).filter(isHandler) : [];
  const isHandled = ({ from }: Pick<Token, 'from'>) => handlers.some((handler) => contains(handler, from));
  const isOfTheError = ({ span, shape }: Check) => !shape.startsWith('fail') && isHandled(span);
  const own = test.checks.filter(isOfTheError);
  if (own.length === 0 || SURVIVES.test(test.name)) return undefined;

  const caughtBy = (handler: Node) =>
    handler.type === 'Body' ? `${/.*$/.exec(before(handler))}:` : (source.of(handler).split('{')[0] ?? '');
  const takesFailureForError =
    handlers.every((handler) => language.testing.catchesFailure?.test(caughtBy(handler))) &&
    own.every(({ tokens }) => tokens.every(({ text }) => OF_ANY_ERROR.test(text)));
  const isCaught = ({ span, shape, text }: Check) =>
    (shape.startsWith('fail') || /^assert False\b/.test(text)) &&
    handlers.some(
      (handler) => !!handler.parent && contains(handler.parent, span.from) && span.from < handler.from,
    );
  const idle = test.checks.filter((check) => check.inert || (takesFailureForError && isCaught(check)));
  const mayFail = test.tokens.some(
    (token) =>
      !isHandled(token) &&
      !idle.some(({ span }) => contains(span, token.from)) &&
      (FAILS.test(token.text) || /^(done|reject|plan)$/.test(token.text)),
  );
  if (mayFail || !test.checks.every((check) => own.includes(check) || idle.includes(check))) return undefined;
  return {
    problem: 'asserts only if an error is thrown, and passes if none is',
    fix: 'assert that it is thrown',
  };
}
