import { type Finding, remembered } from '@gatebench/base';
import type { Hit } from './hit.js';
import type { Match } from './match.js';
import { findInPacks } from './packs/find.js';
import type { PatternRule, WordsRule } from './policy.js';
import { createPatternFinder, withoutMatch } from './rules/pattern.js';
import { createWordFinder, normalView } from './rules/words.js';
import type { Scope } from './scope.js';
import { renderedView } from './text/markup.js';
import { lineCounter, type View } from './text/view.js';

/** A file's text, one window of a large file, or one part of a document. */
export interface Passage {
  text: string;
  /** For a part of a document, which has no lines: `page 2`, `footer1`. */
  place?: string;
  /** For a window. The text outside `from` and `to` is only context, and `head` is how the file opens. */
  window?: { firstLine: number; from: number; to: number; head: string };
  /** Its {@link renderedView}, if the caller has it already. */
  rendered?: View;
}

function lettersBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 24), offset);
  return before.slice(before.lastIndexOf('\n') + 1).replace(/[^A-Za-z]/g, '');
}

/** A file's name is read for banned words alone. */
export const pathPassage = (path: string, scope: Scope): [Passage, Scope] => [
  { text: path, place: 'in its path' },
  { ...scope, packs: [], rules: scope.rules.filter((rule) => 'words' in rule) },
];

/** Applies the packs, the word lists and the patterns to texts. */
export function createInspector() {
  const wordFinder = remembered((rule: WordsRule) => createWordFinder(rule));
  const patternFinder = remembered((rule: PatternRule) => createPatternFinder(rule));
  /** A pattern that failed once is not tried again, or each file could cost the whole time limit. */
  const failures = new Map<string, Finding>();

  function matchesIn(path: string, text: string, scope: Scope, head?: string): Match[] {
    let matches: Match[] = findInPacks(text, scope.packs, head).filter(({ rule }) => !scope.allows(rule));
    let normal: View | undefined;
    for (const rule of scope.rules) {
      if ('words' in rule) {
        normal ??= normalView(text);
        matches = matches.concat(wordFinder(rule)(normal));
      } else if ('pattern' in rule && !failures.has(rule.name)) {
        const found = patternFinder(rule)(text);
        if (typeof found !== 'string') matches = matches.concat(found);
        else {
          const message = `the rule did not run: ${found}; bound its repeats, as in \\s{1,80} for \\s+`;
          failures.set(rule.name, { rule: rule.name, severity: 'fatal', message, path });
        }
      }
    }
    return matches;
  }

  /** What only shows once the markup is gone. */
  function renderedMatches(path: string, view: View, scope: Scope, written: Match[]): Match[] {
    const rendered = matchesIn(path, view.text, scope);
    if (rendered.length === 0) return rendered;
    const seen = new Set(written.map(({ rule, start }) => `${start} ${rule}`));
    const patterns = new Set(scope.rules.filter((rule) => 'pattern' in rule).map((rule) => rule.name));
    return rendered.filter((match) => {
      const { rule, start, end, value } = match;
      match.start = view.toSource(start);
      // A pattern about layout, such as trailing spaces, would match the gaps that the markup left.
      const isWhole =
        view.toSource(end - 1) - match.start === end - 1 - start && !/[^\0-\x7f]|\S \S/.test(value);
      return !seen.has(`${match.start} ${rule}`) && !(patterns.has(rule) && (isWhole || value.trim() === ''));
    });
  }

  return {
    /** The rules that could not run. */
    failures: () => [...failures.values()],

    /** Takes out of each text's scope the patterns that will find nothing in it. Markup must come with its `rendered`. */
    sift(items: readonly (Passage & { scope: Scope })[]): void {
      for (const rule of new Set(items.flatMap(({ scope }) => scope.rules))) {
        if (!('pattern' in rule) || failures.has(rule.name)) continue;
        const covered = items.filter(({ scope }) => scope.rules.includes(rule));
        for (const { scope } of withoutMatch(rule, covered))
          scope.rules = scope.rules.filter((other) => other !== rule);
      }
    },

    /** `hasRoom` is asked for each match in order, and can keep a file full of them from filling memory. */
    inspect(
      path: string,
      { text, place, window, rendered }: Passage,
      scope: Scope,
      hasRoom = (_rule: string) => true,
    ): Hit[] {
      let matches = matchesIn(path, text, scope, window?.head);
      const view = rendered ?? (place === undefined ? renderedView(path, text) : undefined);
      if (view) matches = matches.concat(renderedMatches(path, view, scope, matches));
      if (matches.length === 0) return [];

      const lineAt = lineCounter(text, window?.firstLine);
      return matches
        .filter(({ start }) => !window || (start >= window.from && start < window.to))
        .sort((a, b) => a.start - b.start)
        .filter(({ rule }) => hasRoom(rule))
        .map(({ rule, severity, message, start, value }) => ({
          rule,
          severity,
          path,
          ...(place === undefined ? { message, line: lineAt(start) } : { message: `${place}: ${message}` }),
          // A copy, since a slice would keep the whole text alive.
          value: Buffer.from(value).toString(),
          context: Buffer.from(lettersBefore(text, start)).toString(),
        }));
    },
  };
}
