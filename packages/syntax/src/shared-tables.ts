import type { Table, Test } from './parts.js';
import { contains, type Span } from './tree.js';

const mentions = ({ tokens }: Test, name: string) =>
  tokens.some(({ text }) => text === name || text === `"${name}`);

const overlaps = ({ tokens }: Test, span: Span) => tokens.some(({ from }) => contains(span, from));

/** Whether a test goes through a table, itself or by a fixture. `parts` are those of its file. */
export function goesThrough(test: Test, { drives }: Table, parts: readonly Test[]): boolean {
  const users = [test, ...parts.filter(({ kind, name }) => kind === 'helper' && mentions(test, name))];
  return drives.some((span) => users.some((user) => overlaps(user, span)));
}

/** The tables of a file that a test goes through, but that stand outside it. */
export const sharedTables = (test: Test, parts: readonly Test[]): Table[] =>
  parts
    .flatMap(({ kind, tables }) => (kind === 'test' ? [] : tables))
    .filter((table) => table.rows.length > 0 && goesThrough(test, table, parts));
