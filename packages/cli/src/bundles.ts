import { openSync, readSync } from 'node:fs';

/** For each bundle's file, its chunks in order, each as `NAME:BYTES`. A large chunk goes on through several files. */
export type Contents = Record<string, string>;

interface Piece {
  file: string;
  at: number;
  length: number;
}

function piecesByChunk(contents: Contents): Map<string, Piece[]> {
  const pieces = new Map<string, Piece[]>();
  for (const file in contents) {
    let at = 0;
    for (const entry of (contents[file] as string).split(' ')) {
      const colon = entry.indexOf(':');
      const name = entry.slice(0, colon);
      const length = Number(entry.slice(colon + 1));
      pieces.set(name, (pieces.get(name) ?? []).concat({ file, at, length }));
      at += length;
    }
  }
  return pieces;
}

/** Gives a chunk's source by its name. Only its own bytes are read, since a hook needs a tenth of them. */
export function openBundles(folder: string, contents: Contents): (chunk: string) => Buffer {
  const pieces = piecesByChunk(contents);
  const descriptors: Record<string, number> = {};
  function read({ file, at, length }: Piece): Buffer {
    descriptors[file] ??= openSync(`${folder}/${file}`, 'r');
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(descriptors[file], bytes, 0, length, at));
  }
  return (chunk) => {
    const parts = (pieces.get(chunk) ?? []).map(read);
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  };
}
