import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Change, decodeText, once } from '@gatebench/base';
import type { Graph } from './graph.js';
import type { ReachOptions } from './options.js';

const DOCUMENT =
  /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(S|LOG)|README)(\.txt)?$|^docs?\/.*\.(svg|png|jpe?g|gif|webp|pdf)$/i;
/** What only git, an editor, a CI service or a linter reads. */
const HOUSEKEEPING =
  /^\.(github|circleci|vscode|idea|changeset)\/|(^|\/)(\.(\w+ignore|editorconfig|mailmap|gitlab-ci\.yml|pre-commit-config\.yaml|(prettier|eslint)rc[.\w]*)|CODEOWNERS|renovate\.json5?)$/;
const STYLE_SHEET = /\.(s?css|sass|less)$/;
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

/** A sheet that another sheet or a page brings in reaches code that never names it. */
function standsAlone(path: string, graph: Graph): boolean {
  const stem = posix.basename(path).replace(/^_|\.\w+$/g, '');
  const mayInclude = (other: string) => STYLE_SHEET.test(other) || /\.(html|vue|svelte|astro)$/.test(other);
  return !graph.files.some(
    (other) => other !== path && mayInclude(other) && graph.read(other)?.includes(stem),
  );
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
      : DOCUMENT.test(path) ||
        (graph.roleOf(path) === 'other' &&
          (HOUSEKEEPING.test(path) || (STYLE_SHEET.test(path) && standsAlone(path, graph))));
    if (!isInert) untraced.push(path);
  }
  return untraced;
}
