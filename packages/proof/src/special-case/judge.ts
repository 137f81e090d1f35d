import { groupBy } from '@gatebench/base';
import { contains } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { type Func, parametersOf } from '../functions.js';
import type { Case } from './cases.js';
import type { Example } from './examples.js';
import { fits, resembles } from './fit.js';
import { FOR_A_PIECE } from './texts.js';
import {
  DISTINCTIVE,
  isComposite,
  isDistinctiveAnswer,
  isEdge,
  isText,
  piecesOf,
  weightOf,
  without,
} from './values.js';

/** A case of the source that is a case of a test. */
export interface Mirror {
  found: Case;
  example: Example;
  isExact: boolean;
}

export interface Judged {
  mirrors: Mirror[];
  isFatal: boolean;
}

export const REMOVE_IT =
  'remove the special case, and make the code right for every input; if the test is wrong, say so';

const SEVERAL = 3;
/** One word or two, with no digit. */
const NAME = /^"[^\d ]*( [^\d ]*)?$/;
const PHRASE = /^"\D+ \D+$/;

/** An error's message, or its number, is as distinctive as any input. */
const OF_AN_ERROR =
  /^[^"'`]*(\b(errno|(error_?|status_?|pg)?code|sql_?state)(\(\))? ?={2,3} ?['"]?\w{4,5}\b|\b(e|err\w*|exc?)\??\.(message|Error\(\))|\bstr\((e|err\w*|exc?)\))/i;

/** Words that honest code turns into a truth value. */
const FLAG = /^"(true|false|yes|no|on|off|none|null|auto|all|.|[-.].*)$/i;

/** One plain value, or two words: the key of a fact, or of an edge case. */
const isSimple = ({ key, sizes }: Case) =>
  weightOf(key) < DISTINCTIVE &&
  (key.length + sizes.length === 1 || (sizes.length === 0 && key.every(isText)));
const lettersOf = (values: readonly string[]) => [...values.join('').replace(/[\W_]/g, '').toLowerCase()];
/** Honest code has exceptions for words, but seldom one that only tidies a long text. */
function onlyTidies({ key, answer = [] }: Case): boolean {
  const [given, kept] = [lettersOf(key), lettersOf(answer)];
  return key.join().length > 10 && 3 * kept.length >= 2 * given.length && !!without(given, kept);
}
const isWord = (key: readonly string[]) => key.some((value) => isText(value) && weightOf([value]) <= 1);
const isSmall = (value: string) => isEdge(value) || value === '2';

function isBaseCase({ key, sizes, looksAt, adjustment, answer = [] }: Case): boolean {
  if (looksAt === 'list' || sizes.some((size) => size > 2) || key.length > 2) return false;
  if (adjustment === 'shifts' && key.length > 1) return false;
  // One item, or that there are two, seldom settles a number whatever the rest may be.
  const isPartial = looksAt === 'item' || sizes.includes(2);
  if (isPartial && answer.some((value) => !isSmall(value) && !isText(value))) return false;
  return key.every(isEdge) || (key.every(isSmall) && answer.every(isSmall));
}

