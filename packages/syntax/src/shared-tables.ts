import type { Table, Test } from './parts.js';
import { contains, type Span } from './tree.js';

const mentions = ({ tokens }: Test, name: string) =>
  tokens.some(({ text }) => text === name || text === `"${name}`);

const overlaps = ({ tokens }: Test, span: Span) => tokens.some(({ from }) => contains(span, from));

/** The tables of a file that a test goes through, itself or by a fixture, but that stand outside it. */
export function sharedTables(test: Test, parts: readonly Test[]): Table[] {
  const shared = parts.filter(({ kind, tables }) => kind !== 'test' && tables.length > 0);
  if (shared.length === 0) return [];
  const users = [test, ...parts.filter(({ kind, name }) => kind === 'helper' && mentions(test, name))];
  return shared
    .flatMap(({ tables }) => tables)
    .filter(
      ({ rows, drives }) =>
        rows.length > 0 && drives.some((span) => users.some((user) => overlaps(user, span))),
    );
}
