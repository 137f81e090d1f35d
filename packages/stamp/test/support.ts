import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '#testing';

/** Every file, link and folder outside `.git`, with what would show a change to it. */
export function everything(root) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => !/^\.git(\/|$)/.test(path));
  const describe = (path) => {
    const stats = lstatSync(path);
    if (stats.isDirectory()) return 'folder';
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(path)}`;
    return `${stats.mode.toString(8)} ${createHash('sha256').update(readFileSync(path)).digest('hex')}`;
  };
  return Object.fromEntries(paths.sort().map((path) => [path, describe(join(root, path))]));
}

/** A runtime of the real one's shape: an entry that loads a chunk named after its content. */
export function smallCore(version = '1.0.0') {
  const { root } = tempDir({
    gatebench: `#!/usr/bin/env node\nrequire('./chunk-${version}.core');\n`,
    [`chunk-${version}.core`]: `console.log('${version}');\n`,
    'package.json': '{}\n',
  });
  return { folder: root, version };
}
