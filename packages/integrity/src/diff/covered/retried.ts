import { once } from '@gatebench/base';
import { callsIn, itemsFrom, type Test, type Token } from '@gatebench/syntax';
import type { Loss } from '../loss.js';
import { checksNotIn, liveChecks, runs, valuesIn } from '../parts.js';
import type { Surroundings } from '../wider.js';
import { callsOf } from './replacements.js';
import { valuesGained } from './rewrites.js';

const STRING = /"[^"]*"|'[^']*'|`[^`]*`/g;
const CONSTANT = /\b(undefined|null|nil|None|NaN|Infinity|[Tt]rue|[Ff]alse)\b|\b\d[\w.]*/g;

const squeezed = (text: string) => text.replaceAll("'", '"').replace(/("[^"\n]*")|\s+/g, '$1');
const isWrittenOut = (text: string) => !/[A-Za-z_$]/.test(text.replace(STRING, '').replace(CONSTANT, ''));

/** The items of the list that opens at a position. */
export function itemsAt(text: string, opening: number): string[] {
  const bare = text.replace(STRING, (each) => ' '.repeat(each.length));
  return itemsFrom({ bare }, opening + 1).flatMap(({ from, to }) => text.slice(from, to).trim() || []);
}

/** The calls on values that are written out, which a lost assertion made, or which a lost row made by its first cell. */
function callsMadeBy({ kind, test, mark: { text } }: Loss): string[] {
  function givenTo(name: string): string[] {
    if (kind === 'row') return /^[([{]/.test(text) ? itemsAt(text, 0).slice(0, 1) : [text];
    const at = text.indexOf(`${name}(`);
    return at < 0 ? [] : itemsAt(text, at + name.length);
  }
  // A constructor more often builds what is expected.
  const tried = callsOf(test).filter((name) => test.path.endsWith('.go') || !/^[A-Z]/.test(name));
  return tried.flatMap((name) => {
    const given = givenTo(name);
    return given.length > 0 && given.every(isWrittenOut) ? squeezed(`${name}(${given})`) : [];
  });
}

/** Finds another test that now gives a function the input of a lost row or assertion, as when its result has changed. */
export function openRetries({ edits, inUse, oldOf, pairs }: Surroundings) {
  function newCodeOf(test: Test): string {
    const old = oldOf.get(test);
    if (old)
      return checksNotIn(liveChecks(test), liveChecks(old))
        .map(({ text }) => text)
        .join();
    const text = edits.find(({ path }) => path === test.path)?.after ?? '';
    return text.slice(test.tokens[0]?.from, `${text}\n`.indexOf('\n', test.tokens.at(-1)?.from));
  }
  const takers = once(() =>
    inUse
      .filter((test) => runs(test) && liveChecks(test).length > 0)
      .map((test) => ({
        test,
        code: squeezed(newCodeOf(test)),
        values: valuesGained(test, oldOf.get(test)),
      })),
  );

  /** `cut` is the code that went with it: Go makes its call on the line before its check. */
  return (loss: Loss, cut: readonly Token[]): Test | undefined => {
    if (loss.kind === 'test') return undefined;
    const calls = callsMadeBy(loss);
    const isApart = loss.kind === 'assertion' && callsIn(loss.tokens).length === 0;
    const [called, input] = isApart ? [callsIn(cut), valuesIn(cut)] : [[], []];
    const takesInput = (test: Test, values: Set<string>) =>
      input.length > 0 &&
      input.every((value) => values.has(value)) &&
      callsOf(test).some((name) => called.includes(name));
    return takers().find(
      ({ test, code, values }) =>
        test !== pairs.get(loss.test) &&
        (calls.some((call) => code.includes(call)) || takesInput(test, values)),
    )?.test;
  };
}
