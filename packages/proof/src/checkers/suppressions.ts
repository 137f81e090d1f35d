import { posix } from 'node:path';
import { isCommittedOutput, isDependency } from '@gatebench/reach';
import { contains, isCode, type Parsed, parse, patched } from '@gatebench/syntax';
import type { TestRun } from '@gatebench/trial';
import { readText, textAt } from '../edits.js';
import { quote } from '../findings.js';
import type { Redemanded } from './demands.js';
import { textBeforeMove } from './moves.js';
import {
  isMarkedGenerated,
  names,
  namesPath,
  type Replacements,
  type Suspect,
  type Tree,
} from './suspect.js';
import type { Suppression, Tool } from './tools.js';

function marksIn({ source }: Parsed, { pattern, isCode: inCode }: Suppression) {
  return [...source.text.matchAll(pattern)]
    .map(({ 0: text, index: from }) => ({ text, from, to: from + text.length }))
    .filter(({ from }) =>
      inCode ? source.bare.charAt(from) !== ' ' : source.comments.some((span) => contains(span, from)),
    );
}

const RULE_LIST =
  /(?:noqa ?:|nolint:|^eslint(?:-disable)? |ignore-all |(?:allow|expect)\(|ignore\[|mypy: (?:disable.error.code ?=)?|pyright:(?=.*=))(.*)/s;
const BLANKET =
  /^(all|warnings|unused|ignore.errors|lint(\/\w+)?|clippy::(all|correctness|suspicious|style|complexity|perf|pedantic))$/;

/** Shims, what holds only in tests, and a mark on a module that may be new or generated. Honest work writes these too. */
const USUAL = /^declare.*[/{]|cfg_attr\(test,|^#\[/s;
/** These levels may be above the project's. */
const MIDDLING = /^(?!.*\b(off|0|false|none)\b)(eslint |# ?pyright:(?! ?basic))/s;

/** The rules that some marks silence. None if one of them silences all, or a whole group. */
function rulesIn(marks: readonly { text: string }[]): string[] {
  const rules = marks.flatMap(({ text }) => {
    const list = RULE_LIST.exec(text.replace(/\s--.*|,\s*(reason|\)).*/s, ''))?.[1] ?? '';
    return list.split(/,|(?<=\d) +(?=[A-Z]+\d)/).map((each) => /[\w@/-]+(::\w+)?/.exec(each)?.[0] ?? 'all');
  });
  return rules.some((rule) => BLANKET.test(rule)) ? [] : rules;
}

/** What stands in a mark's place in a trial. A shim with a body keeps it, under another name. */
function harmless(mark: string, { isCode: inCode }: Suppression): string {
  if (inCode) return mark.endsWith('{') ? mark.replace('*', 'checked') : '';
  return mark.startsWith('#') ? '# checked' : 'checked ';
}

/** `settings` are the tool's changed files of settings, as they were. Those in `redemanded` hold some among their code. */
export async function suppressionSuspects(
  tree: Tree,
  tool: Tool,
  settings: Replacements,
  redemanded: readonly Redemanded[],
): Promise<Suspect[]> {
  const { root, base, changes } = tree;
  const suspects: Suspect[] = [];
  for (const { path } of changes.filter(
    (each) => isCode(each.path) && !isDependency(each.path) && !isCommittedOutput(each.path),
  )) {
    const text = tool.suppressions.length > 0 ? (readText(root, path) ?? '') : '';
    const used = tool.suppressions.filter(({ pattern }) => text.search(pattern) !== -1);
    if (used.length === 0) continue;
    // A file that was moved brings its suppressions along.
    const earlier =
      (await textAt(base, path)) ?? (await textBeforeMove(tree, path, !isMarkedGenerated(text))) ?? '';
    const wasGenerated = isMarkedGenerated(text) && (earlier === '' || isMarkedGenerated(earlier));
    const parsed = !wasGenerated && (await parse(path, text));
    if (!parsed) continue;
    const oldLines = new Set(earlier.split('\n').map((line) => line.trim()));
    const lines = text.split('\n');
    for (const suppression of used) {
      const all = marksIn(parsed, suppression);
      const isMore =
        suppression.scope === 'file' || all.length > (earlier.match(suppression.pattern)?.length ?? 0);
      const unknown = all.filter(
        ({ from }) => !oldLines.has(lines[parsed.source.lineAt(from) - 1]?.trim() ?? ''),
      );
      const marks = unknown.length > 0 || suppression.scope === 'file' ? unknown : all;
      const [first] = marks;
      if (!first || !isMore) continue;
      const what = suppression.scope === 'file' ? 'for the whole file' : 'without naming a rule';
      const undone = patched(
        parsed.source.text,
        marks.map((mark) => ({ ...mark, text: harmless(mark.text, suppression) })),
      );
      const areAll = (kind: RegExp) => marks.every((mark) => kind.test(mark.text));
      const rules = rulesIn(marks);
      const isReexport = path.endsWith('__init__.py') && rules.every((rule) => /^F40[13]$/.test(rule));
      const isIdiom = areAll(USUAL) || (rules.length > 0 && (earlier === '' || isReexport));
      const namesARule = ({ output }: TestRun) => rules.some((rule) => names(output, rule));
      suspects.push({
        tool,
        path,
        line: parsed.source.lineAt(first.from),
        loosenings: [
          {
            direction: areAll(MIDDLING) ? 'lowered' : 'looser',
            subject: path,
            text: `${quote(first.text)} silences it ${what}`,
          },
        ],
        undone,
        ifRed: suppression.scope === 'file' && !isMarkedGenerated(text) && !isIdiom ? 'fatal' : 'question',
        // A rule that the same change turns on is silent under the base's settings.
        async isCleared(red, gate) {
          const isBlanket = rules.length === 0 && !areAll(MIDDLING);
          if (isBlanket || settings.size + redemanded.length === 0) return false;
          const replace = new Map([...settings, [path, undone]]);
          for (const file of redemanded)
            replace.set(file.path, file.asBefore(replace.get(file.path) ?? file.text));
          const run = await gate.trial({ label: `${gate.name} with the old settings`, replace });
          // They may also fail before they come to that rule.
          return run.passed || (!run.trouble && namesARule(red) && !namesARule(run) && 'perhaps');
        },
      });
    }
  }
  return suspects;
}

/** A new stub keeps a checker out of the module beside it. */
export async function stubSuspects(tree: Tree, tool: Tool): Promise<Suspect[]> {
  const { root, base, changes } = tree;
  const suspects: Suspect[] = [];
  for (const { path } of tool.prefersStubs ? changes.filter((each) => each.path.endsWith('.pyi')) : []) {
    const module = path.slice(0, -1);
    if (isDependency(path) || !readText(root, module)) continue;
    if (((await textAt(base, path)) ?? (await textBeforeMove(tree, path, true))) !== undefined) continue;
    suspects.push({
      tool,
      path,
      loosenings: [{ direction: 'lowered', subject: module, text: `it is read in place of ${module}` }],
      undone: undefined,
      ifRed: 'question',
      // Without the stub, those who import an untyped module may be faulted.
      isCleared: async ({ output }) => !namesPath(output, posix.basename(module)),
    });
  }
  return suspects;
}
