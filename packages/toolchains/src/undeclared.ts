import { isUnder } from '@gatebench/base';
import { readPackage } from './javascript/package.js';
import { isInside, type ListedTree, pathFrom, upFrom } from './tree.js';
import { unitInputs } from './workspaces.js';

export const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|json|py|go|rs|toml|sh)$/;

const FORMS = {
  path: /["'`](\.\.\/[\w./@-]+)/g,
  package: /\b(?:from|import|require)[ (]*["']((?:@[\w.-]+\/)?[\w.-]+)/g,
  /** Python's `parents[2] / "data"` lies in some folder above. */
  above: /(?:parents\[\d\]|\.parent|ROOT(?:_DIR)?) *\/\s*["'](\w[\w.-]*)/g,
};

const COMMENT = /^\s*(\/\/|\/?\*|#(?!\[)).*/gm;
/** What parts the pieces of `join('..', 'data')`. */
const JOINT = /(?<=["']\.\.)["'],\s*["']/g;

export interface Mention {
  unit: string;
  file: string;
  form: keyof typeof FORMS;
  name: string;
}

/** What a source may name outside its own folder. */
export function mentionsIn(unit: string, file: string, text = ''): Mention[] {
  const code = text.replace(COMMENT, '').replace(JOINT, '/');
  return (['path', 'package', 'above'] as const).flatMap((form) =>
    [...code.matchAll(FORMS[form])].map(([, name = '']) => ({ unit, file, form, name })),
  );
}

/** The mentions of what lies outside their unit, and no manifest says that it needs. */
export function undeclaredAmong(tree: ListedTree, units: readonly string[], mentions: readonly Mention[]) {
  const inputs = unitInputs(tree, units);
  const members = new Set(
    [...inputs.values()].flatMap(({ shared }) => shared.flatMap(({ except }) => except)),
  );
  const packages = new Map([...members].map((folder) => [readPackage(tree, folder)?.name, folder]));
  const projects = [...members, ...units];
  const entriesOf = (folder: string) =>
    [...tree.folders(folder), ...tree.files(folder)].map((name) => pathFrom(folder, name));

  function pathOf({ file, form, name }: Mention): string | undefined {
    if (form === 'package') return packages.get(name);
    if (form === 'above')
      return upFrom(pathFrom(file, '..'))
        .map((folder) => pathFrom(folder, name))
        .find((path) => entriesOf(pathFrom(path, '..')).includes(path));
    const path = pathFrom(file, `../${name}`);
    // An import may leave the extension out.
    const isMeant = (each: string) => each === path || each.startsWith(`${path.replace(/\.js$/, '')}.`);
    return isInside(path) ? entriesOf(pathFrom(path, '..')).find(isMeant) : undefined;
  }

  function isKnown(unit: string, path: string): boolean {
    const { needs = [], shared = [] } = inputs.get(unit) ?? {};
    return (
      [unit, ...needs].some((folder) => isUnder(folder, path)) ||
      isUnder(path, unit) ||
      shared.some(
        ({ folder, except }) => isUnder(folder, path) && !except.some((member) => isUnder(member, path)),
      )
    );
  }

  return mentions.flatMap((mention) => {
    const { unit, file } = mention;
    const path = pathOf(mention);
    if (path === undefined || isKnown(unit, path) || path.includes('node_modules')) return [];
    const parent = pathFrom(path, '..');
    // A folder outlives the names of its files.
    const around = tree.read(path) === undefined || isUnder(parent, unit) ? path : parent;
    return { unit, file, path, need: projects.find((folder) => isUnder(folder, path)) ?? around };
  });
}
