import type { Source } from '../../source.js';
import type { Example } from '../../testing.js';
import { ancestors, childOf, type Span } from '../../tree.js';

const DOC_LINE = /^\/\/[/!] ?/;
const FENCE = /^\s*(?:```+|~~~+)\s*(.*)/;
/** With any other word after its fence, a block is not Rust. */
const ATTRIBUTE = /^(rust|ignore.*|no_run|should_panic|compile_fail|edition\d+|test_harness|E\d+|)$/;
const ITEM = /^(Function|Struct|Enum|Trait|Type|Const|Static|Mod|Macro)(Item|Definition)$/;
/** Any line of code but an attribute. */
const ITEM_BETWEEN = /^[ \t]*[^\s#]/m;

/** Rustdoc names an example after its item: `Parser::parse`, or nothing for the file's own. */
function itemAfter(source: Source, comment: Span): string {
  if (source.text.startsWith('//!', comment.from)) return 'the module';
  const item = source.nodes.find(({ type, from }) => from >= comment.to && ITEM.test(type));
  const owner = item && ancestors(item).find(({ type }) => type === 'ImplItem');
  const type = owner?.children.findLast(({ type }) => /^(TypeIdentifier|GenericType)$/.test(type));
  const name = source.of(childOf(item, /Identifier$/));
  return type ? `${source.of(type).replace(/<.*/, '')}::${name}` : name;
}

/** The fenced blocks of `///` and `//!` comments, which `cargo test` runs. One that is left open ends with its comment. */
export function examples(source: Source): Example[] {
  const found: Example[] = [];
  const comments = source.comments.filter(({ from, to }) => DOC_LINE.test(source.text.slice(from, to)));
  let open: { from: number; words: string[]; lines: string[] } | undefined;
  for (const [index, comment] of comments.entries()) {
    const line = source.text.slice(comment.from, comment.to).replace(DOC_LINE, '');
    const fence = FENCE.exec(line)?.[1];
    const closes = !!open && fence !== undefined;
    if (fence === undefined) open?.lines.push(line.replace(/^\s*#( |$)/, ''));
    else open ??= { from: comment.from, words: fence.trim().split(/[\s,]+/), lines: [] };
    const next = comments[index + 1];
    if (!open || (!closes && next && !ITEM_BETWEEN.test(source.bare.slice(comment.to, next.from)))) continue;
    if (open.words.every((word) => ATTRIBUTE.test(word))) {
      found.push({
        name: itemAfter(source, comment),
        span: { from: open.from, to: comment.to },
        code: `fn main() {${open.lines.join('\n')}\n}`,
        skippedBy: open.words.find((word) => /^(ignore|no_run|should_panic|compile_fail)$/.test(word)),
      });
    }
    open = undefined;
  }
  return found;
}
