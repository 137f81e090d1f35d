import { errorMessage, UserError } from '@gatebench/base';
import type { Tree } from '../tree.js';
import { type Table, tableAt } from '../values.js';

/** For formats that do not take a CR alone for the end of a line. An editor shows no difference. */
export function refuseLoneCr(text: string, path: string): void {
  if (text.includes('\r') && !text.includes('\n'))
    throw new UserError('ends its lines with CR alone', { path, fix: 'save it with LF line ends' });
}

/** Makes a function that gives a file's top table, or undefined if there is no such file. */
export function readerOf(format: string, parse: (text: string) => unknown) {
  const parsed = new WeakMap<Tree, Map<string, Table>>();
  return (tree: Tree, path: string): Table | undefined => {
    const text = tree.read(path);
    if (text === undefined) return undefined;
    const tables = parsed.get(tree) ?? new Map<string, Table>();
    parsed.set(tree, tables);
    try {
      if (!tables.has(path)) tables.set(path, tableAt(parse(text)));
    } catch (error) {
      if (format === 'TOML') refuseLoneCr(text, path);
      const cause = errorMessage(error)
        .split('\n')[0]
        ?.replace(/^Invalid TOML document: |:$/, '');
      const { line } = error as { line?: number };
      throw new UserError(`is not valid ${format}: ${cause}`, {
        path,
        line,
        fix: 'mend it, so that it can be read',
      });
    }
    return tables.get(path);
  };
}
