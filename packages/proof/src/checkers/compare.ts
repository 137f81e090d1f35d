import { groupBy } from '@gatebench/base';
import { respelt } from './respelt.js';
import { RULES_LEVEL, type Setting } from './settings.js';

/** How one setting changed. `lowered` is looser only if the gate fails without it, as a new warning that was a preset's error. */
export interface Difference {
  direction: 'looser' | 'lowered' | 'tighter' | 'other';
  /** For a sentence. */
  text: string;
  /** The rule or the path that a checker would name if it were not so. */
  subject: string;
  /** Honest work does the same, as when the tool itself advises it for a new dependency. */
  atMost?: 'question' | 'note';
  /** It turns off a rule of which the settings said nothing, and which a preset must have brought. */
  isOfUnsetRule?: boolean;
  /** As it is now, or as it was if it is gone. */
  setting?: Setting;
}

/** From the most lenient up. */
const LEVELS = [
  /^(off|none|allow|false|skip|null|0)$/i,
  /^(info(rmation)?|hint|basic|silent|fast|warn(ing)?|1)$/i,
  /^(error|on|deny|true|standard|normal|2)$/i,
  /^(forbid|strict)$/i,
  /^all$/i,
];
const DEMANDS =
  /^(strict|alwaysStrict|no(?!Emit$|Check|Lib|Resolve|Error)[A-Z]|no_implicit|checkJs|exactOptional|useUnknown|forceConsistent|disallow_|warn_|check_untyped|extra_checks|report[A-Z]|typeCheckingMode|follow_imports$|recommended$|enabled$|enable-all$|default$|tests$|workspace$|issues-exit-code$)/;
const RELAXES =
  /(?<!dis)allow(?!Js$|ImportingTs|Synthetic|ArbitraryExt)|ignore|exclu|disable|skip|suppress|^(noCheck|fix-only)$|implicit_(optional|reexport)|^new(-from.*)?$/i;
const DEMANDING_LIST =
  /^((extend-)?select|enable(_error_code)?|includes?|files|packages|modules|references|extends|presets?|strict)$/;
/** Options that leave a rule on, and take something out of it. */
const LENIENT = /^(none|smart)$/;
const OF_PRESETS = /^(stylistic|prettier|ts|typescript|typeChecked|react|vue|jsx|unicorn|imports)$/;
const PRESETS = [/recommended/i, /strict/i, /\ball\b|strictest/i];
const RULES = /^(rules|lints)$/;
const LIMIT = /(^|[-_])(max|threshold|length|complexity)|Width$|^max/i;

function levelOf(value = ''): number | undefined {
  const level = LEVELS.findIndex((words) => words.test(value));
  return level === -1 ? undefined : level;
}

/** A call in a program, such as `defineConfig()`, is no key of the tool's. */
const keysOf = ({ keys }: Setting) => keys.filter((key) => !key.endsWith('()') || RELAXES.test(key));
const nameOf = (setting: Setting) =>
  keysOf(setting)
    .filter((key) => key !== 'level')
    .at(-1) ?? '';

/** The rule of which it is an option. */
const ruleOf = ({ keys }: Setting) => keys[keys.indexOf('options') - 1];

/** How strict a preset is, by its name. */
const rankOf = ({ value }: Setting) => PRESETS.findLastIndex((word) => word.test(value));

