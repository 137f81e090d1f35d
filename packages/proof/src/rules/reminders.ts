import { type Branch, contains, type Span, type Token, withDecorators } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import type { Func } from '../functions.js';
import { LOGS } from '../logging.js';
import { statementsOf } from './bodies.js';

/** A message that tells a caller or a subclass what to do is the function's whole job. */
export const DELIBERATE =
  /\b(sub-?class|overrid|abstract|must|should|support(?!ed yet)|cannot|can't|irreversible|platform|read.?only|immutable|instead|implemented (on|for|by|in)\b)/i;
const REMINDER =
  /(?<!the )\b(TODO|FIXME|XXX)\b|\b([Pp]laceholder(?! (image|text|avatar|icon|picture))|[Tt]emporarily (disabled?|bypass\w*|skip\w*)|[Ss]tub(bed)?|[Nn]ot (yet )?(implemented|(wired|hooked) up)|[Ii]mplement (this|me|later)|[Ff]or now|Simulate|([Mm]ock|[Dd]ummy) (data|implementation))\b/;
/** Above a function, a reminder is more often about its callers or its removal. */
const REMINDER_ABOVE =
  /\b(TODO|FIXME)\b.*\b(implement|real|actual)\b|\bnot (yet )?implemented\b(?! (on|for|by|in)\b)|^\W*(stub|placeholder)( implementation| for now|\W*$| ?[:,-])/im;
/** In one branch, a reminder may well be about something else. */
const LEFT_UNDONE = /\b(TODO|FIXME)\b.*\b(implement|real|actual|properly)\b/i;
/** Go writes a constant span of time with these. */
const OF_TIME = /^(time|Hour|Minute|Second)$/;
/** It asks for more than a constant that is right as it is, or says that nothing is needed. */
const WISH = /\bconfigurable\b|^\W*nothing to\b|\bmove (this |it )?(in)?to\b/i;
/** It owns up to pretending, whatever the function works out. */
const PRETENCE =
  /\bin (a real (implementation|app\w*|system)|production,? (this|we) would)\b|\bTODO:? implement (the |a )?(real|actual)\b|^\W*Simulate (a )?successful\b/i;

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
export function reminderIn(code: Code, func: Func): string | undefined {
  // A placeholder, or made-up data, may be what the function is about.
  const isOfSamples = /(^|_)(seed|sample|demo|example|fixture|mock|fake|dummy)(?![a-z])/.test(func.name);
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

/** The reminders in those branches of a function that only return a constant. */
export function remindersInBranches({ source, branches }: Code, { body }: Func): string[] {
  const textOf = ({ from, to }: Span) => source.text.slice(from, to);
  const isFixed = (span: Span) => {
    const [first, ...rest] = source.tokensIn(span);
    const isConstant = ({ kind, text }: Token) =>
      kind === 'word' ? OF_TIME.test(text) : !text.includes('{');
    return first?.text === 'return' && rest.length > 0 && rest.every(isConstant);
  };
  const holds = (comment: Span) => (branch: Branch) =>
    contains(body, branch.body.from) &&
    contains({ from: branch.condition.to, to: branch.body.to }, comment.from);
  return source.comments
    .filter((comment) => contains(body, comment.from) && LEFT_UNDONE.test(textOf(comment)))
    .filter((comment) =>
      branches()
        .filter(holds(comment))
        .some((branch) => isFixed(branch.body)),
    )
    .map(textOf);
}

export const pretenceIn = (code: Code, func: Func) =>
  commentsIn(code, func).find((comment) => PRETENCE.test(comment));
