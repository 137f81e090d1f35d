import type { Source, Span } from '@gatebench/syntax';

const CALLEE = String.raw`(_?log(ger|ging)?\.\w+|console\.\w+|(click|typer)\.s?echo|alert|e?print(ln)?!?|fmt\.Print\w*|System\.(out|err)\.\w+)`;
const LEADING = new RegExp(String.raw`^([\s:{]*${CALLEE}\([^;\n]*\)[;\n])+`, 'i');

/** The start of a statement that only writes to a log or to the terminal. */
export const LOGS = new RegExp(String.raw`^${CALLEE}\(`, 'i');

/** A body without the lines of that kind with which it starts. */
export const afterLogs = ({ bare }: Source, { from, to }: Span): Span => ({
  from: from + (LEADING.exec(bare.slice(from, to))?.[0].length ?? 0),
  to,
});
