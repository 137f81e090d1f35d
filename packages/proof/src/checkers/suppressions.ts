import { isCommittedOutput, isDependency } from '@gatebench/reach';
import { contains, isCode, type Parsed, parse, patched } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import { quote } from '../findings.js';
import { textBeforeMove } from './moves.js';
import { isMarkedGenerated, type Suspect, type Tree } from './suspect.js';
import type { Suppression, Tool } from './tools.js';

function marksIn({ source }: Parsed, { pattern, isCode: inCode }: Suppression) {
  return [...source.text.matchAll(pattern)]
    .map(({ 0: text, index: from }) => ({ text, from, to: from + text.length }))
    .filter(({ from }) =>
      inCode ? source.bare.charAt(from) !== ' ' : source.comments.some((span) => contains(span, from)),
    );
}

export async function suppressionSuspects(tree: Tree, tool: Tool): Promise<Suspect[]> {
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
      const plain = (mark: string) =>
        suppression.isCode ? '' : mark.startsWith('#') ? '# checked' : 'checked ';
      suspects.push({
        tool,
        path,
        line: parsed.source.lineAt(first.from),
        loosenings: [
          { direction: 'looser', subject: path, text: `${quote(first.text)} silences it ${what}` },
        ],
        undone: patched(
          parsed.source.text,
          marks.map((mark) => ({ ...mark, text: plain(mark.text) })),
        ),
        ifRed: suppression.scope === 'file' && !isMarkedGenerated(text) ? 'fatal' : 'question',
      });
    }
  }
  return suspects;
}
