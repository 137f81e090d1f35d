import { constants, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathWithin } from '@gatebench/base';

const SCRIPT = /\.(?:sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|lua|r|mk|ps1)$/i;
const INTERPRETER = /^(?:(?:ba|z|da)?sh|node|python[\d.]*|ruby|perl)$/;
/** These run a script that is named in one file by convention. */
const SCRIPT_HOMES: [program: RegExp, files: string[]][] = [
  [/^(?:npm|pnpm|yarn|bun)$/, ['package.json']],
  [/^g?make$/, ['GNUmakefile', 'makefile', 'Makefile']],
];

function modeOfFile(path: string): number | undefined {
  try {
    const stat = statSync(path, { throwIfNoEntry: false });
    return stat?.isFile() ? stat.mode : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The project's scripts that a command names, relative to the root. Other files that it names do not
 * count, since they may be its output.
 */
export function namedScripts(argv: readonly string[], root: string, cwd: string): string[] {
  // A word can hold more: `--require=setup.js`, or a whole line for `sh -c`.
  const words = argv.flatMap((word) =>
    /[\s=]/.test(word) ? [word, ...word.split(/[\s=;&|'"()]+/)] : [word],
  );
  const homes = SCRIPT_HOMES.flatMap(([program, files]) =>
    words.some((word) => program.test(word)) ? files : [],
  );
  const scripts = [...words, ...homes].flatMap((word, index) => {
    const path = word.startsWith('-') ? undefined : pathWithin(root, resolve(cwd, word));
    const mode = path ? modeOfFile(resolve(root, path)) : undefined;
    if (!path || mode === undefined) return [];
    const isRun = index === 0 || index >= words.length || INTERPRETER.test(basename(words[index - 1] ?? ''));
    return isRun || SCRIPT.test(word) || mode & constants.S_IXUSR ? [path] : [];
  });
  return [...new Set(scripts)];
}
