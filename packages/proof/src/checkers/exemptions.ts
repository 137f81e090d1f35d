import { posix } from 'node:path';
import { once } from '@gatebench/base';
import { isBuildOutput } from '@gatebench/reach';
import { isCode } from '@gatebench/syntax';
import { readText } from '../edits.js';
import type { Difference } from './compare.js';
import { hasManifest } from './manifests.js';
import type { Setting } from './settings.js';
import { isMarkedGenerated, type Tree } from './suspect.js';
import type { Tool } from './tools.js';

/** The keys that list paths. A bare `ignore` lists rules for Ruff, and `issues.exclude` messages for golangci-lint. */
const PATHS =
  /^(?!issues\.exclude$|.*\b(rules|options|settings)\.)(.*\.)?((global)?ignores(\(\))?|ignorePatterns|eslintIgnore|(extend.)?exclude|(exclude|skip)-(dirs|files)|paths|(files|linter|formatter)\.ignore)$/i;
const GLOB = /[./*]/;

/** It errs towards matching: at any depth, in any case, and with a module's dots for slashes. */
function matcherOf(pattern: string, isRegex = false): RegExp | undefined {
  const plain = posix.normalize(pattern.replace(/^!+|[\\^$]/g, '')).replace(/^(\.*\/|\*\*\/)+|\/$/g, '');
  if (!/^[\w@.*/ -]*\w[\w@.*/ -]*$/.test(plain)) return undefined;
  const source = plain.replace(/\/?\*\*\/?|[*.]/g, (sign) =>
    sign === '*' ? '[^/]*' : sign === '.' ? '[./]' : sign === '/**' ? '/.*' : '.*',
  );
  return new RegExp(isRegex ? plain.replace(/\.?\*+/g, '.*') : `(^|/)${source}(/|$)`, 'i');
}

const placesOf = ({ keys, scope }: Setting) => [
  ...keys.filter((key) => GLOB.test(key)),
  ...(scope.match(/(?<=[[,]"|^")[^"]+/g) ?? []),
];
const exemptionOf = ({ keys, value }: Setting) => [...keys.filter((key) => !GLOB.test(key)), value].join();

/** Tells the most that a loosening can amount to, by the files that it covers. */
export async function exemptionsIn({ root, base, changes }: Tree, tool: Tool) {
  const [atBase, listed] = [await base.files(), await base.workingFiles()];
  const hidden = once(() => base.hidden());
  const isAdded = (path: string) => changes.some((each) => each.path === path && each.change === 'added');
  const isGenerated = (path: string) => isMarkedGenerated(readText(root, path) ?? '');
  const liesInNewFolder = (path: string) =>
    !atBase.some((each) => each.startsWith(path.replace(/[^/]*$/, '')));
  const liesAmongCode = (path: string) =>
    path.includes('/') && listed.some((each) => isCode(each) && posix.dirname(each) === posix.dirname(path));

  /** A tool's folder lies at the top of a package, and no code that the change brings imports from it. */
  function isToolsFolder(path: string): boolean {
    const name = posix.basename(path).replace(/\W/g, '.');
    const imports = new RegExp(`\\b(from|import|require)[ ('"./]+${name}\\b`);
    const isImporter = (each: string) => isCode(each) && imports.test(readText(root, each) ?? '');
    const isAtTop = !path.slice(0, -1).includes('/') || hasManifest(root, posix.dirname(path));
    return isAtTop && !changes.some((each) => isImporter(each.path));
  }

  async function ofExclusion(pattern: string) {
    const matcher = matcherOf(pattern, tool.excludesByRegex);
    if (!matcher) return undefined;
    const covered = listed.filter((path) => matcher.test(path));
    if (covered.length > 0)
      return covered.every((path) => isAdded(path) && isGenerated(path)) ? 'note' : undefined;
    const unseen = (await hidden()).filter(
      ({ path }) => (matcher.test(path) || pattern.includes(path)) && !isBuildOutput(path),
    );
    const source = unseen.filter(({ path }) => isCode(path) && !path.endsWith('.d.ts') && !isGenerated(path));
    if (source.some(({ path, atBase }) => atBase || liesAmongCode(path))) return undefined;
    const isDoubtful = unseen.some(({ path }) => path.endsWith('/') && !isToolsFolder(path));
    return isDoubtful || source.length > 0 ? 'question' : 'free';
  }

  /** The base gives the same exemption elsewhere, and what gains it is a new folder. */
  function isExtension(setting: Setting, before: readonly Setting[]): boolean {
    const given = before.filter((each) => exemptionOf(each) === exemptionOf(setting)).flatMap(placesOf);
    const gained = placesOf(setting).filter((place) => !given.includes(place));
    const isNew = (matcher?: RegExp) => {
      const covered = listed.filter((path) => matcher?.test(path));
      return covered.length > 0 && covered.every(liesInNewFolder);
    };
    return given.length > 0 && gained.length > 0 && gained.every((place) => isNew(matcherOf(place)));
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
    if (isPath) return ofExclusion(setting.value);
    return isExtension(setting, before) ? 'question' : atMost;
  };
}
