import { posix } from 'node:path';
import { UserError } from '@gatebench/base';
import { globExpression, globMatcher } from './picomatch.js';
import { firstFrom, pathsWithPrefix } from './sorted.js';

interface Rule {
  negated: boolean;
  /** Every match starts with this, so a sorted list need only be searched there. */
  prefix: string;
  /** The one path that the pattern spells out, if it has no wildcard. */
  named: string | undefined;
  /** It matches every path that starts with its prefix. */
  isWhole?: boolean;
  /** Every match holds this. Most paths lack it, and looking for it is far cheaper than an expression. */
  required?: string;
  test(path: string): boolean;
}

const SPECIAL = /[*?[{\\]|[!@+]\(/;
const WILDCARD = /[*?{]/;

const asPrefix = (folder: string) => (folder === '.' ? '' : `${folder}/`);
const covers = (name: string, path: string) =>
  name === '.' || (path.startsWith(name) && (path.length === name.length || path[name.length] === '/'));

const isEverything = (glob: string) => glob === '**' || glob === '**/*';

function longestPlainPiece(glob: string): string {
  const pieces = /[[{(\\]/.test(glob) ? [] : glob.split(/[*?/]/);
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), '');
}

function globTest(glob: string): (path: string) => boolean {
  if (isEverything(glob)) return () => true;
  // Brackets such as those of `app/(shop)/` are part of a name, unless they open an extglob.
  const escaped = /[!@+*?]\(/.test(glob) ? glob : glob.replace(/(?<!\\)[()|]/g, '\\$&');
  const mayBeFolder = !SPECIAL.test(posix.basename(glob));
  const variants = mayBeFolder ? [escaped, `${escaped}/**`] : [escaped];
  const required = longestPlainPiece(glob);
  let expressions: RegExp[] | undefined;
  return (path) => {
    if (!path.includes(required)) return false;
    expressions ??= variants.map((each) => globExpression(each));
    return expressions.some((expression) => expression.test(path));
  };
}

function compile(pattern: string, unit: string): Rule {
  const negated = pattern.startsWith('!');
  const written = negated ? pattern.slice(1) : pattern;
  const segments = written.split('/').filter(Boolean);
  const firstSpecial = segments.findIndex((segment) => SPECIAL.test(segment));
  const plain = firstSpecial === -1 ? segments : segments.slice(0, firstSpecial);
  const folder = posix.join(written.startsWith('/') ? '.' : unit, ...plain);
  if (folder === '..' || folder.startsWith('../')) {
    throw new UserError(`"${pattern}" reaches outside the project`, { fix: 'name only files inside it' });
  }
  if (firstSpecial === -1) {
    return {
      negated,
      prefix: folder === '.' ? '' : folder,
      named: folder,
      test: (path) => covers(folder, path),
    };
  }

  const prefix = asPrefix(folder);
  const glob = segments.slice(firstSpecial).join('/');
  const matches = globTest(glob);
  // `app/[...slug]/page.tsx` is a real name as well as a character class.
  const spelled = glob.replace(/\/\*\*$/, '');
  const literal = WILDCARD.test(spelled) ? undefined : prefix + spelled;
  return {
    negated,
    prefix,
    named: spelled === glob ? literal : undefined,
    isWhole: isEverything(glob),
    required: longestPlainPiece(glob),
    test: (path) =>
      path.startsWith(prefix) && (matches(path.slice(prefix.length)) || (!!literal && covers(literal, path))),
  };
}

export interface Globs {
  matches(path: string): boolean;
  /** The matches in a sorted list, found without reading all of it. */
  select(sorted: readonly string[]): string[];
  /** Whether anything inside this folder could match. */
  mayEnter(folder: string): boolean;
  /** The matching paths that are spelled out, with no wildcard. */
  named: string[];
}

/**
 * Patterns are relative to `unit`, or with a leading `/` to the root. `!` negates, and the last pattern
 * that matches decides. With only negations, or no pattern, the rest of the unit matches.
 */
export function compileGlobs(patterns: readonly string[], unit = '.'): Globs {
  const complete = patterns.every((pattern) => pattern.startsWith('!')) ? ['**', ...patterns] : patterns;
  const rules = complete.map((pattern) => compile(pattern, unit)).reverse();
  const positive = rules.filter((rule) => !rule.negated);
  const matches = (path: string) => {
    for (const rule of rules) if (rule.test(path)) return !rule.negated;
    return false;
  };
  const outermost = [...new Set(positive.map((rule) => rule.prefix))]
    .filter((prefix, _, all) => !all.some((other) => other !== prefix && prefix.startsWith(other)))
    .sort();

  const isPlain = rules.every((rule) => rule.isWhole && !rule.negated);
  const required = (positive.length === 1 && positive[0]?.required) || '';
  function matchesUnder(prefix: string, sorted: readonly string[]): string[] {
    const paths = pathsWithPrefix(sorted, prefix);
    return isPlain ? paths : paths.filter((path) => path.includes(required) && matches(path));
  }

  return {
    matches,
    select: (sorted) => ([] as string[]).concat(...outermost.map((prefix) => matchesUnder(prefix, sorted))),
    mayEnter(folder) {
      const inside = `${folder}/`;
      for (const rule of rules) {
        // No file has a NUL in its name, so only a pattern that covers the whole folder matches this one.
        if (rule.negated && rule.test(`${inside}\0/\0`)) return false;
        if (!rule.negated && (inside.startsWith(rule.prefix) || rule.prefix.startsWith(inside))) return true;
      }
      return false;
    },
    named: positive.flatMap(({ named }) =>
      named !== undefined && named !== '.' && matches(named) ? [named] : [],
    ),
  };
}

/** A test for root-relative paths. Unlike a gate's `files`, an empty list matches nothing. */
export function matcher(patterns: readonly string[], unit = '.'): (path: string) => boolean {
  return patterns.length === 0 ? () => false : compileGlobs(patterns, unit).matches;
}

/** The folders, among those that hold these paths, that the patterns name. A wildcard skips dot folders. */
export function matchingFolders(paths: readonly string[], patterns: readonly string[]): string[] {
  const clean = (pattern: string) => pattern.replace(/^!?(\.?\/)?|\/$/g, '');
  const isMatch = globMatcher(
    patterns.filter((pattern) => !pattern.startsWith('!')).map(clean),
    patterns.filter((pattern) => pattern.startsWith('!')).map(clean),
  );
  const folders = new Set<string>();
  for (const path of paths) {
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const size = folders.size;
      if (folders.add(path.slice(0, end)).size === size) break;
    }
  }
  return [...folders].filter((folder) => isMatch(folder)).sort();
}

/** A folder below the root, spelled as git spells it, with nothing that a glob would read otherwise. */
export const isPlainFolder = (path = '') => /^\w[\w.-]*(\/\w[\w.-]*)*$/.test(path);

/** What `matchingFolders` gives for patterns that are all like `packages/*`, without reading every path. */
export function childrenNamedBy(
  sorted: readonly string[],
  patterns: readonly string[],
): string[] | undefined {
  if (!patterns.every((pattern) => pattern.endsWith('/*') && isPlainFolder(pattern.slice(0, -2))))
    return undefined;
  const children = new Set<string>();
  for (const prefix of patterns.map((pattern) => pattern.slice(0, -1))) {
    for (let index = firstFrom(sorted, prefix); sorted[index]?.startsWith(prefix); ) {
      const path = sorted[index] as string;
      const end = path.indexOf('/', prefix.length);
      if (end !== -1 && path[prefix.length] !== '.') children.add(path.slice(0, end));
      // "0" is the character after "/".
      index = end === -1 ? index + 1 : firstFrom(sorted, `${path.slice(0, end)}0`);
    }
  }
  return [...children].sort();
}