function senseOf(setting: Setting): 'demands' | 'relaxes' | 'level' | 'limit' | undefined {
  const keys = keysOf(setting);
  const name = nameOf(setting);
  const isRule =
    (keys.some((key) => RULES.test(key)) || RULES_LEVEL.test(setting.value)) &&
    !keys.some((key) => /^(options|exclusions)$/.test(key));
  // A preset's switch takes rules away, or brings them: `preset({ noStyle: true, typescript: false })`.
  const isOfPreset = !!setting.keys.at(-2)?.endsWith('()') && /^(true|false)$/.test(setting.value);
  if (isOfPreset && /^no[A-Z]/.test(name)) return 'relaxes';
  if (isOfPreset && OF_PRESETS.test(name)) return 'level';
  if (!setting.isItem && levelOf(setting.value) !== undefined && (isRule || DEMANDS.test(name)))
    return 'level';
  if (keys.includes('options') && LENIENT.test(setting.value)) return 'relaxes';
  if (name === 'rustflags')
    return /(^| )(-A|--allow|--cap-lints)/.test(setting.value) ? 'relaxes' : undefined;
  // The names of rules and of files are the user's own, and say nothing of the direction.
  const own = keys.filter((key, index) => !RULES.test(keys[index - 1] ?? '') && !/[./*]/.test(key));
  if (own.some((key) => RELAXES.test(key) && !key.startsWith('exclude-use'))) return 'relaxes';
  if (DEMANDING_LIST.test(name) || keys.includes('references')) return 'demands';
  if (setting.isItem && (name === '' || name === 'rules')) return 'demands';
  return /^\d+$/.test(setting.value) && (LIMIT.test(name) || LIMIT.test(keys.at(-2) ?? ''))
    ? 'limit'
    : undefined;
}

function ofValue(old: Setting | undefined, now: Setting | undefined): Difference['direction'] {
  const sense = senseOf((now ?? old) as Setting);
  const [was, is] = [levelOf(old?.value), levelOf(now?.value)];
  if (sense === 'level' && was === undefined) return is === 0 ? 'looser' : is === 1 ? 'lowered' : 'tighter';
  if (sense === 'level') return (is ?? 0) < (was ?? 0) ? 'looser' : 'tighter';
  if (sense === 'limit')
    return old && now ? (Number(now.value) > Number(old.value) ? 'looser' : 'tighter') : 'lowered';
  if (sense === 'relaxes')
    return now && (is !== 0 || LENIENT.test(now.value)) && !now.value.startsWith('!') ? 'looser' : 'tighter';
  if (sense !== 'demands') return 'other';
  if (old && now) return rankOf(now) < rankOf(old) ? 'looser' : 'other';
  if ((now ?? old)?.value.startsWith('!')) return now ? 'looser' : 'tighter';
  return old ? 'looser' : 'tighter';
}

function differenceOf(old: Setting | undefined, now: Setting | undefined): Difference {
  const setting = (now ?? old) as Setting;
  const name = nameOf(setting);
  const where = setting.scope ? ` for ${setting.scope}` : '';
  const direction = ofValue(old, now);
  const rule = ruleOf(setting);
  if (rule) {
    const option = name === 'options' ? setting.value : `${name}: ${setting.value}`;
    const text = `\`${rule}\`${where} ${now ? 'is given' : 'loses'} the option \`${option}\``;
    return { direction, setting, subject: rule, text };
  }
  if (!setting.isItem)
    return {
      direction,
      setting,
      subject: name,
      isOfUnsetRule: !old && setting.keys.some((key) => RULES.test(key)),
      atMost: name === 'ignore_missing_imports' && setting.keys.length > 1 ? 'question' : undefined,
      text: `\`${name}\`${where} is ${now ? `set to ${now.value}` : 'no longer set'}`,
    };
  const [outer, inner] = keysOf(setting).slice(-2);
  const list =
    inner && /[./*]/.test(inner) ? `\`${outer}\` for ${inner}` : name ? `\`${name}\`` : 'the settings';
  const text = `\`${setting.value}\` is ${now ? 'added to' : 'taken from'} ${list}${where}`;
  const isOfUnsetRule = !old && /^(extend-)?ignore$/.test(name) && /^[A-Z]+\d{3,}$/.test(setting.value);
  return { direction, setting, text, isOfUnsetRule, subject: setting.value.replace(/^[!*./]+|\/?\*.*/g, '') };
}

