import { isCode } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import { quote } from '../findings.js';
import type { Suspect, Tree } from './suspect.js';
import type { Tool } from './tools.js';

/** A file whose own lines ask other checks of a tool than they did. */
export interface Redemanded {
  path: string;
  text: string;
  /** The earlier lines that asked for something which no line now does. */
  dropped: string[];
  /** Those may ask for nothing that is lost: it has other such lines now, or is checked anyway. */
  mayBeIdle: boolean;
  /** It still asks for all that, though not of its tests. */
  sparesTests: boolean;
  /** A version of the file, with the earlier such lines in place of its own. */
  asBefore(text: string): string;
}

const OUTSIDE_TESTS = /(?<=^#!\[cfg_attr\(\s*not\(test\),\s*)(warn|deny|forbid)\([^\]]*/gm;
const SHEBANG = /^#!\/.*\n/;

/** An error does all that a warning does. */
const askedBy = (mark: string) => {
  const [level = '', ...rules] =
    mark.replace(/(?!^)\/\/.*|\breason ?=[\s\S]*/g, '').match(/[\w@/-]+(::\w+)?/g) ?? [];
  const levels = /^(deny|forbid)$/.test(level) ? ['deny', 'warn'] : [level];
  return levels.flatMap((each) => (rules.length > 0 ? rules.map((rule) => `${each} ${rule}`) : each));
};

/** The edited files that demand more or less of a tool, as by `#![deny(…)]` or `# pyright: strict`. */
export async function redemandedIn({ root, base, changes }: Tree, { demands }: Tool): Promise<Redemanded[]> {
  if (!demands) return [];
  const found: Redemanded[] = [];
  for (const { path } of changes.filter((each) => each.change === 'edited' && isCode(each.path))) {
    const text = readText(root, path) ?? '';
    const had = [...((await textAt(base, path))?.match(demands) ?? [])];
    const has = [...(text.match(demands) ?? [])];
    if (had.join() === has.join()) continue;
    const [wasAsked, asked] = [had.flatMap(askedBy), new Set(has.flatMap(askedBy))];
    const mostly = new Set([...asked, ...(text.match(OUTSIDE_TESTS) ?? []).flatMap(askedBy)]);
    const lines = had.map((mark) => `${mark}\n`).join('');
    found.push({
      path,
      text,
      dropped: had.filter((mark) => askedBy(mark).some((each) => !asked.has(each))),
      mayBeIdle: [...asked].some((each) => !wasAsked.includes(each)) || /\.[cm]?tsx?$/.test(path),
      sparesTests: wasAsked.every((each) => mostly.has(each)),
      asBefore(version) {
        const [start = ''] = SHEBANG.exec(version) ?? [];
        return start + lines + version.slice(start.length).replace(demands, '');
      },
    });
  }
  return found;
}

/** `mayHaveMoved`: the tool's settings changed too, and may now ask the same. */
export function demandSuspects(files: readonly Redemanded[], tool: Tool, mayHaveMoved: boolean): Suspect[] {
  const mayBeElsewhere = mayHaveMoved || files.length > 1;
  return files
    .filter(({ dropped }) => dropped.length > 0)
    .map(({ path, text, dropped, mayBeIdle, sparesTests, asBefore }) => ({
      tool,
      path,
      loosenings: dropped.map((mark) => ({
        direction: mayBeIdle || mayBeElsewhere ? 'lowered' : 'looser',
        subject: path,
        text: `${quote(mark)} is cut or gone`,
      })),
      undone: asBefore(text),
      ifRed: sparesTests ? 'question' : 'fatal',
    }));
}
