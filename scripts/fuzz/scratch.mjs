import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

process.env.XDG_STATE_HOME = join(process.env.TMPDIR, 'state');

/** A folder with these files, and a way to write more. */
export function scratch(name, files = {}) {
  const root = join(process.env.TMPDIR, name);
  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
    return join(root, path);
  }
  for (const [path, content] of Object.entries(files)) write(path, content);
  return { root, write };
}
