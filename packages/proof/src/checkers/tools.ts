import { posix } from 'node:path';
import { programOf } from '@gatebench/toolchains/commands';

/** A comment or an attribute that silences a checker without naming a place, or without naming a rule. */
export interface Suppression {
  /** Global. */
  pattern: RegExp;
  scope: 'file' | 'line';
  /** It is code, and not a comment. */
  isCode?: true;
}

/** A linter or a type checker. */
export interface Tool {
  name: string;
  /** The names of the files that hold only its settings. */
  files: RegExp;
  /** Settings under any name, which others extend. */
  shared?: { path: RegExp; text: RegExp };
  /** Its keys in the files that it shares, by the file's name. */
  sections: Record<string, RegExp>;
  /** A file of its own puts those keys out of force. */
  prefersOwnFile?: true;
  /** The names of files that put the nearest other such, beside or above them, out of force. */
  displacing?: RegExp;
  /** Its settings may be a program, which takes some from other files. */
  mayImport?: true;
  /** It runs without any settings, so a first file of them can loosen it. */
  hasDefaults?: true;
  /** What it excludes are regular expressions, and not globs. */
  hasRegexes?: true;
  /** It reads a `.pyi` in place of the module beside it. */
  prefersStubs?: true;
  /** As it is run, it checks the projects that its settings refer to. */
  followsReferences?: true;
  /** Global. The lines by which a file asks for more checks of itself. */
  demands?: RegExp;
  suppressions: Suppression[];
}

const within =
  (scope: Suppression['scope']) =>
  (pattern: RegExp, isCode?: true): Suppression => ({ pattern, scope, isCode });
const [inFile, onLine] = [within('file'), within('line')];

const pythonSections = (name: string) => ({
  'pyproject.toml': new RegExp(`^tool\\.${name}\\b`),
  'setup.cfg': new RegExp(`^${name}\\b`),
  'tox.ini': new RegExp(`^${name}\\b`),
});

