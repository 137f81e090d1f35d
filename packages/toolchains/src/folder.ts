import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText, readIfPresent } from '@gatebench/base';

const NO_MODULES = /^(\..*|node_modules|target|build|dist|vendor|venv|harness|src)$/;
const DEEPEST_MODULE = 3;

/** The questions that detection asks of a project's folder. */
export interface Folder {
  has(...anyOf: string[]): boolean;
  /** Empty for a file that is not there. */
  text(path: string): string;
  names(path: string): string[];
  /** A path prefix (empty for the root, or `lib/`) for each folder near the root that holds one of these files. */
  modules(...manifests: string[]): string[];
}

export function openFolder(root: string): Folder {
  const has = (...anyOf: string[]) => anyOf.some((path) => existsSync(join(root, path)));
  const entries = (path: string) =>
    has(path) && statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path), { withFileTypes: true })
      : [];
  const prefixes = (prefix: string, depth: number): string[] => [
    prefix,
    ...(depth === 0 ? [] : entries(prefix))
      .filter((entry) => entry.isDirectory() && !NO_MODULES.test(entry.name))
      .flatMap((entry) => prefixes(`${prefix}${entry.name}/`, depth - 1)),
  ];
  return {
    has,
    text: (path) => decodeText(readIfPresent(join(root, path), { shownAs: path }) ?? new Uint8Array()),
    names: (path) => entries(path).map((entry) => entry.name),
    modules: (...manifests) =>
      prefixes('', DEEPEST_MODULE)
        .filter((prefix) => prefix === '' || has(...manifests.map((name) => prefix + name)))
        .sort(),
  };
}

/**
 * Globs for an output folder beside each module's manifest, with siblings folded into one.
 * A bare `**` would also hide source that happens to share the name, such as `src/coverage/`.
 */
export function besideEach(modules: string[], output: string): string[] {
  const parents = modules.map((prefix) => {
    if (prefix === '') return '';
    const parent = posix.dirname(prefix);
    return parent === '.' ? prefix : `${parent}/*/`;
  });
  return [...new Set(parents)].map((prefix) => `${prefix}${output}/**`);
}
