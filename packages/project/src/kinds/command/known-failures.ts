import { join } from 'node:path';
import { type Finding, readIfPresent, someOf, UserError, writeAtomic } from '@gatebench/base';
import { MAX_CONFIG_BYTES, nearest, parseConfig } from '@gatebench/config';
import type { KnownFailure } from '@gatebench/suite';
import * as z from 'zod';
import { projectPath, text } from '../../schema/fields.js';
import type { Version } from '../kind.js';
import { loosening } from '../strictness.js';
import { KNOWN_FAILURES_FILE as FILE } from './keys.js';

const fromTop = (path: string) => path.replace(/^\/|\/$/g, '') || '.';

const schema = z.strictObject({
  version: z.literal(1).optional(),
  failures: z
    .array(
      z.strictObject({
        gate: text,
        unit: projectPath.transform(fromTop).optional(),
        test: text,
        file: projectPath.transform(fromTop).optional(),
        failure: text.optional(),
        reason: z.string().optional(),
      }),
    )
    .nullish(),
});

export interface Entry extends KnownFailure {
  gate: string;
  /** Absent for the root. */
  unit?: string;
}

const HEADER = `# Tests that are known to fail. A gate passes despite them, unless the change reaches one.
# Remove an entry once its test is mended. Adding one needs a person.
version: 1
`;

const bytesIn = (root: string) =>
  readIfPresent(join(root, FILE), { maxBytes: MAX_CONFIG_BYTES, shownAs: FILE });
const parse = (bytes: Buffer | undefined): Entry[] =>
  (bytes && parseConfig(bytes, schema, FILE).failures) ?? [];

export const knownFailuresIn = (root: string) => parse(bytesIn(root));

export const isFor = (gate: string, unit: string) => (entry: Entry) =>
  entry.gate === gate && (entry.unit ?? '.') === unit;

/** Whether `old` forgives all that `entry` does. */
const forgives = (old: Entry, entry: Entry) =>
  isFor(old.gate, old.unit ?? '.')(entry) &&
  old.test === entry.test &&
  (old.file === undefined || old.file === entry.file) &&
  (entry.failure ?? '').startsWith(old.failure ?? '');

/** Makes these the entries of one gate of one unit. Those that still hold stay as they were written. */
export async function writeKnownFailures(
  root: string,
  gate: string,
  unit: string,
  failures: readonly KnownFailure[],
): Promise<void> {
  const { setYamlValue, appendYamlItem } = await import('@gatebench/config/edit');
  const listed = knownFailuresIn(root);
  const wanted = failures.map((failure) => ({ gate, unit: unit === '.' ? undefined : unit, ...failure }));
  const kept = listed.filter(
    (old) => !isFor(gate, unit)(old) || wanted.some((entry) => forgives(old, entry)),
  );
  const added = wanted.filter((entry) => !kept.some((old) => forgives(old, entry)));
  if (added.length === 0 && kept.length === listed.length) return;
  const bytes = bytesIn(root) ?? Buffer.from(HEADER);
  // Appending keeps each comment beside its entry, but reads the whole file each time.
  const onlyAppends = kept.length === listed.length && added.length <= 20;
  const edited = onlyAppends
    ? added.reduce((sofar, entry) => appendYamlItem(sofar, ['failures'], entry, FILE), bytes)
    : setYamlValue(bytes, ['failures'], [...kept, ...added], FILE);
  if (edited.length > MAX_CONFIG_BYTES)
    throw new UserError(`${wanted.length} failures are too many to list`, {
      path: FILE,
      fix: 'mend or skip some first',
    });
  writeAtomic(join(root, FILE), edited);
}

/** A list that cannot be read forgives nothing: the gate that reads it says what is wrong. */
async function entriesAt(version: Pick<Version, 'read'>): Promise<Entry[]> {
  try {
    return parse(await version.read(FILE));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

export async function addedFailures(before: Version, after: Version): Promise<Finding[]> {
  const listed = await entriesAt(before);
  const added = (await entriesAt(after)).filter((entry) => !listed.some((old) => forgives(old, entry)));
  const subjects = added.map(({ test }) => test);
  const message = `newly listed as known to fail: ${someOf(
    subjects.map((test) => `"${test}"`),
    3,
  )}`;
  return added.length > 0 ? [{ ...loosening('known-failures', FILE, message), subjects }] : [];
}

/** An entry under the name of no gate forgives nothing. */
export async function strayEntries(root: string, gates: readonly string[]): Promise<Finding[]> {
  const named = new Set((await entriesAt({ read: async () => bytesIn(root) })).map(({ gate }) => gate));
  return [...named]
    .filter((name) => !gates.includes(name))
    .map((name) => ({
      ...{ rule: 'setup/known-failures', severity: 'warn', path: FILE },
      message: `no gate that runs a command is named "${name}", so its entries forgive nothing`,
      fix: `name the gate as the adapter does, such as "${nearest(name, gates) ?? gates[0] ?? 'tests'}", or remove them`,
    }));
}

/** Those that a prompt does not name. */
export async function notAskedFor(entries: readonly Entry[], prompt = ''): Promise<Entry[]> {
  const { namesTest } = await import('@gatebench/suite');
  return entries.filter(
    ({ test, file }) => !namesTest(prompt, { name: test.split(' > ').at(-1) ?? '', file }),
  );
}

/** Whether a prompt names one of a gate's known failures. */
export async function isAskedFor(root: string, gate: string, prompt: string): Promise<boolean> {
  const entries = (await entriesAt({ read: async () => bytesIn(root) })).filter(
    (entry) => entry.gate === gate,
  );
  return (await notAskedFor(entries, prompt)).length < entries.length;
}
