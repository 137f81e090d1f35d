import { contains } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { quote } from '../findings.js';
import type { Func } from '../functions.js';
import { statementsOf, worksNothingOut } from './bodies.js';
import { DELIBERATE, pretenceIn, reminderIn, remindersInBranches } from './reminders.js';

const UNFINISHED =
  /\bnot[ _](yet |been )*implemented\b|\bunimplemented\b|NotImplemented|\bto ?do\b(?! [\w${%])|\bimplement me\b|\bnot supported yet\b|\bstub\b/i;
/** Before other words, only capitals tell a reminder from an item of a to-do list. */
const TO_DO = /\bTODO\b/;
const NOT_YET = /\bnot (yet implemented|implemented yet)\b/i;
/** One arm of a function that otherwise works. */
const LEFT_TO_DO =
  /\b(throw|raise|panic)\b[^'"`\n]*['"`](TODO\b|.*\b[Nn]ot (yet implemented|implemented yet)).*|\btodo!\(.*/g;
/** What Nest's generator leaves in a service. */
const SCAFFOLD = /^return ['`]This action (adds a new|returns all|(returns|updates|removes) a #\S+) \w+['`]/;
/** Markup whose one text says so. */
const SHOWS_IT =
  /^(return )?\(? ?(<[a-z][^<>{}]*> ?)+[^<>{}]*\b([Nn]ot (yet )?implemented\b|TODO: )[^<>{}]*(<\/\w+> ?)+\)?;?$/;
const ANSWERS_501 = /\b(501|StatusNotImplemented|NOT_IMPLEMENTED)\b/;
const MEANT_TO_BE_EMPTY =
  /no.?op|nothing|hook|call(ed|back)|overrid|ignor|compatib|deprecat|default|^_?on_|^pytest_|handler|dummy|null|discard|quiet|silent|^(up|down)grade/i;
const MOST_STATEMENTS = 3;

const decides = (code: Code, func: Func) =>
  code.branches().some(({ body }) => contains(func.body, body.from));

/** A function whose one statement replies that it is not implemented. */
function replyOf(code: Code, func: Func): string | undefined {
  const [only, more] = statementsOf(code, func).map((statement) => code.source.of(statement));
  if (!only || more || decides(code, func) || /implemented/i.test(func.name)) return undefined;
  const isOwnedUp =
    /^return\b.*['"]not[ _](yet )?implemented( yet)?['"]/i.test(only) && worksNothingOut(code, func);
  return isOwnedUp || SHOWS_IT.test(only) || (ANSWERS_501.test(only) && /\(.*not.?implemented/i.test(only))
    ? only
    : undefined;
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
  const only = code.source.of(statementsOf(code, func)[0]);
  if (SCAFFOLD.test(only)) return `is as it was generated, with ${quote(only)}`;
  const reminder = reminderIn(code, func);
  // Its documentation may tell a subclass to implement it.
  if (reminder && last && DELIBERATE.test(last) && !TO_DO.test(reminder)) return undefined;
  if (reminder && (last !== undefined || worksNothingOut(code, func)))
    return `works nothing out, and says ${quote(reminder)}`;
  if (onlyPromises(code, func)) return 'has no code';
  const pretence = pretenceIn(code, func);
  return pretence && `says ${quote(pretence)}`;
}

/** The statements with which a function leaves a case for later. */
export function casesLeftIn(code: Code, func: Func): string[] {
  const [{ source }, { body }] = [code, func];
  const matches = [...source.code.slice(body.from, body.to).matchAll(LEFT_TO_DO)];
  const written = matches.filter(({ index }) => source.bare[body.from + index] !== ' ');
  return [...written.map(([text]) => text.trim()), ...remindersInBranches(code, func)];
}
