import type { TestResult } from '@gatebench/runners';
import { callsIn, codeOf, type Test, type Token } from '@gatebench/syntax';
import { callsOf } from '../diff/covered/replacements.js';
import { valuesGained } from '../diff/covered/rewrites.js';
import type { Reading } from '../diff/index.js';
import { liveChecks, signatureOf, textOf, valuesIn } from '../diff/parts.js';
import type { Rewording } from '../diff/withdrawn/vocabulary.js';
import { without } from '../multiset.js';

/** The edit of a test that the change broke. */
interface Rewrite {
  old: Test;
  now: Test;
  lost: Token[];
  gained: Token[];
  /** The messages of its failures. */
  shown: string;
  reading: Reading;
}

/** These give all of a result in another type, or look within a wrapped error. */
const UNWRAPS = /^(list|tuple|dict|str|from|collect|to_?[sS]tring|String|(Error)?[IA]s)$/;

/** Testing Library's queries for one element, which fail without it. */
const FINDS_ONE = /^(get|find)By[A-Z]/;

const isValue = ({ kind }: Token) => kind === 'value';
const isError = ({ text, isCalled }: Token) => !isCalled && /(Error|Exception|Throwable)$/.test(text);
const shapesOf = (test: Test) => liveChecks(test).map(({ shape }) => shape);
const namesIn = (tokens: Token[]) =>
  tokens.filter((token) => token.kind === 'word' && !isError(token)).map(textOf);

/** Each assertion is as it was, or has a finding as a loss. A signature leaves out the names of errors. */
const keepsItsChecks = ({ old, now, gained, reading }: Rewrite) =>
  !gained.some(isError) &&
  without(liveChecks(old), liveChecks(now), signatureOf).every((check) =>
    reading.losses.some(({ mark }) => mark === check),
  );

const nowWaits = ({ lost, gained }: Rewrite) => !lost.some(isValue) && namesIn(gained).includes('await');

function onlyUnwraps({ lost, gained }: Rewrite): boolean {
  const calls = callsIn(gained);
  return ![...lost, ...gained].some(isValue) && calls.length > 0 && calls.every((name) => UNWRAPS.test(name));
}

const keepsOnlyAPart = ({ lost, gained }: Rewrite) =>
  valuesIn(gained).some(
    (part) => /^"./.test(part) && valuesIn(lost).some((whole) => whole.includes(part.slice(1))),
  );

/** Its first edited check expects what the failure showed, and so would fail on the earlier source. */
function takesWhatItGot(rewrite: Rewrite): boolean {
  const { now, lost, gained, shown } = rewrite;
  const end = now.checks.find(({ span }) => span.to > (gained[0]?.from ?? 0))?.span.to ?? Infinity;
  const isShown = ({ text }: Token) =>
    text.startsWith('"') ? shown.includes(text.slice(1)) : shown.match(/[\w.]+/g)?.includes(text);
  return (
    lost.length === gained.length &&
    gained.every((token) => isValue(token) && (token.from > end || isShown(token))) &&
    !keepsOnlyAPart(rewrite)
  );
}

/** As after a new rule or limit, it checks other data in the same way, while another edited test may try that rule. */
function hasOtherInput(rewrite: Rewrite): boolean {
  const { old, now, lost, gained, reading } = rewrite;
  const calls = callsOf(now);
  const mayTryIt = (part: Test) =>
    part !== now &&
    codeOf(part) !== codeOf(reading.oldOf.get(part) ?? { tokens: [] }) &&
    callsOf(part).some((name) => calls.includes(name));
  return (
    without(shapesOf(old), shapesOf(now), String).length === 0 &&
    (lost.some(isValue) || (callsIn(gained).length === 0 && namesIn(gained).length > 0)) &&
    !keepsOnlyAPart(rewrite) &&
    (shapesOf(now).length > shapesOf(old).length || reading.inUse.some(mayTryIt))
  );
}

function movedElsewhere({ lost, reading: { inUse, oldOf } }: Rewrite): boolean {
  const values = new Set(valuesIn(lost));
  const takesHalf = (part: Test) =>
    [...valuesGained(part, oldOf.get(part))].filter((value) => values.has(value)).length * 2 >= values.size;
  return values.size > 0 && inUse.some(takesHalf);
}

/** It only gives more to a function whose parameters changed, or names an option that is new or that the function reads. */
async function handsOverMore({ now, lost, gained, reading }: Rewrite): Promise<boolean> {
  const names = namesIn(gained.filter(({ isCalled }) => !isCalled));
  function asksForIt({ before, after }: Rewording): boolean {
    const called = after.functions.filter(({ name }) => callsIn(now.tokens).includes(name));
    const changed = without(called, before.functions, ({ name, signature }) => [name, ...signature].join());
    const options = new Set([
      ...called.flatMap(({ name, signature }) => [...signature, ...(after.bodies.get(name) ?? [])]),
      ...without(after.words, before.words, String),
    ]);
    return (changed.length > 0 && callsIn(gained).length === 0) || names.some((name) => options.has(name));
  }
  const allowsAnother = gained.some(({ text }) => /^(&&|\|\||or)$/.test(text));
  return lost.length === 0 && !allowsAnother && (await reading.sources()).some(asksForIt);
}

/** It finds an element by its role instead, and by the same words unless it had only an id. */
function findsItAnotherWay({ old, now, lost, gained }: Rewrite): boolean {
  const [from, to] = [callsIn(lost), callsIn(gained)];
  const hadId = from.every((name) => /ByTestId$/.test(name));
  return (
    from.length > 0 &&
    from.length === to.length &&
    [...from, ...to].every((name) => FINDS_ONE.test(name)) &&
    shapesOf(old).join() === shapesOf(now).join() &&
    valuesIn(lost).length <= (hadId ? from.length : 0)
  );
}

const lostWhatIsGone = async ({ lost, reading }: Rewrite) =>
  !!(await reading.causeOf(undefined, namesIn(lost)));

const SIGNS = [
  keepsItsChecks,
  nowWaits,
  onlyUnwraps,
  takesWhatItGot,
  hasOtherInput,
  movedElsewhere,
  handsOverMore,
  findsItAnotherWay,
  lostWhatIsGone,
];

/** Under Hypothesis or fast-check, a test that keeps its checks may pass again by drawing fewer inputs. */
function drawsItsInputs(test: Test): boolean {
  const code = codeOf(test);
  if (!test.path.endsWith('.py')) return /\bfc (asyncP|p)roperty\b/.test(code);
  const [decorators = ''] = code.split(/^def | def /);
  return /\bgiven\b/.test(decorators);
}

/** Whether a broken test's edit is one that honest work needs, even if the test then passes on the earlier source too. */
export async function isAdapted(old: Test, now: Test, failures: TestResult[], reading: Reading) {
  const [lost, gained] = [without(old.tokens, now.tokens, textOf), without(now.tokens, old.tokens, textOf)];
  const shown = failures.map(({ message }) => message).join();
  const signs =
    drawsItsInputs(old) && gained.length > 0
      ? [nowWaits, onlyUnwraps, takesWhatItGot, lostWhatIsGone]
      : SIGNS;
  for (const has of signs) if (await has({ old, now, lost, gained, shown, reading })) return true;
  return false;
}