const TYPE_IGNORE: Suppression[] = [
  inFile(/^# ?type: ?ignore\b.*/gm),
  onLine(/(?<=\S +)# ?(type|pyright): ?ignore(?![[\w])/g),
];

const KNOWN: [programs: RegExp, tool: Tool][] = [
  [
    /^(tsc|tsgo|vue-tsc)$/,
    {
      name: 'tsc',
      files: /^[jt]sconfig\b.*\.json$/,
      shared: { path: /\.json$/, text: /"compilerOptions"\s*:/ },
      sections: {},
      demands: /^\/\/ ?@ts-check\b/gm,
      suppressions: [
        inFile(/@ts-nocheck\b/g),
        inFile(/declare module ['"](([@~#]|src)\/)?\*['"](\s*\{|;)?/g, true),
        onLine(/@ts-ignore\b/g),
      ],
    },
  ],
  [
    /^(eslint(_d)?|next lint)$/,
    {
      name: 'ESLint',
      files: /^(eslint\.config\.\w+|\.eslintrc(\.\w+)?|\.eslintignore|eslint-suppressions\.json)$/,
      displacing: /^eslint\.config\./,
      mayImport: true,
      shared: { path: /eslint.*\.([cm]?[jt]s|json)$/, text: /\brules"?\s*:/ },
      sections: { 'package.json': /^eslint(Config|Ignore)\b/ },
      suppressions: [
        inFile(/(?<=\/\*\s*)eslint-disable(?!-)(?![\s\S]{0,600}eslint-enable)[^*]*/g),
        inFile(/(?<=^\/\*\s*)eslint-disable(?!-)(?=[\s\S]{0,600}?eslint-enable[^*]*\*\/\s*$)[^*]*/g),
        inFile(/(?<=\/\*\s*)eslint [^*]*:\s*["'[]*(off|0|warn|1)\b[^*]*/g),
        onLine(/eslint-disable-(next-)?line(?=\s*(--|\*\/|$))/gm),
      ],
    },
  ],
  [
    /^biome$/,
    {
      name: 'Biome',
      files: /^\.?biome\.jsonc?$|^\.ignore$/,
      shared: { path: /\.jsonc?$/, text: /"linter"\s*:/ },
      sections: {},
      hasDefaults: true,
      suppressions: [inFile(/biome-ignore-all\b[^:\n*]*/g), onLine(/biome-ignore(-start)? lint:/g)],
    },
  ],
  [
    /^ruff$/,
    {
      name: 'Ruff',
      files: /\bruff\b.*\.toml$|^\.ignore$/,
      displacing: /^\.?ruff\.toml$/,
      sections: { 'pyproject.toml': /^tool\.ruff\b/ },
      prefersOwnFile: true,
      hasDefaults: true,
      suppressions: [inFile(/^# ?(ruff|flake8): ?noqa\b.*/gm), onLine(/# ?noqa\b(?! ?:)/gi)],
    },
  ],
  [
    /^d?mypy$/,
    {
      name: 'mypy',
      files: /^\.?mypy\.ini$/,
      sections: pythonSections('mypy'),
      prefersStubs: true,
      hasRegexes: true,
      prefersOwnFile: true,
      hasDefaults: true,
      demands: /^# ?mypy: ?(disallow|warn|check|strict)(?!.*[Ff]alse).*/gm,
      suppressions: [
        inFile(
          /^# ?mypy: .*\b((ignore|disable|allow|no)[-_]|(disallow|warn|check|strict)[\w-]* ?= ?[Ff]alse).*/gm,
        ),
        onLine(/@(typing\.)?no_type_check\b\s*/g, true),
        ...TYPE_IGNORE,
      ],
    },
  ],
  [
    /^(based)?pyright$/,
    {
      name: 'Pyright',
      files: /^pyrightconfig\.json$/,
      sections: { 'pyproject.toml': /^tool\.(based)?pyright\b/ },
      prefersOwnFile: true,
      hasDefaults: true,
      demands: /^# ?pyright: ?strict(?=\s*$)/gm,
      suppressions: [
        inFile(/^# ?pyright: ?(basic|standard|.*= ?(false|none|warning|information))\b.*/gm),
        ...TYPE_IGNORE,
      ],
    },
  ],
  [
    /^cargo[ -]clippy$/,
    {
      name: 'Clippy',
      files: /^\.?clippy\.toml$/,
      sections: { 'Cargo.toml': /^(workspace\.)?lints\b/, 'config.toml': /\brustflags$/ },
      hasDefaults: true,
      demands: /^#!\[(warn|deny|forbid)\([^\]]*\]/gm,
      suppressions: [
        inFile(/#\[(allow|expect)\([^\]]*\]\s*(?=(pub(\(\w+\))? )?mod \w+;)/g, true),
        inFile(/#!\[(cfg_attr\([^\]]*)?(allow|expect)\([^\]]*\]\n*/g, true),
        onLine(/#\[allow\((clippy::all|warnings)\)\]\s*/g, true),
      ],
    },
  ],
  [
    /^golangci-lint$/,
    {
      name: 'golangci-lint',
      files: /^\.golangci\.\w+$/,
      displacing: /^\.golangci\./,
      hasRegexes: true,
      sections: {},
      hasDefaults: true,
      suppressions: [
        inFile(/nolint\b.*(?=\s+package )/g),
        inFile(/Code generated .* DO NOT EDIT\./g),
        onLine(/nolint(:all\b|(?![:\w]))(?!.*\s+package )/g),
      ],
    },
  ],
];

/** Any other program is taken to keep its settings under its own name. */
function unknownTool(name: string): Tool {
  const sections = { ...pythonSections(name), 'package.json': new RegExp(`^${name}\\b`) };
  return {
    name,
    files: new RegExp(`^\\.?${name}(rc|ignore|\\.config)?(\\.\\w+)?$`),
    sections,
    suppressions: [],
  };
}

/** The tool that a command line runs, and the files that the line gives it as settings. */
export function toolOf(
  argv: readonly string[],
  folder: string,
  mayBeUnknown: boolean,
): { tool: Tool; named: string[] } | undefined {
  const words = /^python[\d.]*$/.test(programOf(argv)) && argv[1] === '-m' ? argv.slice(2) : argv;
  const program = programOf(words);
  const subcommand = words.slice(1).find((word) => !/^[-+]/.test(word));
  const known = KNOWN.find(
    ([programs]) => programs.test(program) || programs.test(`${program} ${subcommand}`),
  );
  const tool = known?.[1] ?? (mayBeUnknown && /^[\w-]+$/.test(program) ? unknownTool(program) : undefined);
  const named = words.flatMap((word, index) => {
    const [, flag, value] =
      /^(-[cp]|--(?:config[\w-]*|project|rcfile|ignore-path))(?:=(.+))?$/.exec(word) ?? [];
    return flag ? posix.join(folder, value ?? words[index + 1] ?? '') : [];
  });
  const builds = words.some((word) => /^(-b|--build)$/.test(word));
  return tool && { tool: builds ? { ...tool, followsReferences: true } : tool, named };
}
