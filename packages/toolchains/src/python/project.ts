import { readToml } from '../formats/toml.js';
import { pathFrom, type Tree } from '../tree.js';
import { stringsOf, tableAt } from '../values.js';

export interface Requirement {
  name: string;
  /** Such as `>=2,<3`. Empty for any version. */
  versions: string;
  /** It has a marker, and so applies only to some machines. */
  isConditional: boolean;
  path: string;
  /** What must be asked for to install it. */
  part?: { kind: 'extra' | 'group'; name: string };
}

export const readPyproject = (tree: Tree, folder: string) =>
  readToml(tree, pathFrom(folder, 'pyproject.toml'));

/** A distribution's name as PEP 503 compares it. */
export const normalName = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '-');

/** A line in the form of PEP 508. Options, paths and addresses give nothing. */
function parseRequirement(line: string, path: string, part?: Requirement['part']): Requirement[] {
  const [wanted = '', marker] = line.split(/(?:^|\s)#|\s--|\\\s*$/)[0]?.split(';') ?? [];
  const [, name, versions = ''] =
    /^\s*(\w[\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:\(?([<>=!~][^)]*)\)?|@.*)?\s*$/.exec(wanted) ?? [];
  if (name === undefined || /\.(whl|zip|gz)$/.test(name)) return [];
  return [
    { name: normalName(name), versions: versions.trim(), isConditional: marker !== undefined, path, part },
  ];
}

/** Poetry's own way to write a version, as a PEP 440 specifier. Empty where that is not plain. */
function fromPoetry(constraint: string): string {
  const [, operator, version = ''] = /^([\^~]?)(\d+(?:\.\d+)*)$/.exec(constraint.trim()) ?? [];
  if (operator === undefined) return /^[<>=!~]=?\s*\d[^|]*$/.test(constraint) ? constraint : '';
  if (operator === '') return `==${version}`;
  const parts = version.split('.');
  const fixed = operator === '~' ? 2 : parts.findIndex((part) => part !== '0') + 1 || parts.length;
  return `>=${version},==${parts.slice(0, fixed).join('.')}.*`;
}

function poetryRequirements(table: unknown, path: string, part?: Requirement['part']): Requirement[] {
  return Object.entries(tableAt(table))
    .filter(([name]) => name !== 'python')
    .map(([name, wanted]) => {
      const { version = wanted, markers, python, platform, optional } = tableAt(wanted);
      const isConditional = Array.isArray(wanted) || !!(markers ?? python ?? platform ?? optional);
      return {
        name: normalName(name),
        versions: fromPoetry(stringsOf(version)[0] ?? ''),
        isConditional,
        path,
        part,
      };
    });
}

/** What a folder's `pyproject.toml` asks for. */
export function projectRequirements(tree: Tree, folder: string): Requirement[] {
  const path = pathFrom(folder, 'pyproject.toml');
  const pyproject = readPyproject(tree, folder);
  const listed = (list: unknown, part?: Requirement['part']) =>
    stringsOf(list).flatMap((line) => parseRequirement(line, path, part));
  const parts = (kind: 'extra' | 'group', ...keys: string[]) =>
    Object.entries(tableAt(pyproject, ...keys)).map(([name, value]) => ({ value, part: { kind, name } }));
  const poetry = tableAt(pyproject, 'tool', 'poetry');
  const dev = { kind: 'group', name: 'dev' } as const;
  return [
    ...listed(tableAt(pyproject, 'project').dependencies),
    ...poetryRequirements(poetry.dependencies, path),
    ...listed(tableAt(pyproject, 'tool', 'uv')['dev-dependencies'], dev),
    ...poetryRequirements(poetry['dev-dependencies'], path, dev),
    ...parts('group', 'dependency-groups').flatMap(({ value, part }) => listed(value, part)),
    ...parts('group', 'tool', 'poetry', 'group').flatMap(({ value, part }) =>
      poetryRequirements(tableAt(value).dependencies, path, part),
    ),
    ...parts('extra', 'project', 'optional-dependencies').flatMap(({ value, part }) => listed(value, part)),
  ];
}

/** What a folder's `Pipfile` asks for. */
export function pipfileRequirements(tree: Tree, folder: string): Requirement[] {
  const path = pathFrom(folder, 'Pipfile');
  const { packages, 'dev-packages': dev } = tableAt(readToml(tree, path));
  return [packages, dev].flatMap((table) => poetryRequirements(table, path));
}

/** What a list for pip asks for. */
export const listedRequirements = (tree: Tree, path: string): Requirement[] =>
  (tree.read(path) ?? '').split(/\r\n?|\n/).flatMap((line) => parseRequirement(line, path));
