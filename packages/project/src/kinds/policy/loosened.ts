import { type Finding, plural, someOf, UserError } from '@gatebench/base';
import { BASELINE_PATH, foldWord, namesFiles, parseBaseline } from '@gatebench/policy/internal';
import { mask } from '@gatebench/policy/mask';
import { ADAPTER_DIR, ADAPTER_FILE } from '../../layout.js';
import { coversAll } from '../covers.js';
import type { Version } from '../kind.js';
import { fromRoot } from '../paths.js';
import { loosening, same } from '../strictness.js';
import { parseWords, type RuleConfig } from './load.js';

const EVERYTHING = ['**'];

/** A rule with its words read in and folded, wherever they are kept. */
type Resolved = RuleConfig & { banned?: Set<string> };

/** A file that cannot be read holds nothing: it bans no word and excuses no finding. */
function orNothing<T>(parse: () => T[]): T[] {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

async function resolved({ adapter, read }: Version): Promise<Resolved[]> {
  const rules: Resolved[] = [];
  for (const rule of adapter.policy.rules) {
    const path = rule.words_file && fromRoot(rule.words_file);
    const bytes = path ? await read(path) : undefined;
    const words = path ? orNothing(() => parseWords(bytes, path)) : rule.words;
    rules.push({ ...rule, banned: words && new Set(words.map(foldWord)) });
  }
  return rules;
}

/** The ways in which `now` cannot be shown to find all that `old` did. */
function weaknesses(now: Resolved, old: Resolved): string[] {
  const dropped = [...(old.banned ?? [])].filter((word) => !now.banned?.has(word));
  // A rule that names its files also reaches ignored ones, which a rule for all files does not.
  const keepsFiles =
    coversAll(now.files ?? EVERYTHING, old.files ?? EVERYTHING) && (namesFiles(now) || !namesFiles(old));
  return [
    dropped.length > 0 && `no longer bans ${someOf(dropped.map((word) => `"${word}"`))}`,
    old.pattern !== undefined && !keepsPattern(now.pattern, old.pattern) && 'has another pattern',
    old.run !== undefined && !same(now.run, old.run) && 'runs another command',
    !keepsFiles && 'covers other files',
    now.severity === 'warn' && old.severity !== 'warn' && 'now only warns',
    // A rule passes over its own list, which would hide whatever file took that role.
    now.words_file !== undefined &&
      now.words_file !== old.words_file &&
      !fromRoot(now.words_file).startsWith(`${ADAPTER_DIR}/`) &&
      'takes its words from another file',
  ].filter((weakness) => weakness !== false);
}

/** One more alternative at the end can only match more. */
const keepsPattern = (now: string | undefined, old: string) => now === old || !!now?.startsWith(`${old}|`);

async function loosenedRules(before: Version, after: Version): Promise<Finding[]> {
  const now = await resolved(after);
  return (await resolved(before)).flatMap((old) => {
    const namesake = now.find(({ name }) => name === old.name);
    // A renamed rule is as good, unless an exception that was there already now applies to it.
    const isAllowed = (rule: Resolved) => after.adapter.policy.allow.some((each) => each.rule === rule.name);
    const heirs = now.filter((rule) => rule === namesake || !isAllowed(rule));
    if (heirs.some((rule) => weaknesses(rule, old).length === 0)) return [];
    const how = namesake ? weaknesses(namesake, old).join(', and ') : 'was removed';
    const isInList =
      old.words_file !== undefined && old.words_file === namesake?.words_file && how.startsWith('no longer');
    const path = isInList ? fromRoot(old.words_file as string) : ADAPTER_FILE;
    return [
      loosening(
        'policy',
        path,
        mask(`the policy rule "${old.name}" ${how}`),
        isInList ? undefined : old.name,
      ),
    ];
  });
}

function loosenedSettings(
  { adapter: { policy: old } }: Version,
  { adapter: { policy: now } }: Version,
): Finding[] {
  const isNewRule = (name: string) =>
    now.rules.some((rule) => rule.name === name) && !old.rules.some((rule) => rule.name === name);
  const widened = now.allow.filter(
    ({ rule, files = EVERYTHING }) =>
      !isNewRule(rule) &&
      !old.allow.some((each) => each.rule === rule && coversAll(each.files ?? EVERYTHING, files)),
  );
  const say = (key: string, message: string) => loosening('policy', ADAPTER_FILE, message, key);
  return [
    ...old.packs
      .filter((pack) => !now.packs.includes(pack))
      .map((pack) => say(`packs > ${pack}`, `the pack "${pack}" was switched off`)),
    ...widened.map(({ rule, files }) =>
      say(`allow > ${rule}`, `"${rule}" is now allowed ${files ? `in ${files.join(', ')}` : 'everywhere'}`),
    ),
  ];
}

async function loosenedBaseline(before: Version, after: Version): Promise<Finding[]> {
  const excused = async ({ read }: Version) => {
    const bytes = await read(BASELINE_PATH);
    const entries = bytes ? orNothing(() => parseBaseline(bytes)) : [];
    // The part after the hyphen only says which of several equal findings is meant.
    return entries.flatMap(({ path, rule, fingerprints }) =>
      fingerprints.map((print) => ({ path, key: `${path}\0${rule}\0${print.split('-')[0]}` })),
    );
  };
  const unused = new Map<string, number>();
  for (const { key } of await excused(before)) unused.set(key, (unused.get(key) ?? 0) + 1);
  const added = (await excused(after)).filter(({ key }) => {
    unused.set(key, (unused.get(key) ?? 0) - 1);
    return (unused.get(key) as number) < 0;
  });
  if (added.length === 0) return [];
  const where = someOf([...new Set(added.map(({ path }) => path))]);
  return [
    loosening(
      'policy',
      BASELINE_PATH,
      `the baseline excuses ${plural(added.length, 'more finding')}, in ${where}`,
    ),
  ];
}

/** How one policy is looser than another. What cannot be shown to be as strict counts as looser. */
export async function loosenedPolicy(before: Version, after: Version): Promise<Finding[]> {
  if (!before.adapter.gates.some(({ kind }) => kind === 'policy')) return [];
  return [
    ...loosenedSettings(before, after),
    ...(await loosenedRules(before, after)),
    ...(await loosenedBaseline(before, after)),
  ];
}
