import { isRustKit } from '@gatebench/reach';
import { type Branch, contains, type Patch, type Span } from '@gatebench/syntax';
import { behaviourOf, type Code } from '../edits.js';
import type { ChangedFunction, Func } from '../functions.js';
import { givingUp } from './placeholders.js';

/** One way to break a changed function. */
export interface Sabotage {
  changed: ChangedFunction;
  what: 'function' | 'branch';
  line: number;
  /** For a branch: its condition. */
  condition?: string;
  /** Undefined if the function cannot be emptied and still compile. */
  patch: Patch | undefined;
  /** It takes back all that was done to its file. */
  restoresFile?: boolean;
  size: number;
}

/** Tests are not expected to guard these. */
const ASIDE =
  /^(bench(es|marks?)?|examples?)\/|\/benches\/|(^|\/)internal\/test(ing)?(utils?|support|helpers?|kit)\//;

const TAKES_T = /^func [^{]*\btesting\.TB?\b/;
const ONLY_ASSERTS = /^(?:(?!->)[^{])*\{(\s*assert\w*!\([^;]*\);?)+\s*\}$/;

/** An assertion for tests to call: none that passes can miss it. */
function assertsForTests({ path, code, func }: ChangedFunction): boolean {
  const text = code.source.bare.slice(func.signature.from, func.body.to);
  return TAKES_T.test(text) || (isRustKit(path) && ONLY_ASSERTS.test(text));
}

const branchesOf = (code: Code, { body }: Func) =>
  code.branches().filter(({ condition }) => contains(body, condition.from));

/** It hands Go's error on, as an exception would by itself, or it only logs. */
function isRoutine({ source }: Code, { condition, body }: Branch): boolean {
  const does = source.bare.slice(body.from, body.to).replace(/^[\s:{]+|[\s;}]+$/g, '');
  const handsOn = /\berr != nil$/.test(source.of(condition)) && /\breturn\b.*\berr\b/s.test(does);
  return handsOn || /^(_?log(ger|ging)?\.\w+|console\.(warn|debug))\([^;\n]*\)$/.test(does);
}

/** A branch is new if the function had none with its condition, and none that is left over with its body. */
function newBranches({ code, func, earlier }: ChangedFunction): Branch[] {
  if (!earlier) return [];
  let now = branchesOf(code, func);
  const old = new Set(branchesOf(earlier.code, earlier.func));
  for (const part of ['condition', 'body'] as const) {
    const oldTexts = [...old].map((branch) => ({ branch, text: behaviourOf(earlier.code, branch[part]) }));
    now = now.filter((branch) => {
      const text = behaviourOf(code, branch[part]);
      const match = oldTexts.find((each) => each.text === text && old.has(each.branch));
      return !match || !old.delete(match.branch);
    });
  }
  // With as many gone as came, they are more likely rewritten than new.
  if (now.length <= old.size) return [];
  return now.filter(
    (branch) =>
      branch.dropped &&
      !isRoutine(code, branch) &&
      !now.some((outer) => contains(outer.body, branch.condition.from)),
  );
}

/** Whether the file is the earlier one with this branch put in. */
function isOnlyAddition({ code, earlier }: ChangedFunction, { condition, body }: Branch): boolean {
  if (!earlier || body.from < condition.to) return false;
  const ahead = behaviourOf(code, { from: 0, to: condition.from }).replace(/(elif|(else)?if)\(?$/, '');
  const rest = behaviourOf(code, { from: body.to, to: code.source.text.length });
  return ahead + rest === behaviourOf(earlier.code);
}

/** A body that is empty, or gives what an empty one would, cannot be missed. */
function isEmptyAnyway(code: Code, func: Func): boolean {
  const isNothing = /^[:{]?(pass|\.\.\.|(return)?(null|None|nil|undefined|false|0|''|Ok\(\(\)\))?)\}?$/.test(
    behaviourOf(code, func.body),
  );
  const givesZero = /^\{\s*var (zero\w*|empty|none) [\w.*[\]]+\s+return \1(, (false|nil))?\s*\}$/.test(
    code.source.bare.slice(func.body.from, func.body.to),
  );
  return isNothing || givesZero || givingUp(code, func) !== undefined;
}

function sabotagesOf(changed: ChangedFunction): Sabotage[] {
  const { path, line, code, func, earlier } = changed;
  const { source, language } = code;
  if (ASIDE.test(path) || assertsForTests(changed) || isEmptyAnyway(code, func)) return [];
  const sizeOf = (span: Span) => source.tokensIn(span).length;
  const branches = newBranches(changed).map((branch, _, all) => ({
    changed,
    what: 'branch' as const,
    line: source.lineAt(branch.condition.from),
    condition: source.of(branch.condition),
    patch: branch.dropped,
    restoresFile: all.length === 1 && isOnlyAddition(changed, branch),
    size: sizeOf(branch.condition) + sizeOf(branch.body),
  }));
  if (branches.length > 0) return branches;
  const known = new Set(earlier?.code.source.tokensIn(earlier.func.body).map(({ text }) => text));
  const size = source.tokensIn(func.body).filter(({ text }) => !known.has(text)).length;
  return [{ changed, what: 'function', line, patch: language.code.emptied(source, func, path), size }];
}

/** Each new branch is dropped, and each other changed function is emptied. The largest change comes first. */
export const sabotagesFor = (functions: readonly ChangedFunction[]): Sabotage[] =>
  functions.flatMap(sabotagesOf).sort((a, b) => b.size - a.size);
