import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText, type Finding, outcomeOf, readIfPresent } from '@gatebench/base';
import type { Check, CheckContext } from './gate.js';

const MAX_BYTES = 2 ** 28;

const canonical = (text: string) => text.replaceAll('\r\n', '\n').normalize();

/** Passes when the file exists, and holds `contains` if that is given. `file` is relative to the unit. */
export function fileCheck(file: string, { contains }: { contains?: string } = {}): Check {
  function check({ root, unit }: CheckContext) {
    const path = posix.join(file.startsWith('/') ? '.' : unit, file);
    const say = (rule: string, message: string, severity: Finding['severity'] = 'fatal') =>
      outcomeOf([{ rule: `file/${rule}`, severity, message, path }]);

    const stat = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stat) return say('missing', 'this file does not exist; create it');
    if (!stat.isFile()) return say('missing', 'this is not a regular file');
    if (contains === undefined)
      return stat.size === 0 ? say('empty', 'this file is empty', 'warn') : outcomeOf([]);
    const bytes = readIfPresent(join(root, path), { maxBytes: MAX_BYTES, shownAs: path });
    if (bytes && canonical(decodeText(bytes)).includes(canonical(contains))) return outcomeOf([]);
    return say('lacks-text', `this file must contain ${JSON.stringify(contains)}`);
  }

  return Object.assign(check, {
    traits: { kind: 'file', version: JSON.stringify([file, contains]), files: [file], inputs: () => [file] },
  });
}
