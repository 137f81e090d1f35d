import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { DEPENDENCY_FOLDERS } from '@gatebench/toolchains';

/** How a frame ends in V8's stacks, Go's and those that the probes write, as does the line that Node prints above a syntax error. */
const PLACE = /^([^:]+):(\d+)(?::\d+\)?| \+0x\w+)?$/;

/** Where the project's own code threw: its innermost frame in the stack. Undefined if that is in the test's file. */
export function originIn(stack: string, root: string, testFile: string | undefined): string | undefined {
  const url = `${pathToFileURL(root)}/`;
  for (const frame of stack.split('\n')) {
    const isUrl = frame.includes(url);
    const start = isUrl ? url : `${root}/`;
    const at = frame.indexOf(start);
    const [, written, line] = (at >= 0 && PLACE.exec(frame.slice(at + start.length))) || [];
    if (
      !written ||
      written.includes('site-packages/') ||
      written.split('/').some((name) => DEPENDENCY_FOLDERS.includes(name))
    )
      continue;
    const path = isUrl ? unescapeUrl(written) : written;
    // Code that is compiled from a text may be given any name.
    if (!existsSync(join(root, path))) continue;
    return path === testFile ? undefined : `${path}:${line}`;
  }
  return undefined;
}
