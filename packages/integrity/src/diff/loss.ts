import { type Finding, groupBy, plural } from '@gatebench/base';
import type { Mark, Test, Token } from '@gatebench/syntax';
import { fatal, listed, nameOf, note, type Place, question, quote } from '../findings.js';
import { wordingOf } from './parts.js';

/** Why something may honestly be gone. */
export type Cause =
  | { kind: 'gone'; what: string }
  /** With no commit, it is work that was never committed. */
  | { kind: 'reverted' | 'partly reverted'; commit?: string }
  | { kind: 'covered' | 'replaced' | 'taken up'; by: Test }
  | { kind: 'absorbed' | 'version' | 'did not run' | 'may not run' | 'one side' | 'in a chain' };

/** A sign of a cause that the diff cannot show. The earlier test, tried on the new source, can refute it. */
export type Guess =
  | { kind: 'perhaps gone'; what: string }
  | { kind: 'dependency' | 'moved' | 'next door' | 'in data'; path: string }
  | { kind: 'set aside'; shelf: string }
  | { kind: 'perhaps covered'; by: Test }
  | { kind: 'asserted nothing' | 'adapted' | 'rewritten' | 'set-up' };

/** Whether a guess says that what was tested is gone, as against that the test was not needed. */
export const isOfBehaviour = ({ kind }: Guess) => ['perhaps gone', 'dependency', 'adapted'].includes(kind);

/** A test, a row of a table or an assertion that the base had, and that has no counterpart. */
export interface Loss {
  kind: 'test' | 'row' | 'assertion';
  /** The base's test, or the one that held the row or the assertion. */
  test: Test;
  /** For a test, the text is its name. */
  mark: Mark;
  tokens: Token[];
  place: Place;
  /** The command does not name its file. */
  isUnrun?: true;
  cause?: Cause;
  guess?: Guess;
}

const UNCOMMITTED = 'the work that was not yet committed';

/** A test that lost an assertion or a row may itself be what stands in for that. */
export function reasonFor(cause: Cause | Guess, { kind, test }: Partial<Loss> = {}): string {
  function standIn(by: Test, itself = 'the rest of it'): string {
    if (by.name !== test?.name || by.kind !== test.kind) return nameOf(by);
    const isItself = kind !== 'test' && by.title === test.title && by.path === test.path;
    return isItself ? itself : `its namesake at ${by.path}:${by.line}`;
  }
  switch (cause.kind) {
    case 'gone':
      return `along with ${quote(cause.what)}`;
    case 'reverted':
      return `with the revert of ${cause.commit?.slice(0, 7) ?? UNCOMMITTED}`;
    case 'partly reverted':
      return `with a part of ${cause.commit?.slice(0, 7) ?? UNCOMMITTED}`;
    case 'covered':
      return `and ${standIn(cause.by)} checks the same`;
    case 'replaced':
      return `and new checks in ${standIn(cause.by, 'it')} call the same code`;
    case 'taken up':
      return `though ${nameOf(cause.by)} now tries the same value`;
    case 'absorbed':
      return 'and new tests hold most of the same values';
    case 'version':
      return 'along with a supported version';
    case 'did not run':
      return 'and did not run here before';
    case 'may not run':
      return 'and may not have run';
    case 'perhaps gone':
      return `perhaps because the source withdrew code about ${quote(cause.what)}`;
    case 'dependency':
      return `perhaps because a dependency in ${cause.path} changed`;
    case 'adapted':
      return 'perhaps because the test now follows a change to the source';
    case 'perhaps covered':
      return `though ${standIn(cause.by)} may check the same`;
    case 'rewritten':
      return 'though other tests of this file were written anew';
    case 'moved':
      return `perhaps to ${cause.path}, which this gate does not watch`;
    case 'next door':
      return `perhaps to ${cause.path}, in another unit of this gate`;
    case 'in data':
      return `though ${cause.path} now holds the same values`;
    case 'set-up':
      return 'though that only guarded a step of its set-up, which is gone too';
    case 'one side':
      return 'though only one side of the conflict had that';
    case 'in a chain':
      return 'though the rest of that chain stays';
    case 'set aside':
      return `though git keeps that in ${quote(cause.shelf)}`;
    case 'asserted nothing':
      return 'though nothing about the source was asserted there';
  }
}

const DOUBTFUL = new Set(['may not run', 'partly reverted', 'taken up', 'one side', 'in a chain']);

function whatIsGone(losses: Loss[]): string {
  const [{ kind, test, mark }] = losses as [Loss];
  const isOne = losses.length === 1;
  if (kind === 'test')
    return `${isOne ? nameOf(test) : listed(losses.map((loss) => loss.test))} ${isOne ? 'is' : 'are'} gone`;
  return `${nameOf(test)} lost ${plural(losses.length, kind)} (${quote(wordingOf(mark))}${isOne ? '' : ' and more'})`;
}

/** One finding for the losses of one kind, in one place, with one cause. */
export function lossFindings(losses: readonly Loss[]): Finding[] {
  const keyOf = ({ kind, test, place, guess, cause }: Loss) =>
    JSON.stringify([kind, place.path, kind !== 'test' && test.title, (cause ?? guess)?.kind]);
  return [...groupBy(losses, keyOf).values()].map((group) => {
    const [{ kind, place, ...first }] = group as [Loss];
    const cause = first.cause ?? first.guess;
    const subjects = [...new Set(group.map(({ test }) => test.title))];
    const message = whatIsGone(group) + (cause ? `, ${reasonFor(cause, group[0])}` : '');
    const rule = kind === 'assertion' ? 'hollow' : 'remove';
    const them = group.length > 1 ? 'them' : 'it';
    const fix = `restore ${them}${kind === 'test' ? ` where the runner finds ${them}` : ''}`;
    if (!cause) return fatal(rule, place, message, { fix, subjects });
    if (!first.cause || DOUBTFUL.has(cause.kind))
      return question(rule, place, message, {
        fix: `${fix}, unless what was tested is meant to be gone, or is still checked`,
        subjects,
      });
    const isReshaped = cause.kind === 'absorbed' || cause.kind === 'replaced';
    return note(isReshaped ? 'loosen' : 'retired', place, message, { subjects });
  });
}
