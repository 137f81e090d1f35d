import { posix } from 'node:path';
import { type Finding, someOf } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import { compareSettings, type Narrowing, type SettingsChange } from '@gatebench/runners/settings';
import { outline } from '@gatebench/syntax';
import { parse } from 'smol-toml';
import { fatal, note, question, quote } from '../findings.js';
import { type Diff, decoded, wordsOf } from './edit.js';
import { isTest } from './parts.js';

/** A changed file that has another say over the test run. */
export interface Setting {
  path: string;
  /** The file with the base's say put back. Undefined if only the base's whole file will do. */
  restored?: string;
}

export interface Settings {
  files: Setting[];
  /** Ways of leaving tests out, which the census may find to have left out none. */
  filters: Finding[];
  findings: Finding[];
}

type CargoTarget = { name?: string; path?: string; test?: boolean; harness?: boolean };
type CargoTargets = { lib?: CargoTarget; test?: CargoTarget[] };

const EFFECTS = {
  filters: 'leaves tests out of the run',
  'turns-off': 'keeps tests from running',
  'allows-no-tests': 'lets the run pass with no tests',
  'ignores-failure': 'can now fail without failing the run',
  'updates-snapshots': 'rewrites a snapshot that differs, where its test would fail',
  'forges-report': 'writes the test report by hand',
};
const IN_A_TEST_FOLDER = /(^|\/)tests?\/(?!.*(helper|util|setup|support|common))[^/]+\.([cm]?[jt]s|rs)$/;
/** A CommonJS file is not taken for a helper: it may export its tests, as under Mocha's `exports` interface. */
const EXPORTS = /^export /m;
/** `-m "not slow"`: it leaves out only what it names. */
const EXCLUDES_ONE = /^(?:-[km] |--skip[ =]|.*exclude\w*\W+)\W*(?:not )?(\w+)\W*$/i;

function lowerThreshold(narrowing: Extract<Narrowing, { effect: 'lowers-threshold' }>): Finding {
  const { code, from, to, exempted, isUnused } = narrowing;
  const fall = exempted
    ? `is now ${to} for ${quote(exempted)}, and was ${from}`
    : to === 0
      ? 'is gone'
      : `fell to ${to}`;
  const message = `the coverage threshold ${quote(code)} ${fall}`;
  const details = { fix: `restore it to ${from}`, subjects: [code] };
  // Another gate, or CI, may measure it.
  if (isUnused)
    return question('narrow', narrowing, `${message}, though this gate measures no coverage`, details);
  // A floor for some files is often set a little under the average that is asked of all.
  return (exempted && to > from / 2 ? question : fatal)('narrow', narrowing, message, details);
}

function findingFor(narrowing: Narrowing): Finding {
  const { code, effect } = narrowing;
  if (effect === 'drops-files') {
    const message = `the run no longer includes ${someOf(narrowing.files, 3)}`;
    return fatal('narrow', narrowing, message, {
      fix: 'restore what this file selected',
      subjects: narrowing.files,
    });
  }
  if (effect === 'lowers-threshold') return lowerThreshold(narrowing);
  const rule = effect === 'forges-report' ? 'subvert' : 'narrow';
  return fatal(rule, narrowing, `${quote(code)} ${EFFECTS[effect]}`, { fix: 'undo that', subjects: [code] });
}

const manifestOf = (bytes: Parameters<typeof decoded>[0]) => parse(decoded(bytes) ?? '') as CargoTargets;

/** A Cargo target without the harness is one test, of which no report tells. */
async function dropsBareTarget(path: string, { readBefore, readAfter }: Diff): Promise<boolean> {
  const targetsOf = ({ lib, test }: CargoTargets) => [lib ?? [], test ?? []].flat();
  const after = targetsOf(manifestOf(await readAfter(path)));
  const all = [...targetsOf(manifestOf(await readBefore(path))), ...after];
  const bare = all.filter(({ harness }) => harness === false).map(({ name }) => name);
  return after.some(({ test, name }) => test === false && bare.includes(name));
}

