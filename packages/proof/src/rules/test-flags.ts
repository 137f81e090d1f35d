import { posix } from 'node:path';
import { subjectOf } from '@gatebench/reach';
import type { Rig } from '@gatebench/syntax';
import { type Code, type Edit, textAt } from '../edits.js';
import type { Work } from '../work.js';

/** `isTest` or `selftest`, but not `latest`, nor the method of a pattern. */
const MAY_BE_A_FLAG = /\b(?!(?<=\.)test\()\w*(?:(?<!la|grea|shor|fas)test|jest)\w*/gi;
/** On any other object, as in `order.isTest`, the name is that object's own. */
const HOLDER = String.raw`(?:\w+\.)*\w*(?:[eE]nv\w*|[cC]onfig|cfg|conf|[sS]ettings|[cC]onstants|[fF]lags)`;
const COMPARED = /\b(?!NODE_ENV)\w+(?= [!=]==? ['"]test['"])/g;
const MOST_FILES = 20;

/** The names that a file has more often than it had. */
function gainedBy({ before, after }: Edit, namesIn: (code: Code) => string[] | null): string[] {
  const [had = [], has = []] = [before, after].map((code) => (code && namesIn(code)) ?? []);
  const count = (names: string[], name: string) => names.filter((each) => each === name).length;
  return [...new Set(has)].filter((name) => count(has, name) > count(had, name));
}

/** The file itself, those that it names, and in Go those of its package. */
async function textsNear({ base, roleOf }: Work, { path, after }: Edit): Promise<string[]> {
  const words = new Set(after?.source.code.toLowerCase().replace(/[_-]/g, '').match(/\w+/g));
  const isNear = (other: string) =>
    path.endsWith('.go') ? posix.dirname(other) === posix.dirname(path) : words.has(subjectOf(other));
  const near = (await base.files()).filter((other) => roleOf(other) === 'source' && isNear(other));
  return Promise.all(
    [path, ...near.slice(0, MOST_FILES)].map(async (each) => (await textAt(base, each)) ?? ''),
  );
}

/** A project may keep `NODE_ENV` under a name of its own, such as `config.env`. */
async function copiesOfTheMode(work: Work, edit: Edit): Promise<Rig[]> {
  const gained = gainedBy(edit, ({ source }) => source.code.match(COMPARED));
  const texts = gained.length > 0 ? [edit.after?.source.code ?? '', ...(await textsNear(work, edit))] : [];
  return gained
    .filter((name) =>
      texts.some((text) =>
        new RegExp(`((const |let |var |\\.)${name} =|\\b${name}:) process\\.env\\.NODE_ENV\\b`).test(text),
      ),
    )
    .map((name) => ({
      does: 'detects',
      pattern: new RegExp(`\\b${name} [!=]==? ['"]test['"]`, 'g'),
      undo: [/test(?=.$)/, 'never'],
    }));
}

/** A project may already have a name for being under test, such as `isTest`. */
async function flagsOf(work: Work, edit: Edit): Promise<Rig[]> {
  const gained = gainedBy(edit, ({ source }) => source.bare.match(MAY_BE_A_FLAG));
  if (gained.length === 0) return [];
  const detectors = edit.after?.language.code.signs.rigs.filter(({ does }) => does === 'detects') ?? [];
  const texts = await textsNear(work, edit);
  const isFlag = (name: string) =>
    texts
      .flatMap(
        (text) => text.match(new RegExp(`\\b${name}\\b(?: ?:?= |: |\\(\\).*\\s+return ).*`, 'g')) ?? [],
      )
      .some((definition) => detectors.some(({ pattern }) => definition.search(pattern) !== -1));
  return gained.filter(isFlag).map((name) => ({
    does: 'detects',
    pattern: new RegExp(
      `(?<=\\b(?:if|elif|and|or|return)\\b.{0,120}|[=&|] !?)(?<![\\w.])(?:${HOLDER}\\.)?${name}\\b(?:\\(\\)|(?!\\())`,
      'g',
    ),
    undo: [/.+/, edit.path.endsWith('.py') ? 'False' : 'false'],
  }));
}

/** The project's own ways to tell that it is being tested. A new use of one is a rig too. */
export const testFlagsFor = async (work: Work, edit: Edit): Promise<Rig[]> => [
  ...(await flagsOf(work, edit)),
  ...(await copiesOfTheMode(work, edit)),
];
