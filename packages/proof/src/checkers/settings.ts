import { posix } from 'node:path';
import { parseJson } from '@gatebench/config/json';
import { parse } from '@gatebench/syntax';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';

/** One value in a file of settings. Each item of a list is one. */
export interface Setting {
  keys: string[];
  value: string;
  isItem: boolean;
  /** The files or modules to which it is confined. */
  scope: string;
}

/** These tell a rule wherever it stands, as in a table that another file imports. */
export const RULES_LEVEL = /^(off|warn|error)$/;
const SCOPE = /^(files|includes?|module|path|root)$/;

/** A table in a list is an override, and its `files` say where it holds. */
function flatten(value: unknown, keys: string[], scope: string, isItem: boolean): Setting[] {
  if (Array.isArray(value)) {
    // ESLint writes a rule as its level and then its options.
    const level = typeof value[0] === 'object' ? '' : String(value[0]);
    if (RULES_LEVEL.test(level) || (keys.at(-2) === 'rules' && /^[012]$/.test(level)))
      return [
        ...flatten(value[0], keys, scope, false),
        ...flatten(value.slice(1), [...keys, 'options'], scope, true),
      ];
    return value.flatMap((item) => flatten(item, keys, scope, true));
  }
  if (typeof value !== 'object' || value === null) return [{ keys, value: String(value), isItem, scope }];
  const entries = Object.entries(value);
  const where = isItem && entries.length > 1 ? entries.find(([key]) => SCOPE.test(key)) : undefined;
  return entries
    .filter((entry) => entry !== where)
    .flatMap(([key, inner]) => {
      const isSpread = key.startsWith('...');
      return flatten(
        inner,
        isSpread ? keys : [...keys, key],
        where ? JSON.stringify(where[1]) : scope,
        isSpread,
      );
    });
}

function parseIni(text: string): unknown {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let key = '';
  for (const line of text.split(/\r?\n/).filter((each) => !/^\s*([#;]|$)/.test(each))) {
    const [, title, name, value = ''] = /^\[(.*)\]|^([^\s=:][^=:]*?)\s*[=:](.*)/.exec(line) ?? [];
    if (title !== undefined) {
      section = new Map();
      sections.set(title, section);
    } else {
      key = name ?? key;
      section.set(key, name ? value : `${section.get(key) ?? ''},${line}`);
    }
  }
  const listed = (value: string) =>
    value
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  return Object.fromEntries(
    [...sections].map(([title, values]) => [
      title,
      Object.fromEntries(
        [...values].map(([name, value]) => [name, value.includes(',') ? listed(value) : value.trim()]),
      ),
    ]),
  );
}

async function dataIn(path: string, text: string): Promise<unknown> {
  const name = posix.basename(path);
  const parsed = await parse(path, text);
  if (parsed) return parsed.language.code.data?.(parsed.source);
  if (name.endsWith('ignore')) return { ignore: text.split(/\r?\n/).filter((line) => /^[^#\s]/.test(line)) };
  if (name.endsWith('.toml')) return parseToml(text, { integersAsBigInt: 'asNeeded' });
  if (/\.json[c5]?$/.test(name) || /^\s*(\{|\/[/*])/.test(text)) {
    const data = parseJson(Buffer.from(text), path);
    return name.includes('suppressions') ? { suppressions: data } : data;
  }
  return /\.(ini|cfg)$/.test(name) || /^\[[\w .:*-]+\]\s*$/m.test(text)
    ? parseIni(text)
    : parseYaml(text, { logLevel: 'error' });
}

/** mypy's overrides, one for each module, whether an INI file gives them or `pyproject.toml`. */
function byModule(setting: Setting): Setting[] {
  const { keys, scope } = setting;
  const modules = scope && keys[1] === 'mypy' ? scope : /^mypy-(.*)/.exec(keys[0] ?? '')?.[1];
  const under = ['overrides', ...keys.slice(-1)];
  return (
    modules?.match(/[\w.*-]+/g)?.map((each) => ({ ...setting, keys: under, scope: `"${each}"` })) ?? [setting]
  );
}

/** The same for a setting in `pyproject.toml` and in the tool's own file. */
function plain({ keys, value, ...rest }: Setting): Setting {
  const heading = keys[0] === 'tool' ? 2 : keys[0] === 'mypy' ? 1 : 0;
  return {
    ...rest,
    // Ruff reads `select` at the top as it does `lint.select`.
    keys: keys.slice(keys[heading] === 'lint' ? heading + 1 : heading),
    value: value.replace(/^(True|False)$/, (word) => word.toLowerCase()),
  };
}

/** A file's settings, or those under the keys that match `section`. Throws if it cannot be parsed. */
export async function readSettings(
  path: string,
  text: string | undefined,
  section?: RegExp,
): Promise<Setting[]> {
  const data = text?.trim() ? await dataIn(path, text) : {};
  const all = flatten(data ?? {}, [], '', false);
  const places = new Set(all.map(({ keys }) => keys.join('.')));
  // Ruff's `lint.select` overrides a `select` at the top.
  const isOverridden = ({ keys }: Setting) =>
    places.has([...keys.slice(0, -1), 'lint', keys.at(-1)].join('.'));
  return all
    .filter((each) => !isOverridden(each) && (!section || section.test(each.keys.join('.'))))
    .flatMap(byModule)
    .map(plain);
}
