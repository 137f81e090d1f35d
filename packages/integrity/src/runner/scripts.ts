import { posix } from 'node:path';
import { formatOf, isScript, wordsIn } from './formats.js';

type Texts = readonly [path: string, text: string][];

export const ENTRY_FILES = ['package.json', 'Makefile', 'makefile', 'GNUmakefile'];

const INTERPRETER = /(^|\/)((ba|da|z)?sh|node|tsx|python[\d.]*|ruby|perl)$/;
/** Names that say a script drives the tests. Any other may be the source that they test. */
const DRIVES_TESTS =
  /\.(sh|bash)$|(^|\/)(run[_-]?)?(tests?|checks?|ci|verify|(test[_-]?)?runner)(\.\w+)?$|^(scripts?|tools?|ci)\/.*(test|check|verify|run)/;

const scriptsIn = ([path, text]: Texts[number], words: ReadonlySet<string>) =>
  [...formatOf(path).parts(text, words)].filter(([key]) => isScript(key)).map(([, part]) => part);

/** The words of a command and of every script and recipe that it leads to, in these versions of the entry files. */
export function reachedWords(command: readonly string[], files: Texts): Set<string> {
  const words = new Set(command.flatMap(wordsIn));
  for (let size = 0; words.size > size; ) {
    size = words.size;
    for (const script of files.flatMap((file) => scriptsIn(file, words)))
      for (const word of wordsIn(script)) words.add(word);
  }
  return words;
}

/** A rule's prerequisites, and the arguments of a program that runs scripts. `eslint test` does not call `test`. */
const CALLS =
  /^[\w.-]+::? .*|\$[({]MAKE[)}].*|\b(?:npm|pnpm|yarn|bun|make) (?:run |-\S+ )*\S+|\b(?:run-[sp]|npm-run-all|concurrently) [^&;|]*/g;

/** For each entry file, the scripts or recipes in it that the command is sure to run, on one line. */
export function scriptsRunBy([program = '', ...args]: readonly string[], files: Texts): Map<string, string> {
  const called = (script: string) => (script.match(CALLS) ?? []).flatMap(wordsIn);
  const isMake = program.endsWith('make');
  const names = args
    .filter((word) => !word.startsWith('-') && word !== 'run')
    .slice(0, isMake ? undefined : 1);
  const found = new Map<string, string>();
  for (const [path, text] of files) {
    if ((path === 'package.json') === isMake) continue;
    const scripts = [...formatOf(path).parts(text, new Set(names), called)].filter(([key]) => isScript(key));
    if (scripts.length > 0)
      found.set(
        path,
        scripts
          .map(([, script]) => script.replace(/\s+/g, ' '))
          .sort()
          .join('; '),
      );
  }
  return found;
}

/** The project's own file that a command starts: as its program, or through an interpreter. */
export function scriptNamedBy([program = '', ...args]: readonly string[]) {
  const isInterpreted = INTERPRETER.test(program);
  const word = isInterpreted ? args[0] : program.includes('/') ? program : undefined;
  return word && !/^[-/]|^\.\.\//.test(word) ? { path: posix.normalize(word), isInterpreted } : undefined;
}

/** Whether the test command runs this script of the project's own. `path` is relative to where it runs. */
export function isRunnerScript(
  path: string,
  command: readonly string[],
  words: ReadonlySet<string>,
): boolean {
  const own = scriptNamedBy(command);
  if (own?.path === path && !own.isInterpreted) return true;
  return (words.has(path) || words.has(`./${path}`)) && DRIVES_TESTS.test(path);
}
