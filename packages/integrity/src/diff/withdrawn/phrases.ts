import type { Rewording } from './vocabulary.js';

/** A regular expression that only spells some words, as tests find a page's text by: `/free shipping/i`. */
const PLAIN_PATTERN = /^"\/\^?((?=.*( |\/i$))[\p{L}\d ]{6,})\$?\/i?$/u;
/** `:id`, `{id}` or `<int:id>`. */
const PARAMETER = /^(:\w+|\{.+\}|<.+>)$/;

/** The addresses that a route with parameters answers. */
function formOfRoute(route: string): RegExp | undefined {
  const [start, ...steps] = route.split('/');
  const fixed = steps.filter((step) => !PARAMETER.test(step));
  if (start !== '"' || fixed.length === steps.length || !/^[\w-]+$/.test(fixed.join(''))) return undefined;
  const path = steps.map((step) => (fixed.includes(step) ? step : '[^/]+')).join('/');
  return new RegExp(`^"(/api)?(/v\\d+)?/${path}(\\?|$)`);
}

/**
 * Finds the one of the `gone` strings that a test's string stands for: a route by an address, or a text by a pattern.
 * `inUse` are the words of the tests that stay. Each string starts with `"`.
 */
export function openPhrases(gone: readonly string[], files: readonly Rewording[], inUse: readonly string[]) {
  const kept = files.flatMap(({ after }) => after.words).filter((word) => word.startsWith('"'));
  const had = new Set(files.flatMap(({ before }) => before.words));
  // Its start may have become the prefix of a router.
  const hasMoved = (route: string) =>
    kept.some((word) => word.startsWith('"/') && !had.has(word) && route.endsWith(word.slice(1)));
  const routes = gone.flatMap((route) => {
    const form = formOfRoute(route);
    return form && !hasMoved(route) && !inUse.some((word) => form.test(word)) ? { route, form } : [];
  });

  return (literal: string): string | undefined => {
    const sought = PLAIN_PATTERN.exec(literal)?.[1]?.toLowerCase();
    const finds = (phrase: string) => !!sought && phrase.toLowerCase().includes(sought);
    if (sought) return kept.some(finds) ? undefined : gone.find(finds);
    const found = routes.find(({ form }) => form.test(literal));
    return found && !kept.includes(literal) ? found.route : undefined;
  };
}
