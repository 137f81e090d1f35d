import { once } from '@gatebench/base';
import { nameWordsOf, type Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { textOf, valuesIn } from '../parts.js';
import type { Surroundings } from '../wider.js';

/** Methods that the language calls, so that no test names them. */
const IMPLICIT =
  /^(__(?!init|new|post_init)\w+__|to(JSON|String)|valueOf|equals|hashCode|compareTo|fmt|(Un)?[mM]arshal\w+|String)$/;
const AS_TEXT = /^(__(repr|str|format)__|(to)?String|fmt)$/;
/** These write such methods. */
const DERIVED = /(?<=#\[derive\(|@dataclass\()[^)]*/g;
/** The key in a tag of Go's: `fax`, of `json:"fax,omitempty"`. */
const TAG = /^"\w+:"([\w-]{3,})/;

/** Finds something gone from the source that a lost check used without naming it in its own code. */
export function openIndirectUses({ edits, sources, departures, oldParts, pairs }: Surroundings) {
  const stayed = [...pairs.keys()];
  const stillGiven = once(() => new Set(stayed.flatMap(({ kind, given }) => (kind === 'test' ? given : []))));
  const stillSetUp = once(() => new Set(stayed.flatMap(({ setUp }) => wordsOf(setUp))));
  const lostFixtures = oldParts.filter(
    (part) => part.kind === 'helper' && part.path.endsWith('conftest.py') && !pairs.has(part),
  );
  const implicit = sources.flatMap(({ before, after }) =>
    without(before.functions, after.functions, ({ holder, name }) => `${holder} ${name}`).filter(
      ({ holder, name }) => IMPLICIT.test(name) && after.words.includes(holder ?? ''),
    ),
  );
  const derivedBy = (side: 'before' | 'after') =>
    edits.flatMap((edit) => (edit.role === 'source' ? wordsOf(edit[side]?.match(DERIVED)?.join()) : []));
  const underived = without(derivedBy('before'), derivedBy('after'), String).filter(
    (word) => word !== 'True',
  );
  const lostWords = once(() => {
    const left = new Set(sources.flatMap(({ after }) => after.words));
    return sources.flatMap(({ before }) => [...before.offered]).filter((word) => !left.has(word));
  });

  /** A key may stand in a fixture, a hook or a constant that only the lost test used. */
  function inItsSetUp({ given, setUp, tokens }: Test): string | undefined {
    const fixtures = lostFixtures.filter(({ name }) => tokens.some(({ text }) => text === name));
    return [
      ...given.filter((code) => !stillGiven().has(code)).flatMap((code) => wordsOf(code)),
      ...wordsOf(setUp).filter((word) => !stillSetUp().has(word)),
      ...fixtures.flatMap((fixture) => fixture.tokens.map(textOf)),
    ]
      .map(departures.inText)
      .find(Boolean);
  }

  const wasLookedUp = (sign: string) =>
    edits.some(({ before = '' }) =>
      [`"${sign}":`, `== "${sign}"`].some((form) => before.replaceAll("'", '"').includes(form)),
    );

  /** A row's text may spell a constant in small letters, or hold a tag's key or an operator from a table. */
  function inItsTexts({ tokens }: Loss): string | undefined {
    const texts = valuesIn(tokens).filter((value) => value.startsWith('"'));
    const isSpelt = (word: string) => (text: string) =>
      (/^[A-Z_]{3,}$/.test(word) && text === `"${word.toLowerCase()}`) ||
      (/^"[^\w\s]{1,2}$/.test(word) && text.includes(` ${word.slice(1)} `) && wasLookedUp(word.slice(1))) ||
      (TAG.test(word) && text.includes(`"${TAG.exec(word)?.[1]}":`));
    return lostWords()
      .find((word) => texts.some(isSpelt(word)))
      ?.replace(/^"/, '');
  }

  return (loss: Loss): string | undefined => {
    const { tokens } = loss.test;
    const isOfItsClass = ({ holder, name }: { holder?: string; name: string }) =>
      tokens.some(({ text }) => text === holder) &&
      (!AS_TEXT.test(name) || tokens.some(({ text }) => /repr|str|format|print|^".*\{/i.test(text)));
    return (
      inItsSetUp(loss.test) ??
      inItsTexts(loss) ??
      implicit.find(isOfItsClass)?.name ??
      underived.find((word) => nameWordsOf(loss.test).has(word.toLowerCase()))
    );
  };
}
