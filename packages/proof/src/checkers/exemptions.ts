import { posix } from 'node:path';
import { once } from '@gatebench/base';
import { isBuildOutput } from '@gatebench/reach';
import { isCode } from '@gatebench/syntax';
import { readText } from '../edits.js';
import type { Difference } from './compare.js';
import type { Setting } from './settings.js';
import { isInNewFolder, isMarkedGenerated, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

/** The keys that list paths. A bare `ignore` lists rules for Ruff, and `issues.exclude` messages for golangci-lint. */
const PATHS =
  /^(?!issues\.exclude$|.*\b(rules|options|settings)\.)(.*\.)?((global)?ignores\W*|ignorePatterns|eslintIgnore|(extend.)?exclude|(exclude|skip)-(dirs|files)|paths|(files|linter)\.ignore)$/i;
const SOURCE = /(^|\/)(src|lib|app)\//;
const GLOB = /[./*]/;

/** It errs towards matching: at any depth, in any case, and with a module's dots for slashes. */
function matcherOf(pattern: string, isRegex = false): RegExp | undefined {
  const plain = posix
    .normalize(pattern.replace(/^!+|\\(?=\.)|[$^]/g, ''))
    .replace(/^(\.*\/|\*\*\/)+|\/$/g, '');
  if (!/^(?=.*\w)[\w@.*/ -]+$/.test(plain)) return undefined;
  const source = plain.replace(/\/?\*\*\/?|[*.]/g, (sign) =>
    sign === '*' ? '[^/]*' : sign === '.' ? '[./]' : sign === '/**' ? '/.*' : '.*',
  );
  return new RegExp(isRegex ? plain.replace(/.?\*+/g, '.*') : `(^|/)${source}(/|$)`, 'i');
}

const placesOf = ({ keys, scope }: Setting) => [
  ...keys.filter((key) => GLOB.test(key)),
  ...(scope.match(/(?<=[[,]"|^")[^"]+/g) ?? []),
];
const exemptionOf = ({ keys, value }: Setting) => [...keys.filter((key) => !GLOB.test(key)), value].join();

/** Tells the most that a loosening can amount to, by the files that it covers. */
export function exemptionsIn(
  { root, base, changes }: Tree,
  tool: Tool,
  atBase: readonly string[],
  listed: readonly string[],
) {
  const hidden = once(() => base.hidden());
  const isGenerated = (path: string) => isMarkedGenerated(readText(root, path) ?? '');
  const coveredBy = (matcher?: RegExp) => listed.filter((path) => matcher?.test(path));

  /** Whether a changed file imports from a folder, which is then no tool's. */
  function isImported(folder: string): boolean {
    const imports = new RegExp(`(from|import|require)\\W[\\w./'"]*\\b${posix.basename(folder)}\\b`);
    return changes.some(({ path }) => imports.test(readText(root, path) ?? ''));
  }

  async function ofExclusion(pattern: string, subject: string) {
    const matcher = matcherOf(pattern.replace(root, ''), tool.hasRegexes);
    if (!matcher) return undefined;
    const covered = coveredBy(matcher);
    if (covered.length > 0)
      return covered.every((path) => !atBase.includes(path) && isGenerated(path)) ? 'note' : undefined;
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
    if (isPath) return ofExclusion(setting.value, subject);
    return isExtension(setting, before) ? 'question' : atMost;
  };
}