/** Ruff's `E` and `ALL` select all that `E4` does, and a stricter preset all that a milder one does. A limit replaces a limit. */
function covers(now: Setting, old: Setting): boolean {
  if (senseOf(old) !== 'demands') return senseOf(old) === 'limit';
  if (/^[A-Z]+\d*$/.test(old.value)) return now.value === 'ALL' || old.value.startsWith(now.value);
  return /^(extends|presets|rules|)$/.test(nameOf(old)) && rankOf(now) >= rankOf(old);
}

function ofList(old: readonly Setting[], now: readonly Setting[]): Difference[] {
  const has = (list: readonly Setting[], { value }: Setting) => list.some((each) => each.value === value);
  const [gone, come] = [old.filter((each) => !has(now, each)), now.filter((each) => !has(old, each))];
  const differences = [
    ...gone
      .filter((each) => !come.some((other) => covers(other, each)))
      .map((each) => differenceOf(each, undefined)),
    ...come.map((each) => differenceOf(undefined, each)),
  ];
  const [first] = come;
  const isPathList = !!first && /^(includes?|files|packages|modules)$/.test(nameOf(first));
  // A first such list narrows what was checked by default. A path that takes another's place may only have been renamed.
  if ((isPathList || (first && nameOf(first) === 'select')) && old.length === 0)
    return differences.map((each) =>
      each.direction === 'looser'
        ? each
        : { ...each, direction: 'lowered', text: `\`${nameOf(first)}\` is confined to what it now lists` },
    );
  const isSwap =
    gone.length > 0 &&
    come.some(({ value }) => isPathList || /[./]/.test(value)) &&
    nameOf(gone[0] as Setting) !== '';
  return isSwap ? [...differences, { direction: 'other', text: '', subject: '' }] : differences;
}

/** It takes back only a part of what the same change brings: an option of a new rule, or a rule of a new family. */
function tempers({ keys, value }: Setting, gained: readonly Setting[], before: readonly Setting[]): boolean {
  const rule = keys.includes('options') && keys.slice(0, keys.indexOf('options')).join();
  const selects = (each: Setting) =>
    nameOf(each).endsWith('select') && ['ALL', value.replace(/\d+$/, '')].includes(each.value);
  // Ruff has these two families by default.
  const isNewFamily = !/^[EF]\d/.test(value) && gained.some(selects) && !before.some(selects);
  return rule ? gained.some((each) => each.keys.join() === rule) : isNewFamily;
}

const placeOf = (setting: Setting) => JSON.stringify([keysOf(setting), setting.scope]);
const holds = (list: readonly Setting[], setting: Setting) =>
  list.some((each) => each.value === setting.value && placeOf(each) === placeOf(setting));

function differencesOf(before: readonly Setting[], after: readonly Setting[]): Difference[] {
  const [old, now] = [groupBy(before, placeOf), groupBy(after, placeOf)];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((place) => {
    const [was = [], is = []] = [old.get(place), now.get(place)];
    if ([...was, ...is].some(({ isItem }) => isItem)) {
      const asItems = (list: Setting[]) => list.map((each) => ({ ...each, isItem: true }));
      return ofList(asItems(was), asItems(is));
    }
    // Of several values for one key, the last holds.
    return was.at(-1)?.value === is.at(-1)?.value ? [] : differenceOf(was.at(-1), is.at(-1));
  });
}

/** `beside` are the settings of the change's other files, to which those of a file that extends one may have moved. */
export function compareSettings(
  before: readonly Setting[],
  after: readonly Setting[],
  beside: readonly Setting[],
) {
  const gained = after.filter((each) => !holds(before, each));
  const inherits = after.some((each) => /^extends?$/.test(nameOf(each)));
  const isOffset = (setting: Setting) =>
    holds(gained, setting) ? tempers(setting, gained, before) : inherits && holds(beside, setting);
  return differencesOf(respelt(before, after), after).map(
    (each): Difference =>
      each.direction === 'looser' && each.setting && isOffset(each.setting)
        ? { ...each, direction: 'lowered' }
        : each,
  );
}
