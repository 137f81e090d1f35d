import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '@gatebench/base';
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

/** Whether a file's change can matter only to code that names it, or reads files. */
export async function isInert(path: string, graph: Graph, options: ReachOptions): Promise<boolean> {
  // npm also hands the file's fields to scripts, in their environment.
  const readsFields = (module: string) => graph.read(module)?.includes('npm_package_');
  if (/(^|\/)package\.json$/.test(path))
    return (await onlyRedescribes(path, graph, options)) && ![...graph.modules.keys()].some(readsFields);
  return DOCUMENT.test(path) || (HOUSEKEEPING.test(path) && graph.roleOf(path) === 'other');
}