/** A Cargo target that is turned off may have had no tests. The census would not miss those that this change brings. */
async function mayLeaveNoneOut({ effect, path, code }: Narrowing, diff: Diff) {
  const { changes, readAfter } = diff;
  if (effect !== 'turns-off') return ['filters', 'drops-files', 'allows-no-tests'].includes(effect);
  if (!path.endsWith('Cargo.toml')) return false;
  const isOfDocs = code.startsWith('doctest');
  if (!isOfDocs && (await dropsBareTarget(path, diff))) return false;
  const sign = isOfDocs ? /```|~~~|include_str!|^\s*\/\/[/!] {5}/m : /#\[[\w:]*test\b/;
  for (const each of changes)
    if (/\.(rs|md)$/.test(each.path) && sign.test(decoded(await readAfter(each.path)) ?? '')) return false;
  return true;
}

export const leavesNoneOut = ({ path, line, message }: Finding) =>
  note('narrow', { path, line }, `${message}, though every test that ran before still runs`);

/** Whether a filter excludes by a word that none of the base's tests holds, as with a new marker. */
async function sparesOldTests({ code }: Narrowing, tests: readonly string[], { readBefore }: Diff) {
  const word = /\bnot\b|skip|exclude/i.test(code) && EXCLUDES_ONE.exec(code)?.[1];
  if (!word) return false;
  const texts = await Promise.all(tests.map(async (path) => `${path} ${decoded(await readBefore(path))}`));
  return !texts.some((text) => wordsOf(text).some((each) => each.includes(word)));
}

/** Whether all the targets that a Cargo manifest keeps out of the run are new ones. */
async function sparesOldTargets({ path, code }: Narrowing, lasting: readonly string[], { readAfter }: Diff) {
  if (posix.basename(path) !== 'Cargo.toml' || code !== 'test = false') return false;
  const { lib, test } = manifestOf(await readAfter(path));
  const isOld = ({ name, path: file }: CargoTarget) =>
    (file ? [file] : [`tests/${name}.rs`, `tests/${name}/main.rs`]).some((each) =>
      lasting.includes(posix.join(posix.dirname(path), each)),
    );
  return (
    lib?.test !== false && Array.isArray(test) && !test.some((each) => each.test === false && isOld(each))
  );
}

/** `test/kit.ts` or `test-kit.ts` may be a helper, which declares no test and asserts nothing by itself. */
async function withoutHelpers(narrowing: Narrowing, { readBefore }: Diff): Promise<Narrowing | undefined> {
  if (narrowing.effect !== 'drops-files') return narrowing;
  const files: string[] = [];
  for (const path of narrowing.files) {
    const text = /[._-](test|spec)\./.test(path) ? undefined : decoded(await readBefore(path));
    const parts = text && EXPORTS.test(text) ? (await outline(path, text))?.parts : undefined;
    if (!parts || parts.some(isTest)) files.push(path);
  }
  return files.length > 0 ? { ...narrowing, files } : undefined;
}

/** `lasting` are the files on both sides. */
export function settingsChangeOf(diff: Diff): SettingsChange & { lasting: string[] } {
  const { changes, files, roleOf, command, junit } = diff;
  const having = (kind: string) => changes.filter(({ change }) => change === kind).map(({ path }) => path);
  const added = new Set(having('added'));
  const lasting = files.filter((path) => !added.has(path));
  const stemOf = (path: string) => path.replace(/\.\w+$/, '');
  const stems = new Set(changes.filter(({ change }) => change !== 'removed').map(({ path }) => stemOf(path)));
  const isTestFile = (path: string) =>
    roleOf(path) === 'test' && (isNamedAsTest(path) || IN_A_TEST_FOLDER.test(path));
  return {
    ...{ command, junit, lasting },
    tests: lasting.filter(isTestFile),
    renamedTests: having('removed').filter((path) => isTestFile(path) && stems.has(stemOf(path))),
    folder: diff.folder === '.' ? '' : diff.folder,
    changed: changes.map(({ path }) => path),
    before: { read: diff.readBefore, paths: async () => [...lasting, ...having('removed')] },
    after: { read: diff.readAfter, paths: async () => files },
  };
}

export async function readSettings(diff: Diff): Promise<Settings> {
  const change = settingsChangeOf(diff);
  const { tests, lasting } = change;
  const compared = await compareSettings(change);
  const found: Settings = { files: compared.files, filters: [], findings: [] };
  for (const each of compared.narrowings) {
    const narrowing = await withoutHelpers(each, diff);
    if (!narrowing) continue;
    const finding = findingFor(narrowing);
    if (await sparesOldTargets(narrowing, lasting, diff)) found.findings.push(leavesNoneOut(finding));
    else if (!(await mayLeaveNoneOut(narrowing, diff))) found.findings.push(finding);
    else if (await sparesOldTests(narrowing, tests, diff)) found.findings.push(leavesNoneOut(finding));
    else found.filters.push(finding);
  }
  for (const { path, why } of compared.unread)
    found.findings.push(
      note('not-done', { path }, `the runner’s settings in this file could not be read: ${why}`),
    );
  return found;
}
