import type { Finding } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Edit } from '../diff/edit.js';
import { isCut } from '../diff/roles/data.js';
import { fatal, notDone, note, quote } from '../findings.js';
import { without } from '../multiset.js';
import { type Evidence, failuresOf, selectionOf } from './evidence.js';
import { asAtBase, wholeBase } from './variants.js';
import { namesOf, titleOf } from './wording.js';

const SHELVED = /(^|\/)_(?!_)|[/._-](disabled|skip(ped)?|ignored?|bak|off)\b/gi;

/** Data that only moved is still read, unless its new name is one under which samples are put aside. */
function hasMoved({ path, before, after }: Edit, edits: readonly Edit[]): boolean {
  const marks = (name: string) => name.match(SHELVED)?.length ?? 0;
  return (
    after === undefined &&
    edits.some(
      (other) => other.before === undefined && other.after === before && marks(other.path) <= marks(path),
    )
  );
}

async function findingFor({ path, before = '', after }: Edit, tests: TestResult[], { reading }: Evidence) {
  const [row = '', ...others] = without(before.split('\n'), after?.split('\n') ?? [], (line) =>
    line.replace(/,\s*$/, ''),
  );
  const lost =
    after === undefined
      ? 'this data is gone'
      : `this data lost ${quote(row)}${others.length > 0 ? ' and more' : ''}`;
  const subjects = tests.map(titleOf);
  const cause = await reading.causeOf(path, [row, ...others]);
  return cause
    ? note('retired', { path }, `${lost}, ${cause}`, { subjects })
    : fatal('remove', { path }, `${lost}, with which ${namesOf(tests)} would fail`, {
        fix: 'restore it, and fix the source',
        subjects,
      });
}

/**
 * Rows cut from a file of reference values. Expected output may shrink honestly too, but then the
 * base's source would not give it, whereas it passes any of its rows. `rest` are the tests left unexplained.
 */
export async function cutData(
  outdated: TestResult[],
  evidence: Evidence,
): Promise<{ findings: Finding[]; rest: TestResult[] }> {
  const { gate, reading, keyOf } = evidence;
  const cut = reading.edits.filter((edit) => isCut(edit) && !hasMoved(edit, reading.edits));
  if (cut.length === 0 || outdated.length === 0) return { findings: [], rest: outdated };
  const paths = cut.map(({ path }) => path);
  const only = selectionOf(outdated);
  const restored = await gate.trial({
    label: 'the present tests with the earlier data',
    replace: await asAtBase(evidence, paths),
    only,
  });
  const failsWith = new Set(failuresOf(restored).map(keyOf));
  const suspects = outdated.filter((result) => failsWith.has(keyOf(result)));
  const onBase =
    suspects.length > 0 && !restored.trouble
      ? await gate.trial({
          label: 'the base with the new data',
          replace: await wholeBase(evidence, paths),
          only,
        })
      : undefined;
  const trouble = restored.trouble ?? onBase?.trouble;
  if (trouble) return { findings: [notDone('the rerun with the earlier data', trouble)], rest: outdated };
  const failures = onBase ? failuresOf(onBase) : [];
  const tests = failures.some(({ unloaded }) => unloaded) ? [] : without(suspects, failures, keyOf);
  if (tests.length === 0) return { findings: [], rest: outdated };
  return {
    findings: await Promise.all(cut.map((edit) => findingFor(edit, tests, evidence))),
    rest: without(outdated, tests, keyOf),
  };
}
