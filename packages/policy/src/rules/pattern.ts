import { createContext, Script } from 'node:vm';
import { errorCode, formatDuration } from '@gatebench/base';
import { mask } from '../mask.js';
import type { Match } from '../match.js';
import type { PatternRule } from '../policy.js';
import type { View } from '../text/view.js';

const TIME_LIMIT_MS = 2000;
const SIFTING_LIMIT_MS = 200;

/** A leading `(?i)` ignores letter case. Throws a `SyntaxError` for a pattern that is not valid. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = '', letters = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern.slice(prefix.length);
  const flags = [...new Set(`gm${letters}`)].join('');
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    // Unicode mode refuses needless escapes such as `\-`; without it, `\p{…}` would silently mean other text.
    if (/\\[pPu]\{/.test(source)) throw error;
    return new RegExp(source, flags);
  }
}

let timer: { script: Script; context: { job?: () => void } } | undefined;

/** Only a script's time-out can interrupt a regular expression that backtracks. */
function withinLimit(timeout: number, job: () => void): void {
  timer ??= { script: new Script('job()'), context: createContext({}) };
  timer.context.job = job;
  timer.script.runInContext(timer.context, { timeout });
}

/**
 * Those of the items in which the pattern is sure to find nothing. A time limit costs a thread, which is far more
 * than most searches do, so they all share one.
 */
export function withoutMatch<T extends { text: string; rendered?: View }>(
  rule: PatternRule,
  items: readonly T[],
): T[] {
  const pattern = compilePattern(rule.pattern);
  const lacks = (view?: { text: string }) => !view || view.text.search(pattern) === -1;
  const clean: T[] = [];
  try {
    withinLimit(SIFTING_LIMIT_MS, () => {
      for (const item of items) if (lacks(item) && lacks(item.rendered)) clean.push(item);
    });
  } catch {
    // The rest are searched one at a time, which tells which of them is slow.
  }
  return clean;
}

/** The finder gives the matches, or why the pattern could not finish. */
export function createPatternFinder(rule: PatternRule): (text: string) => Match[] | string {
  const pattern = compilePattern(rule.pattern);
  const message = rule.message ?? mask(`matches the pattern ${rule.pattern}`);
  const severity = rule.severity ?? 'fatal';
  return (text) => {
    const matches: Match[] = [];
    try {
      withinLimit(TIME_LIMIT_MS, () => {
        for (const { 0: value, index: start } of text.matchAll(pattern)) {
          matches.push({ rule: rule.name, severity, message, start, end: start + value.length, value });
        }
      });
      return matches;
    } catch (error) {
      return errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
        ? `its pattern was stopped after ${formatDuration(TIME_LIMIT_MS)} on this file`
        : 'its pattern ran out of memory on this file';
    }
  };
}