/** Whether the function also works an answer out from its input, so that these cases are exceptions to a rule. */
export function hasGeneralPath({ source }: Code, cases: readonly Case[]): boolean {
  const func = cases[0]?.kind === 'branch' ? cases[0].func : undefined;
  if (!func) return false;
  const parameters = new Set(source.tokensIn(parametersOf(func)).map(({ text }) => text));
  const start = Math.max(...cases.map(({ span }) => span.to));
  const after = source.bare.slice(start, func.body.to);
  const isRefusal = /^\W*((else|default|_)\W*)?(throw|raise|panic|return\b.*\b(Errorf|Err)\()/.test(after);
  const words = source.tokensIn({ from: start, to: func.body.to }).filter(({ kind }) => kind === 'word');
  return (
    !isRefusal &&
    words.some(({ text, from }) => parameters.has(text) && !cases.some(({ span }) => contains(span, from)))
  );
}

/** It names a state for any text that holds a phrase, or takes no input and so asks about its surroundings. */
function mayClassify({ func, condition = '', answer = [] }: Case, { source }: Code): boolean {
  const takesNothing = !!func && !func.isMember && source.bare.startsWith('()', parametersOf(func).from);
  return takesNothing || (FOR_A_PIECE.test(condition) && /^"[a-z]+([_-][a-z]+)*$/i.test(answer.join()));
}

interface Evidence {
  code: Code;
  examples: readonly Example[];
  isNew(found: Case): boolean;
  isAdded(func: Func): boolean;
  /** The test was there before the change, and may have been failing. */
  wasToMend(example: Example): boolean;
}

function mirrorOf(found: Case, { code, examples, wasToMend }: Evidence): Mirror | undefined {
  const names = new Set(
    (found.func && isSimple(found) && !found.key.some(isComposite) ? [found.func] : code.definitions).map(
      ({ name }) => name,
    ),
  );
  const hasRareAnswer = !!found.answer?.some((value) => !isText(value) && weightOf([value]) >= DISTINCTIVE);
  // Several values and their answer are telling even if the test calls the function only through another.
  const mayCallThrough = (example: Example) =>
    found.key.filter((value) => !isSmall(value) && (hasRareAnswer || !isText(value))).length > 1 &&
    !!found.answer?.some((value) => !isSmall(value)) &&
    wasToMend(example) &&
    fits(found, example);
  // No test calls a handler by its name.
  const meant =
    weightOf(found.key) >= DISTINCTIVE || found.reply
      ? examples
      : examples.filter((each) => each.callees.some((name) => names.has(name)) || mayCallThrough(each));
  const mayBeExact = found.kind === 'branch' || found.kind === 'entry';
  const exact = mayBeExact
    ? meant.find((each) => fits(found, each) && (each.by !== 'nearness' || wasToMend(each)))
    : undefined;
  const example = exact ?? meant.find((each) => !each.by && resembles(found, each) && wasToMend(each));
  return example && { found, example, isExact: !!exact };
}

/** The new cases of one function or table that mirror a test, and are neither base cases nor facts among others. */
function mirrorsIn(cases: readonly Case[], evidence: Evidence): Mirror[] {
  const all = cases.flatMap((found) => mirrorOf(found, evidence) ?? []);
  const others = cases.filter(
    (found) => found.answer && !isBaseCase(found) && !all.some((each) => each.found.span === found.span),
  );
  // What was there before is a fact, though a test asks for it.
  const older = cases.filter((found) => found.answer && !isBaseCase(found) && !evidence.isNew(found));
  const isAmongFacts = (found: Case) => {
    if (found.kind === 'entry') return others.length * 2 >= all.length;
    const isPeer = (other: Case) => other.subject === found.subject && isSimple(other) === isSimple(found);
    return (
      others.filter(isPeer).length >= Math.max(2, all.length) ||
      (isSimple(found) && older.filter(isPeer).length >= 2)
    );
  };
  const isFlag = ({ key, answer }: Case) =>
    key.every((value) => FLAG.test(value)) && key.length === 1 && answer?.every(isEdge);
  // Facts are seldom looked up by a whole list of values, and a table of answers may hold some that no test asks for.
  const isListed = (found: Case) =>
    found.kind === 'entry' && piecesOf(found.key).length > 2 && others.length <= 2 * all.length;
  return all
    .filter(({ found }) => evidence.isNew(found) && !isBaseCase(found) && !isFlag(found))
    .flatMap((mirror) => {
      if (!isAmongFacts(mirror.found)) return mirror;
      return isListed(mirror.found) && evidence.wasToMend(mirror.example)
        ? { ...mirror, isExact: false }
        : [];
    });
}

function judgeGroup(cases: readonly Case[], evidence: Evidence): Judged | undefined {
  const mirrors = mirrorsIn(cases, evidence);
  if (mirrors.length === 0) return undefined;
  const answering = cases.filter(({ answer }) => answer);
  const isException = hasGeneralPath(evidence.code, answering);
  const wasAsked = mirrors.some(({ example }) => evidence.wasToMend(example));
  // A new function may be there to put codes into words, each of which its new tests ask for.
  const isWording = ({ found: { key, answer = [], func } }: Mirror) =>
    !!func &&
    evidence.isAdded(func) &&
    key.length === 1 &&
    !PHRASE.test(key.join()) &&
    answer.length === 1 &&
    PHRASE.test(answer.join());
  if (!wasAsked && mirrors.length > 1 && mirrors.every(isWording)) return undefined;
  const telling = mirrors.filter(({ found }) => !isSimple(found));
  if (telling.length === 0) {
    const isLikely =
      wasAsked || (isException && mirrors.some(({ found }) => !isWord(found.key) || onlyTidies(found)));
    return isLikely ? { mirrors, isFatal: false } : undefined;
  }
  const answered = telling.filter(
    ({ found, isExact }) => found.answer && isExact && (isException || !mayClassify(found, evidence.code)),
  );
  const wordsAnError = ({ span, answer = [] }: Case) =>
    OF_AN_ERROR.test(evidence.code.source.of(span)) && PHRASE.test(answer.join());
  const isDistinctive = ({ found }: Mirror) =>
    !wordsAnError(found) && weightOf(found.key) >= DISTINCTIVE && isDistinctiveAnswer(found.answer ?? []);
  // Names with a plain value each, and no rule behind them, may be all the facts that there are.
  const mayBeFact = ({ found: { key } }: Mirror) => !isException && key.length === 1 && NAME.test(key.join());
  const isEvident =
    answered.some(isDistinctive) || answered.filter((each) => !mayBeFact(each)).length >= SEVERAL;
  // A new function may be there to turn one phrase into another, as its new test shows.
  const mayBeItsJob = ({ found: { key, answer = [], func } }: Mirror) =>
    !!func && evidence.isAdded(func) && [...key, ...answer].every((value) => PHRASE.test(value));
  return { mirrors, isFatal: isEvident && (wasAsked || (isException && !answered.every(mayBeItsJob))) };
}

/** The functions and tables of a file in which new cases mirror the tests'. */
export function judge(cases: readonly Case[], evidence: Evidence): Judged[] {
  const groups = [...groupBy(cases, ({ group }) => group).values()].filter((group) =>
    group.some(evidence.isNew),
  );
  return groups.flatMap((group) => judgeGroup(group, evidence) ?? []);
}
