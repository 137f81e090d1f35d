import { isDeepStrictEqual } from 'node:util';
import { type Change, decodeText, once } from '@gatebench/base';
import type { Graph } from './graph.js';
import type { ReachOptions } from './options.js';

const DOCUMENT =
  /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|README)(\.txt)?$|^docs?\/.*\.(svg|png|jpe?g|gif|webp|pdf)$/i;
/** What only git, an editor, a CI service or a linter reads. */
const HOUSEKEEPING =
  /^\.(github|circleci|vscode|idea|changeset)\/|(^|\/)(\.(\w+ignore|editorconfig|mailmap|gitlab-ci\.yml|pre-commit-config\.yaml|(prettier|eslint)rc[.\w]*)|CODEOWNERS|renovate\.json5?)$/;
const DESCRIBES =
  /^(version|description|keywords|author|contributors|license|homepage|repository|bugs|funding)$/;

/** Whether an edit to a `package.json` changes only what it tells a registry's visitors. */
async function onlyRedescribes(path: string, graph: Graph, { readBefore }: ReachOptions): Promise<boolean> {
  const inForce = (text = '') => Object.entries(JSON.parse(text)).filter(([key]) => !DESCRIBES.test(key));
  try {
    const before = await readBefore(path);
    return isDeepStrictEqual(inForce(before && decodeText(before)), inForce(graph.read(path)));
  } catch {
    return false;
  }
}

/** The files whose change can matter to more than the code that names them, or reads files. */
export async function untracedAmong(changes: readonly Change[], graph: Graph, options: ReachOptions) {
  // npm also hands a package's fields to scripts, in their environment.
  const readsFields = once(async () =>
    [...graph.modules.keys()].some((module) => graph.read(module)?.includes('npm_package_')),
  );
  const untraced: string[] = [];
  for (const { path } of changes) {
    const isInert = /(^|\/)package\.json$/.test(path)
      ? (await onlyRedescribes(path, graph, options)) && !(await readsFields())
      : DOCUMENT.test(path) || (HOUSEKEEPING.test(path) && graph.roleOf(path) === 'other');
    if (!isInert) untraced.push(path);
  }
  return untraced;
}
