import type { Table, Test } from '@gatebench/syntax';

const mentions = ({ tokens }: Test, name: string | undefined) =>
  tokens.some(({ text }) => text === name || text === `"${name}`);

/** A loop around a test gives it its name. */
const isInLoop = ({ name }: Test) => /\$\{|^[\w.]*(name|title|label|description)$|['"] ?\+/i.test(name);

const startOf = ({ tokens }: Pick<Test, 'tokens'>) => tokens[0]?.from ?? 0;

/** Whether a table is the `params` of a fixture. Its decorator belongs to the code around it. */
function isOfFixture(table: Table, around: Test, fixture: Test, parts: readonly Test[]): boolean {
  const previous = parts.map(startOf).findLast((start) => start < startOf(fixture)) ?? 0;
  const between = around.tokens.filter(({ from }) => from >= previous && from < startOf(fixture));
  const at = between.findLastIndex(({ text }) => text === 'params');
  const first = startOf(table.rows[0] ?? around);
  return at >= 0 && between.slice(at).some(({ text, from }) => text === table.variable || from === first);
}

/** The tables of a file that a test goes through, but that stand outside it: by name, by a fixture or by a loop. */
export function sharedTables(test: Test, parts: readonly Test[]): Table[] {
  const shared = parts.filter(({ kind, tables }) => kind !== 'test' && tables.length > 0);
  if (shared.length === 0) return [];
  const helpers = parts.filter(({ kind, name }) => kind === 'helper' && mentions(test, name));
  const isUnclaimed = ({ variable }: Table) =>
    !parts.some((part) => part.kind !== 'top level' && mentions(part, variable));
  return shared.flatMap((part) =>
    part.tables.filter(
      (table) =>
        table.rows.length > 0 &&
        ([test, ...helpers].some((user) => user === part || mentions(user, table.variable)) ||
          helpers.some((helper) => isOfFixture(table, part, helper, parts)) ||
          (isInLoop(test) && table.line <= test.line && isUnclaimed(table))),
    ),
  );
}
