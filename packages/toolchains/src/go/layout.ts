import { type Layout, membersNamed } from '../layout.js';
import { isInside, type ListedTree, pathFrom, type Tree } from '../tree.js';

/** The words of each directive with this verb in a `go.mod` or a `go.work`, alone or in a block. */
function directives(tree: Tree, path: string, verb: string): string[][] {
  const found: string[][] = [];
  let block: string | undefined;
  for (const line of (tree.read(path) ?? '').split(/[\r\n]/)) {
    const words: string[] = line.replace(/\/\/.*/, '').match(/"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [];
    const [first, ...rest] = [...(block ? [block] : []), ...words];
    if (words.includes(')')) block = undefined;
    else if (rest[0] === '(') block = first;
    else if (first === verb && rest.length > 0)
      found.push(rest.map((word) => word.replace(/^["`]|["`]$/g, '')));
  }
  return found;
}

function sourcesOf(tree: ListedTree, folder: string): string[] {
  const inner = tree
    .folders(folder)
    .filter((name) => !/^([._]|(vendor|testdata|node_modules)$)/.test(name))
    .map((name) => pathFrom(folder, name))
    .filter((each) => !tree.files(each).includes('go.mod'));
  const own = tree.files(folder).filter((name) => name.endsWith('.go'));
  return [
    ...own.map((name) => tree.read(pathFrom(folder, name)) ?? ''),
    ...inner.flatMap((each) => sourcesOf(tree, each)),
  ];
}

export const goLayout: Layout = {
  manifest: 'go.mod',
  workspace(tree, top) {
    const used = directives(tree, pathFrom(top, 'go.work'), 'use').map(([path = '']) => pathFrom(top, path));
    const nameOf = (folder: string) => directives(tree, pathFrom(folder, 'go.mod'), 'module')[0]?.[0];
    const members = used.filter(isInside).map((folder) => ({ folder, name: nameOf(folder) }));
    return members.length > 0 ? { folder: top, members } : undefined;
  },
  needs(tree, folder, workspace) {
    const manifest = pathFrom(folder, 'go.mod');
    const replaced = directives(tree, manifest, 'replace').flatMap((words) =>
      words.slice(words.indexOf('=>') + 1),
    );
    const required = directives(tree, manifest, 'require').map(([name = '']) => name);
    // Under `go.work`, a module may import another that it does not require.
    const sources = workspace ? sourcesOf(tree, folder) : [];
    const imported = (workspace?.members ?? []).flatMap(({ name = '' }) =>
      sources.some((text) => text.includes(`"${name}"`) || text.includes(`"${name}/`)) ? name : [],
    );
    return [
      ...replaced.filter((path) => /^\.\.?(\/|$)/.test(path)).map((path) => pathFrom(folder, path)),
      ...membersNamed(workspace, [...required, ...imported]),
    ];
  },
};
