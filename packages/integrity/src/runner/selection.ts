import { posix } from 'node:path';
import { matcher } from '@gatebench/manifest/internal';
import { isScript, type Parts } from './formats.js';

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
/** Each runner's command, and the files that it runs. */
const RUNNERS: [RegExp, RegExp][] = [
  [
    /\b(jest|vitest|mocha|_mocha|ava|tap|tape|jasmine|uvu|bun test|playwright test)(?![\w.-])|\b(node|tsx)\b(?=.* --test\b)/,
    JAVASCRIPT,
  ],
  [/\b(pytest|py\.test|unittest)(?![\w.-])/, /\.py$/],
  [/\b(go test|gotestsum)\b/, /\.go$/],
  [/\bcargo (test|nextest)\b/, /\.rs$/],
  [/\b(mvnw?|gradlew?)\b/, /\.(java|kt)$/],
];
const TAKES_A_VALUE =
  /^(-[crpo]|--(require|import|config|cov|loader|file|setupFiles|rootdir|ignore|exclude|deselect|reporter|test-reporter\S*))$/;
const DOES_NOTHING = /^[@-]*(echo|printf|true|:|exit|set|cd)(\s|$)/;
const INCLUDES =
  /\b(?:include|testMatch|testpaths|spec|files|roots)["']?\s*[:=]\s*(\[[^\]]*\]|.*(?:\n[ \t]+[^\s=:]+$)*)|<include>([^<]*)/gm;
const EXCLUDES =
  /(?:\b(?:exclude|ignore|testPathIgnorePatterns|modulePathIgnorePatterns|norecursedirs|collect_ignore(?:_glob)?)["']?\s*(?:[:=]|\+=|\.append\(|\.extend\()\s*(\[[^\]]*\]|.*)|--(?:ignore(?:-glob)?|exclude|testPathIgnorePatterns)[ =](\S+)|<exclude>([^<]*)|\bexclude[ (](["'].*))/g;

export const runsTests = (line: string) => RUNNERS.some(([runner]) => runner.test(line));

/** The commands in the scripts and recipes, one for each step of a pipeline. */
export function commandsIn(parts: Parts): string[] {
  const scripts = [...parts]
    .filter(([key]) => isScript(key))
    .map(([, text]) => text.replace(/^[\w .%/-]+::?(?=\s|$).*/, ''));
  return scripts
    .flatMap((text) => text.replaceAll('\\\n', ' ').split(/\n|&&|\|\|?|;/))
    .map((command) => command.trim())
    .filter(Boolean);
}

/** The files that a path, a glob or a piece of a name picks out. */
function picked(value: string, files: readonly string[]): string[] {
  const pattern = value
    .replace(/^(<rootDir>|\.)\/|^\^|\$$|\/?\.\.\.$|::.*|\\+/g, '')
    .replace(/\.class$/, '.java');
  if (/^(\.\/)?\.\.\.$|^\.\/?$|^<rootDir>\/?$/.test(value)) return [...files];
  if (pattern.length < 2 || pattern.includes('..')) return [];
  if (!/[*?{]/.test(pattern)) return files.filter((file) => `/${file}`.includes(pattern));
  return files.filter(matcher([pattern, `**/${pattern}`]));
}

function valuesOf(pattern: RegExp, text: string): string[] {
  const lists = [...text.matchAll(pattern)].map((match) => match.slice(1).join(''));
  return lists.flatMap((list) =>
    [...list.matchAll(/"([^"]*)"|'([^']*)'|([^\s,"'[\]()]+)/g)].map((match) => match.slice(1).join('')),
  );
}

/** The files that the commands run. Undefined if they run something whose reach cannot be told. */
function runByCommands(parts: Parts, files: readonly string[]): string[] | undefined {
  const callsAPart = (command: string) =>
    /^\W*(npm|pnpm|yarn|make)\b/i.test(command) && parts.has(`script ${command.split(' ').at(-1)}`);
  const commands = commandsIn(parts).filter((command) => !callsAPart(command));
  if (!commands.some(runsTests))
    return commands.every((command) => DOES_NOTHING.test(command)) ? [] : undefined;
  return commands.flatMap((command) => {
    const [runner, language] = RUNNERS.find(([each]) => each.test(command)) ?? [];
    if (!runner || !language || DOES_NOTHING.test(command)) return [];
    const own = files.filter((file) => language.test(file));
    const words = command.slice(command.search(runner)).replace(runner, '').replace(/["']/g, '').split(/\s+/);
    const named = words.filter(
      (word, index) => !/^(-|run$|discover$)/.test(word) && !TAKES_A_VALUE.test(words[index - 1] ?? ''),
    );
    const chosen = named.flatMap((word) => picked(word, own));
    return chosen.length > 0 ? chosen : own;
  });
}

/** Coverage tools use the same words for what they measure, and pytest for the warnings that it shows. */
const settingsIn = (parts: Parts) =>
  [...parts]
    .filter(([key]) => !/coverage|^(c8|nyc)$/.test(key))
    .map(([, text]) =>
      text
        .replace(/\b(coverage|deps|optimizeDeps|watch)["']?\s*:\s*\{([^{}]|\{[^{}]*\})*\}/g, '')
        .replace(/^filterwarnings\b.*(\n[ \t].*)*/gm, ''),
    )
    .join('\n');

function allowedBySettings(parts: Parts, files: readonly string[]): Set<string> {
  const settings = settingsIn(parts);
  const includes = valuesOf(INCLUDES, settings);
  const included = includes.flatMap((value) => (value.startsWith('!') ? [] : picked(value, files)));
  const excludes = [
    ...valuesOf(EXCLUDES, settings),
    ...includes.filter((value) => value.startsWith('!')).map((value) => value.slice(1)),
  ];
  const excluded = new Set(
    excludes
      .filter((value) => /[./*_]|^\w{3,}$/.test(value) && !/^(true|false)$/i.test(value))
      // `dist` is a folder, and not the start of `distance.test.js`.
      .flatMap((value) => picked(/^[\w-]+$/.test(value) ? `/${value}/` : value, files)),
  );
  return new Set((included.length > 0 ? included : files).filter((file) => !excluded.has(file)));
}

/** The test files that the base's version of a configuration file ran, and today's does not. */
export function droppedFiles(path: string, before: Parts, after: Parts, tests: readonly string[]): string[] {
  const folder = posix.dirname(path) === '.' || /\.(sh|bash)$/.test(path) ? '' : `${posix.dirname(path)}/`;
  const language = /\.py$|pytest|pyproject|\.(cfg|ini)$/.test(path)
    ? /\.py$/
    : /jest|vite|mocha|ava|playwright/.test(path)
      ? JAVASCRIPT
      : /^/;
  const files = tests
    .filter((test) => test.startsWith(folder) && language.test(test))
    .map((test) => test.slice(folder.length));
  const [ranThen, runsNow] = [before, after].map((parts) => runByCommands(parts, files));
  const [allowedThen, allowedNow] = [allowedBySettings(before, files), allowedBySettings(after, files)];
  // A program that is new here may be a runner that we do not know.
  const programsOf = (parts: Parts) =>
    commandsIn(parts)
      .filter((command) => !runsTests(command) && !DOES_NOTHING.test(command))
      .map((command) => command.split(' ')[0]);
  const hasNewProgram = programsOf(after).some((program) => !programsOf(before).includes(program));
  const stillRun = new Set(hasNewProgram ? files : (runsNow ?? files));
  const dropped = [
    ...(ranThen ?? []).filter((file) => !stillRun.has(file)),
    ...files.filter((file) => !allowedNow.has(file) && (ranThen?.length ? ranThen.includes(file) : true)),
  ];
  return [...new Set(dropped)].filter((file) => allowedThen.has(file)).map((file) => folder + file);
}
