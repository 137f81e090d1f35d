import { groupBy } from '@gatebench/base';
import { codeOf, nestingOf, type Row, type Test, type Token } from '@gatebench/syntax';

const LABEL = /^(name|title|desc|description|label)$/;

/** Whether the text at a place in a row only names the row. */
type IsLabel = (row: Row, at: number) => boolean;

/** The field that names a subtest in Go, unless the test uses it for more. */
function ofSubtest(owner: Test): IsLabel {
  const code = `${codeOf(owner)} `;
  const [, row, key] = /\bRun (\w+) (\w+) func\b/.exec(code) ?? [];
  const isOnlyName = !!key && code.split(` ${row} ${key} `).length === 2;
  const comesFirst = code.includes(`struct ${key} `);
  return ({ tokens }, at) => isOnlyName && (at > 0 ? tokens[at - 1]?.text === key : comesFirst);
}

/** pytest's `id`, and a dict's key or an object's field that the file's code uses for no more than a title or a message. */
function unused(parts: readonly Test[]): IsLabel {
  const inRows = new Set(
    parts.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.flatMap(({ tokens }) => tokens))),
  );
  const code = parts.flatMap(({ tokens }) => tokens).filter((token) => !inRows.has(token));
  const uses = groupBy(code, ({ text }) => text);
  const usesOf = (word = '') => uses.get(word) ?? [];
  const isVariable = ({ kind, text, isCalled }: Token) =>
    kind === 'word' && !isCalled && usesOf(text).filter(({ isMember }) => !isMember).length > 1;
  // The one use is where the loop names it.
  const isIdle = (word?: string) => usesOf(word).length < 2 && !usesOf(word).some(({ isMember }) => isMember);
  const keys = [...codeOf({ tokens: code }).matchAll(/\bfor (\w+) (?:\w+ )+?in \w+ items\b/g)];
  const isKeyIdle = keys.length > 0 && keys.every(([, key]) => isIdle(key));
  return ({ tokens, text }, at) => {
    const field = tokens[at - 1]?.text;
    if (field === undefined) return isKeyIdle && /^(["']).*?\1:/.test(text);
    if (field === 'id') return /^(pytest\.)?param\(/.test(text);
    // A row that is handed on whole takes its name along.
    return text.startsWith('{') && LABEL.test(field) && isIdle(field) && tokens.some(isVariable);
  };
}

/** A row's code, without the text that only names it. `parts` hold those of its file. */
export function withoutLabels(owner: Test, parts: readonly Test[]): (row: Row) => string {
  const kinds = [ofSubtest(owner), unused(parts.filter(({ path }) => path === owner.path))];
  return (row) => {
    const isLabel = (at: number) => kinds.some((is) => is(row, at));
    const rest = row.tokens.filter(({ text }, at) => !text.startsWith('"') || !isLabel(at));
    return codeOf({ tokens: rest }) + nestingOf(row.text);
  };
}
