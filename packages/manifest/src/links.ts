import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathWithin, sha256 } from '@gatebench/base';
import { KIND, packManifest, RECORD } from './manifest.js';

interface Records {
  paths: string[];
  records: Buffer;
}

interface LinkReader {
  /** Free of links itself. */
  root: string;
  /** The files that a link to this file or folder leads to. */
  filesAt(path: string, isFolder: boolean): string[];
  records(paths: readonly string[]): Promise<Records>;
}

function linksIn({ paths, records }: Records): [string, number][] {
  const links: [string, number][] = [];
  paths.forEach((path, index) => {
    if (records[index * RECORD] === KIND.link) links.push([path, index]);
  });
  return links;
}

function targetOf(link: string, reader: LinkReader): string[] {
  try {
    const real = realpathSync.native(join(reader.root, link));
    const inner = pathWithin(reader.root, real);
    return inner === undefined ? [] : reader.filesAt(inner, statSync(real).isDirectory());
  } catch {
    // A link that dangles or loops is recorded by its text alone.
    return [];
  }
}

/** Folds into each link's record all that it leads to inside the project, so that an edit there shows. */
export async function foldLinkTargets(own: Records, reader: LinkReader): Promise<void> {
  for (const [link, index] of linksIn(own)) {
    const digests: string[] = [];
    const followed = new Set([link]);
    for (const next of followed) {
      const target = await reader.records(targetOf(next, reader));
      if (target.paths.length > 0) digests.push(packManifest(target.paths, target.records).digest);
      for (const [further] of linksIn(target)) followed.add(further);
    }
    if (digests.length === 0) continue;
    const at = index * RECORD + 1;
    own.records.write(sha256(own.records.toString('hex', at, at + RECORD - 1) + digests.join('')), at, 'hex');
  }
}
