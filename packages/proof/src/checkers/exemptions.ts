import { posix } from 'node:path';
import { once } from '@gatebench/base';
import { isBuildOutput, isDependency } from '@gatebench/reach';
import { isCode } from '@gatebench/syntax';
import { readText } from '../edits.js';
import type { Difference } from './compare.js';
import { textBeforeMove } from './moves.js';
import type { Setting } from './settings.js';
import { folderOf, isInNewFolder, isMarkedGenerated, type SettingsFile, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

/** The keys that list paths. A bare `ignore` lists rules for Ruff, and `issues.exclude` messages for golangci-lint. */
const PATHS =
  /^(?!issues\.exclude$|.*\b(rules|options|settings)\.)(.*\.)?((global)?ignores\W*|ignorePatterns|eslintIgnore|(extend.)?exclude|(exclude|skip)-(dirs|files)|paths|(files|linter)\.ignore)$/i;
const SOURCE = /(^|\/)(src|lib|app)\//;
const GENERATED_HEADER =
  /@generated\b|\bDO NOT EDIT\b|^\W*(this (file |code )?(is |was )?)?auto-?generated\b/im;
const GLOB = /[./*]/;

/** It errs towards matching: at any depth, across folders, in any case, and with a module's dots for slashes. */
function matcherOf(pattern: string, isRegex = false): RegExp | undefined {
  const plain = posix
    .normalize(pattern.replace(isRegex ? /\\(?=\.)|[$^]/g : /^!+/, ''))
    .replace(/^(\.*\/|\*\*\/)+|\/$/g, '');
  if (!/^(?=.*\w)[\w@.*/ -]+$/.test(plain)) return undefined;
  const source = plain.replace(/\/?\*\*\/?|[*.]/g, (sign) =>
    sign === '.' ? '[./]' : sign === '/**' ? '/.*' : '.*',
  );
  return new RegExp(isRegex ? plain.replace(/.?\*+/g, '.*') : `(^|/)${source}(/|$)`, 'i');
}

const placesOf = ({ keys, scope }: Setting) => [
  ...keys.filter((key) => GLOB.test(key)),
  ...(scope.match(/(?<=[[,]"|^")[^"]+/g) ?? []),
];
const exemptionOf = ({ keys, value }: Setting) => [...keys.filter((key) => !GLOB.test(key)), value].join();

/** Whether a checker's output speaks of code, and only of such as git lists. */
export function faultsOnlyListed(output: string, listed: readonly string[]): boolean {
  const named = [...new Set(output.match(/[\w@$./-]+\.\w+/g))].filter((path) => isCode(path));
  // The tool may give a path from the root of the disk or from a unit, or through a folder that is a link.
  const isListed = (path: string) =>
    listed.some((each) => `/${each}`.endsWith(`/${path}`) || path.endsWith(`/${each}`));
  return named.length > 0 && named.every(isListed);
}

const checksLess = ({ keys, value }: Setting) =>
  keys[0] === 'exclude'
    ? !(isDependency(value) || isBuildOutput(`${value}/`))
    : /^(noCheck=true|(strict\w*|noImplicit\w+)=false)$/.test(`${keys.at(-1)}=${value}`);

/** The paths that a new project of tsc's includes, if the gate runs it and it checks them all. */
export function includedBy(files: readonly SettingsFile[], named: readonly string[], tool: Tool): string[] {
  const pathsIn = ({ path, after }: SettingsFile, key: string) =>
    after.flatMap(({ keys, value }) => (keys[0] === key ? posix.join(folderOf(path), value) : []));
  const run = [
    ...named,
    ...(tool.followsReferences ? files : []).flatMap((file) => pathsIn(file, 'references')),
  ];
  return files
    .filter(
      ({ path, undone }) =>
        undone === undefined && run.some((each) => [each, `${each}/tsconfig.json`].includes(path)),
    )
    .filter(({ after }) => !after.some(checksLess))
    .flatMap((file) => pathsIn(file, 'include'));
}

/** Tells the most that a loosening can amount to, by the files that it covers. */
export function exemptionsIn(
  tree: Tree,
  tool: Tool,
  atBase: readonly string[],
  listed: readonly string[],
  takenOver: readonly string[],
) {
  const { root, base, changes } = tree;
  const hidden = once(() => base.hidden());
  const isGenerated = (path: string) => GENERATED_HEADER.test((readText(root, path) ?? '').slice(0, 1000));
  const coveredBy = (matcher?: RegExp) => listed.filter((path) => matcher?.test(path));

  async function wasWrittenByHand(path: string): Promise<boolean> {
    const earlier = await textBeforeMove(tree, path, true);
    return !!earlier && !isMarkedGenerated(earlier);
  }

  /** Whether a changed file imports from a folder, which is then no tool's. */
  function isImported(folder: string): boolean {
    const imports = new RegExp(`(from|import|require)\\W[\\w./'"]*\\b${posix.basename(folder)}\\b`);
    return changes.some(({ path }) => imports.test(readText(root, path) ?? ''));
  }

  async function ofExclusion(pattern: string, subject: string) {
    const matcher = matcherOf(pattern.replace(root, ''), tool.hasRegexes);
    if (!matcher) return undefined;
    const covered = coveredBy(matcher);
    if (covered.length > 0) {
      for (const path of covered)
        if (atBase.includes(path) || !isGenerated(path) || (await wasWrittenByHand(path))) return undefined;
      return 'note';
    }
    if (isBuildOutput(`${pattern}/`) || pattern.endsWith('.d.ts')) return 'free';
    const unseen = (await hidden()).filter(
      ({ path }) => matcher.test(path) && isCode(path) && !isGenerated(path),
    );
    if (unseen.some(({ path, atBase }) => atBase || SOURCE.test(path))) return undefined;
    // The files of a folder that was ignored from its start are not among the hidden.
    const mayHide =
      changes.some(({ path }) => path.endsWith('.gitignore')) &&
      (SOURCE.test(subject) || isImported(subject));
    return mayHide || unseen.length > 0 ? 'question' : 'free';
  }

  /** The base gives the same exemption elsewhere, and what gains it is a new folder. */
  function isExtension(setting: Setting, before: readonly Setting[]): boolean {
    const given = before.filter((each) => exemptionOf(each) === exemptionOf(setting)).flatMap(placesOf);
    const gained = placesOf(setting).filter((place) => !given.includes(place));
    const covered = gained.map((place) => coveredBy(matcherOf(place)));
    return (
      given.length > 0 &&
      gained.length > 0 &&
      covered.every((paths) => paths.length > 0 && paths.every((path) => isInNewFolder(path, atBase)))
    );
  }

  return async (
    path: string,
    { setting, direction, subject, atMost }: Difference,
    before: readonly Setting[],
  ) => {
    if (!setting || direction !== 'looser') return atMost;
    const keys = setting.keys.join('.');
    const isPath =
      PATHS.test(keys) ||
      path.endsWith('ignore') ||
      (keys === 'ignore' && tool.name === 'Pyright') ||
      setting.value.startsWith('!') ||
      (setting.isItem && isBuildOutput(`${subject}/`));
    const stem = (glob: string) => glob.replace(/(\/\*+)*\/?$/, '');
    if (isPath && takenOver.map(stem).includes(stem(posix.join(folderOf(path), setting.value))))
      return 'question';
    if (isPath) return ofExclusion(setting.value, subject);
    return isExtension(setting, before) ? 'question' : atMost;
  };
}
