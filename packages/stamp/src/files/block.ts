import { UserError } from '@gatebench/base';
import { type Edit, read } from './disk.js';

interface Located {
  /** Latin-1 maps each byte to one character, so the user's bytes survive in any ASCII-based encoding. */
  text: string | undefined;
  eol: string;
  begin: string;
  end: string;
  span?: [start: number, end: number];
}

function locate(root: string, path: string): Located {
  const text = read(root, path)?.toString('latin1');
  const mark = (word: string) =>
    path.endsWith('.md') ? `<!-- gatebench: ${word} -->` : `# gatebench: ${word}`;
  const located = {
    text,
    // After a last line that ends in CR alone, an LF would read as part of that line's end.
    eol: /\r(\n|$)/.test(text ?? '') ? '\r\n' : '\n',
    begin: mark('begin'),
    end: mark('end'),
  };
  if (text?.includes('\0')) throw new UserError('is not UTF-8 text', { path, fix: 'save it as UTF-8' });

  const [begin, end] = [located.begin, located.end].map((line) =>
    new RegExp(`(?<=^|\\n|^\xef\xbb\xbf)${line}[ \\t]*(\\r?\\n|$)`).exec(text ?? ''),
  );
  if (!begin && !end) return located;
  if (begin && end && begin.index < end.index)
    return { ...located, span: [begin.index, end.index + end[0].length] };
  throw new UserError(`has only part of the block from "${located.begin}" to "${located.end}"`, {
    path,
    fix: 'put the missing line back, or delete the rest of the block',
  });
}

/** The file without our block, as it was before the block was added; undefined if it held nothing else. */
function outside({ text, span }: Located): string | undefined {
  if (text === undefined || !span) return text;
  const [before, after] = [text.slice(0, span[0]), text.slice(span[1])];
  if (before === '') return after || undefined;
  const trimmed = before.replace(/\r?\n$/, '');
  return (after === '' || trimmed.endsWith('\n') ? trimmed : before) + after;
}

export function hasBlock(root: string, path: string): boolean {
  return locate(root, path).span !== undefined;
}

/** What the user wrote in a file that may also hold our block. */
export function theirText(root: string, path: string): string {
  return outside(locate(root, path)) ?? '';
}

/** Rewrites our block where it stands, or appends it. */
export function withBlock(root: string, path: string, lines: readonly string[]): Edit {
  const { text, eol, begin, end, span } = locate(root, path);
  const block = Buffer.from([begin, ...lines, end, ''].join(eol)).toString('latin1');
  // Always one line end before the block, so that taking it out restores a last line that had none.
  const appended = text === undefined ? block : text + eol + block;
  const result = text && span ? text.slice(0, span[0]) + block + text.slice(span[1]) : appended;
  return { path, content: Buffer.from(result, 'latin1') };
}

/** Like `withBlock`, but keeps the lines that the block already has. */
export function withBlockExtended(root: string, path: string, lines: readonly string[]): Edit {
  const { text = '', span = [0, 0] } = locate(root, path);
  const inside = Buffer.from(text.slice(...span), 'latin1').toString();
  const present = inside.trimEnd().split(/\r?\n/).slice(1, -1);
  return withBlock(root, path, [...present, ...lines.filter((line) => !present.includes(line))]);
}

export function withoutBlock(root: string, path: string): Edit[] {
  const located = locate(root, path);
  if (!located.span) return [];
  const rest = outside(located);
  return [{ path, content: rest === undefined ? undefined : Buffer.from(rest, 'latin1') }];
}
