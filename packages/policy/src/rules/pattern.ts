import { createContext, Script } from 'node:vm';
import { errorCode, formatDuration } from '@gatebench/base';
import { mask } from '../mask.js';
import type { Match } from '../match.js';
import type { PatternRule } from '../policy.js';

const TIME_LIMIT_MS = 2000;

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
function withinLimit(job: () => void): void {
  timer ??= { script: new Script('job()'), context: createContext({}) };
  timer.context.job = job;
  timer.script.runInContext(timer.context, { timeout: TIME_LIMIT_MS });
}

/** The finder gives the matches, or why the pattern could not finish. */
export function createPatternFinder(rule: PatternRule): (text: string) => Match[] | string {
  const pattern = compilePattern(rule.pattern);
  const message = rule.message ?? mask(`matches the pattern ${rule.pattern}`);
  const severity = rule.severity ?? 'fatal';
  return (text) => {
    const matches: Match[] = [];
    try {
      withinLimit(() => {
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
