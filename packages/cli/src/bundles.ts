import { readFileSync } from 'node:fs';

/** For each bundle's file, the names of the chunks on its lines. A large chunk goes on through several files. */
export type Contents = Record<string, string>;

function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let from = 0, to = bytes.indexOf('\n'); to !== -1; from = to + 1, to = bytes.indexOf('\n', from))
    lines.push(bytes.subarray(from, to));
  return lines;
}

/** Gives a chunk's source by its name. A bundle is read when it is first needed. */
export function openBundles(folder: string, contents: Contents): (chunk: string) => Buffer {
  const bundles = Object.entries(contents).map(([file, names]) => {
    let lines: Buffer[] | undefined;
    const line = (index: number) => {
      lines ??= linesOf(readFileSync(`${folder}/${file}`));
      return lines[index];
    };
    return { names: names.split(' '), line };
  });
  return (chunk) =>
    Buffer.concat(
      bundles.flatMap(({ names, line }) => (names.includes(chunk) && line(names.indexOf(chunk))) || []),
    );
}
