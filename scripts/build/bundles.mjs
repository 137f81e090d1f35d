// Puts a program's many chunks into a few files. Each is one line, so a change of line ends moves no chunk.
import { createHash } from 'node:crypto';

/** Common pre-commit hooks refuse a file over 500 kB. */
const LARGEST_FILE = 440_000;

/** A chunk that no file could hold is cut into pieces. None may end in a space, which a fixer would trim. */
function piecesOf({ name, code }) {
  if (code.includes('\n') || Buffer.byteLength(code) > code.length * 1.02)
    throw new Error(`the chunk ${name} is not one line of ASCII`);
  const pieces = [];
  for (let from = 0, to = 0; from < code.length; from = to) {
    to = from + LARGEST_FILE - 1;
    while (/[^!-~]/.test(code[to - 1] ?? '')) to--;
    pieces.push({ name, text: code.slice(from, to) });
  }
  return pieces;
}

export function packChunks(label, chunks) {
  const bundles = [];
  // Every command needs some small chunks, and few need a large one.
  for (const { name, text } of chunks.toSorted((a, b) => a.code.length - b.code.length).flatMap(piecesOf)) {
    if ((bundles.at(-1)?.text.length ?? Infinity) + text.length >= LARGEST_FILE)
      bundles.push({ entries: [], text: '' });
    bundles.at(-1).entries.push(`${name}:${Buffer.byteLength(text)}`);
    bundles.at(-1).text += text;
  }
  // Named by content, so that during an update the old and the new can lie side by side.
  // No project's linter or compiler picks the extension up.
  const hashOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
  return bundles.map(({ entries, text }) => ({
    entries,
    text: `${text}\n`,
    file: `${label}-${hashOf(text)}.bundle`,
  }));
}
