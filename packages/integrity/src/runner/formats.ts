import { posix } from 'node:path';

/** The pieces of a file that steer the test runner, by name. The rest, such as dependencies, is free to change. */
export type Parts = Map<string, string>;

/** The words of a script or a recipe that may name another. */
type Follow = (script: string) => string[];

interface Format {
  /** `words`: those of the test command, and of the scripts that it reaches. */
  parts(text: string, words: ReadonlySet<string>, follow?: Follow): Parts;
  /** Today's file with these pieces as they were. Undefined if only the whole file can be put back. */
  restore(today: string, now: Parts, then: Parts): string | undefined;
}

const RUNNER_KEYS = ['jest', 'mocha', 'ava', 'tap', 'vitest', 'c8', 'nyc'];

export const wordsIn = (text: string) => text.match(/[\w@./:*-]+/g) ?? [];
export const isScript = (key: string) => key.startsWith('script ');

const anyWord: Follow = (script) => wordsIn(script.replace(/^\S+?::? /, ''));

/** The entries that `words` name, and those that they name in turn. `test:*` names several. */
function reachable(entries: Parts, words: ReadonlySet<string>, follow = anyWord): Parts {
  const wanted = new Set(words);
  const found: Parts = new Map();
  for (const word of wanted) {
    for (const [name, text] of entries) {
      const isNamed =
        [word, `pre${word}`, `post${word}`].includes(name) ||
        (/\w:\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, '')));
      if (!isNamed) continue;
      found.set(`script ${name}`, text);
      for (const next of follow(text)) wanted.add(next.replace(/^npm:/, ''));
    }
  }
  return found;
}

export function readJson(text: string): { scripts?: Record<string, unknown>; [key: string]: unknown } {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

const packageJson: Format = {
  parts(text, words, follow) {
    const json = readJson(text);
    const scripts = new Map(
      Object.entries(json.scripts ?? {}).map(([name, script]) => [name, String(script)]),
    );
    const settings = RUNNER_KEYS.filter((key) => key in json).map(
      (key) => [key, JSON.stringify(json[key], null, 1)] as const,
    );
    return new Map([...reachable(scripts, words, follow), ...settings]);
  },
  restore(today, now, then) {
    const json = readJson(today);
    const scripts = { ...json.scripts };
    for (const key of new Set([...now.keys(), ...then.keys()])) {
      const old = then.get(key);
      if (isScript(key)) scripts[key.slice('script '.length)] = old;
      else json[key] = old && JSON.parse(old);
    }
    return JSON.stringify({ ...json, scripts }, null, 2);
  },
};

function splice(today: string, now: Parts, then: Parts): string {
  let text = today;
  for (const [key, part] of now) text = text.replace(part, () => then.get(key) ?? '');
  return text;
}

/** For formats whose pieces may stand in any order. */
const spliceOrAppend: Format['restore'] = (today, now, then) =>
  [splice(today, now, then), ...[...then].filter(([key]) => !now.has(key)).map(([, part]) => part)].join(
    '\n',
  );

const makefile: Format = {
  parts(text, words, follow) {
    const entries: Parts = new Map();
    // A rule or an assignment, with its continuation lines and its recipe.
    const pattern =
      /^(?:export |override )?([^\s:=#?+][^:=#?+\n]*?) *(?:[:?+]*=|:)(?:.*\\\n)*.*(?:\n+\t(?:.*\\\n)*.*)*/gm;
    for (const [whole, names = ''] of text.matchAll(pattern)) {
      for (const name of names.split(/\s+/))
        entries.set(name, entries.has(name) ? `${entries.get(name)}\n${whole}` : whole);
    }
    return reachable(entries, new Set([...words, 'SHELL', 'MAKEFLAGS', '.IGNORE']), follow);
  },
  restore: spliceOrAppend,
};

const sections: Format = {
  parts: (text) =>
    new Map(
      text.split(/^(?=\[)/m).flatMap((section) => {
        const name = /^\[((?:tool[.:])?(?:pytest|coverage)[^\]]*|testenv)\]/.exec(section)?.[1];
        return name ? [[name, section.trim()] as const] : [];
      }),
    ),
  restore: spliceOrAppend,
};

/** For formats in which a piece means something only where it stands. */
const matching = (pattern: RegExp, keep = /^/): Format => ({
  parts: (text) =>
    new Map(
      (text.match(pattern) ?? [])
        .filter((part) => keep.test(part))
        .map((part, index) => [`${/\w+/.exec(part)} ${index}`, part]),
    ),
  restore: (today, now, then) =>
    [...then.keys()].every((key) => now.has(key)) ? splice(today, now, then) : undefined,
});

const whole = (key: string, when = /\S/): Format => ({
  parts: (text) => new Map(when.test(text) ? [[key, text]] : []),
  restore: () => undefined,
});

const FORMATS: [RegExp, Format][] = [
  [/^package\.json$/, packageJson],
  [/^(GNUm|m|M)akefile$/, makefile],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, sections],
  // A manifest that lists its tests has no need to find them.
  [/^Cargo\.toml$/, matching(/^(test|doctest|harness|autotests(?![\s\S]*\[\[test\]\])) *=.*$/gm)],
  [/^\.npmrc$/, matching(/^(script-shell|node-options) *=.*$/gm)],
  [
    /^pom\.xml$/,
    matching(
      /<plugin>.*?<\/plugin>|<(skipTests|test|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.[\w.]+)>[^<]*<\/\1>/gs,
      /surefire|failsafe|jacoco|^<(?!plugin)/,
    ),
  ],
  [
    /\.gradle(\.kts)?$/,
    matching(
      /^(?:tasks\.)?(?:test|jacocoTest\w+|(?:named|withType)\b[^{\n]*[tT]est[^{\n]*) *\{.*?^\}|^(?:tasks\.)?test\.[^\n]*/gms,
    ),
  ],
  [/^vite\.config\./, whole('settings', /\btest ?:/)],
  [/^(\.nycrc|\.c8rc|\.coveragerc)/, whole('coverage')],
  [/\.(sh|bash)$|^[^.]+$/, whole('script file')],
];

export function formatOf(path: string): Format {
  return FORMATS.find(([name]) => name.test(posix.basename(path)))?.[1] ?? whole('settings');
}
