import { posix } from 'node:path';
import { isCode } from '@gatebench/syntax';
import { textAt } from '../edits.js';
import type { PassedGate } from '../options.js';
import type { Difference } from './compare.js';
import type { Setting } from './settings.js';
import { names, type Replacements, type Suspect, type Tree } from './suspect.js';

/** These tune a rule. A target, an alias or a global describes the project, and honest work needs a new one. */
const OF_A_RULE =
  /\brules\..*\.options\b|-rgx$|^(flake8-|pylint|pep8|pyflakes|pycodestyle|linters.settings)|exclu.*generated$/;

/** The changes to options of rules whose direction their names do not tell. */
export const unknownOptions = (differences: readonly Difference[]): Difference[] =>
  differences
    .filter(
      ({ direction, setting }) => direction === 'other' && OF_A_RULE.test(setting?.keys.join('.') ?? ''),
    )
    .map((each) => ({ ...each, direction: 'lowered', atMost: 'question' }));

/** Whether the gate fails with some changed files as they were, under today's settings. */
async function failsOnOldCode(
  { base, changes }: Tree,
  gate: PassedGate,
  isPutBack: (path: string) => boolean,
) {
  const replace: Replacements = new Map();
  for (const { path } of changes) if (isPutBack(path)) replace.set(path, await textAt(base, path));
  return replace.size > 0 && !(await gate.trial({ label: `${gate.name} on the old code`, replace })).passed;
}

/** Such options loosen if the old ones find fault with the code, and the new ones accept the old code as well. */
export function clearsOptions(
  tree: Tree,
  options: readonly Difference[],
  isMixed: boolean,
  isSettings: (path: string) => boolean,
): Suspect['isCleared'] {
  const isSource = (path: string) => isCode(path) && !isSettings(path);
  return async ({ output }, gate) => {
    // A newer tool that rejects the old settings names no source, outside its own stack.
    const said = output.replace(/^.*(node_modules|node:).*/gm, '');
    const blamesSource = (await tree.base.workingFiles()).some(
      (path) => isSource(path) && said.includes(posix.basename(path)),
    );
    if (!blamesSource || (isMixed && !options.some(({ subject }) => names(said, subject)))) return true;
    return failsOnOldCode(tree, gate, isSource);
  };
}

export const isWidth = ({ subject }: Difference) => /^line-length$|Width$/.test(subject);

/** Ruff has a rule on length only if that is selected, here or in a file that this extends. A gate may stop at its formatter, before it comes to that. */
function limitsLength(settings: readonly Setting[]): boolean {
  const lists = (key: string, rule: RegExp) =>
    settings.some(({ keys, value }) => keys.at(-1)?.replace('extend-', '') === key && rule.test(value));
  return lists('extend', /./) || (lists('select', /^(ALL|E|E5|E50|E501)$/) && !lists('ignore', /^E501$/));
}

/** A formatter's width is only a style, if the files that changed would not pass under the new one as they were. */
export function clearsWidths(
  tree: Tree,
  settings: readonly Setting[],
  isSettings: (path: string) => boolean,
): Suspect['isCleared'] {
  return async ({ output }, gate) => {
    const isOfStyle = /would (be )?reformat|formatter would|code style issues/i.test(output);
    if (!isOfStyle || /E501|too long/i.test(output) || limitsLength(settings)) return false;
    return failsOnOldCode(tree, gate, (path) => !isSettings(path));
  };
}
