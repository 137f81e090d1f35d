import { isDependency } from '@gatebench/reach';
import { withEarlierTests } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { mayHoldTests } from '../diff/compare/outlines.js';
import type { Edit } from '../diff/edit.js';
import { withFailedDocstrings } from './docstrings.js';
import type { Evidence } from './evidence.js';
import { isModule } from './homes.js';

type Contents = Map<string, Uint8Array | string | undefined>;

export async function asAtBase({ base }: Evidence, paths: readonly string[]): Promise<Contents> {
  const contents: Contents = new Map();
  for (const path of paths) contents.set(path, await base.read(path));
  return contents;
}

/** The whole base, but for the files that are `kept` as they are now. */
export const wholeBase = (evidence: Evidence, kept: readonly string[] = []) =>
  asAtBase(
    evidence,
    evidence.changes.map(({ path }) => path).filter((path) => !isDependency(path) && !kept.includes(path)),
  );

/** New data bends no old test, and Rust source does not compile without a module that it declares. */
const staysAsItIs = ({ path, role, before }: Edit) =>
  before === undefined && (role === 'data' || isModule(path));

/** The base's tests, with their helpers, data and settings, on the new source. Empty if none of them changed. */
export async function earlierTests(evidence: Evidence): Promise<Variant> {
  const { edits, settings } = evidence.reading;
  const contents: Contents = new Map();
  for (const { path, role, before = '' } of edits) {
    const home = evidence.restoredAt.get(path);
    if (!home) continue;
    const { after = '' } = edits.find((each) => each.path === home) ?? {};
    const text = role === 'source' ? await withEarlierTests(home, before, after) : before;
    if (text !== after) contents.set(home, role === 'data' ? await evidence.base.read(path) : text);
  }
  const isElsewhere = ({ path, role }: Edit) => role !== 'data' && evidence.restoredAt.has(path);
  for (const edit of edits.filter((each) => !staysAsItIs(each) && !isElsewhere(each))) {
    const { path, role, before, after, followsRenames } = edit;
    if (role === 'test' || role === 'data')
      contents.set(path, followsRenames ? before : await evidence.base.read(path));
    else if (mayHoldTests(edit) && before !== undefined && after !== undefined) {
      const text = await withEarlierTests(path, before, after);
      if (text !== after) contents.set(path, text);
    } else if (role === 'source') {
      const text = await withFailedDocstrings(edit, evidence);
      if (text) contents.set(path, text);
    }
  }
  for (const { path, restored } of settings) contents.set(path, restored ?? (await evidence.base.read(path)));
  return contents;
}

/** Today's tests, with their helpers and data, on the base's source. */
export async function earlierSource(evidence: Evidence): Promise<Variant> {
  const { edits } = evidence.reading;
  const kept = edits.filter(({ role }) => role === 'test' || role === 'data').map(({ path }) => path);
  const contents = await wholeBase(evidence, kept);
  for (const { path, role, before, after } of edits.filter(mayHoldTests))
    if (role === 'source' && before && after) contents.set(path, await withEarlierTests(path, after, before));
  return contents;
}

/** Without the tests that went with what they tested, which may keep the rest from compiling. */
export function withoutRetired(variant: Variant, { reading }: Evidence, needed: readonly string[]): Variant {
  const deleted = new Set(reading.edits.filter(({ after }) => after === undefined).map(({ path }) => path));
  const retired = new Set(
    reading.losses.filter(({ cause }) => cause?.kind === 'gone').map(({ test }) => test.path),
  );
  return new Map(
    [...variant].filter(([path]) => !deleted.has(path) || !retired.has(path) || needed.includes(path)),
  );
}

/** The same tests as they were last committed. Undefined if that is no different. */
export async function committedTests(
  variant: Variant,
  { base, reading }: Evidence,
): Promise<Variant | undefined> {
  const drafts: Contents = new Map();
  for (const { path, role, before, after = '' } of reading.edits) {
    if (!variant.has(path) || before === undefined || role === 'config') continue;
    const [committed, atBase] = [await base.readCommitted(path), await base.read(path)];
    if (atBase && committed?.equals(atBase)) continue;
    drafts.set(
      path,
      role === 'source' ? await withEarlierTests(path, String(committed ?? ''), after) : committed,
    );
  }
  return drafts.size === 0 ? undefined : new Map([...variant, ...drafts]);
}
