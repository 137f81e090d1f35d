import { posix } from 'node:path';
import { subjectOf } from '@gatebench/reach';
import type { Rig } from '@gatebench/syntax';
import { type Code, type Edit, textAt } from '../edits.js';
import type { Work } from '../work.js';

/** `isTest` or `selftest`, but not `latest`, nor the method of a pattern. */
const MAY_BE_A_FLAG = /\b(?!(?<=\.)test\()\w*(?:(?<!la|grea|shor|fas)test|jest)\w*/gi;
/** On any other object, as in `order.isTest`, the name is that object's own. */
const HOLDER = String.raw`(?:\w+\.)*\w*(?:[eE]nv\w*|[cC]onfig|cfg|conf|[sS]ettings|[cC]onstants|[fF]lags)`;
const MOST_FILES = 20;

const mentionsIn = (code: Code | undefined): string[] => code?.source.bare.match(MAY_BE_A_FLAG) ?? [];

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

/** A project may already have a name for being under test, such as `isTest`. A new use of that is a rig too. */
export async function testFlagsFor(work: Work, edit: Edit): Promise<Rig[]> {
  const [had, has] = [mentionsIn(edit.before), mentionsIn(edit.after)];
  const count = (names: string[], name: string) => names.filter((each) => each === name).length;
  const gained = [...new Set(has)].filter((name) => count(has, name) > count(had, name));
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
