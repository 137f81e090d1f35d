import { join } from 'node:path';
import { type Base, type Change, decodeText, readIfPresent } from '@gatebench/base';
import { readJson } from '../runner/formats.js';

type Requirements = (text: string) => string[];

const ofPackage: Requirements = (text) => {
  const { dependencies, devDependencies } = readJson(text);
  return Object.entries({ ...Object(dependencies), ...Object(devDependencies) }).map(String);
};

const matching =
  (pattern: RegExp): Requirements =>
  (text) =>
    text.match(pattern) ?? [];

/** Go, Cargo and Maven fetch whatever a copy asks for. These are installed once, for today's list. */
const LISTS: [RegExp, Requirements][] = [
  [/(^|\/)package\.json$/, ofPackage],
  [/(^|\/)requirements[^/]*(\/[^/]+)?\.txt$/, matching(/^\w[^\s#]*/gm)],
  [
    /(^|\/)(pyproject\.toml|setup\.py)$/,
    matching(/(?<=["'])\w[\w.[\]-]* ?[<>=~]=?[^"'\n]+|^[\w-]+ = "[\^~].*/gm),
  ],
  [/(^|\/)vendor\/modules\.txt$/, matching(/^# .*/gm)],
];

/** The first list of dependencies that lost one, or asks for another version of it. Adding one breaks no old test. */
export async function replacedDependencies(root: string, base: Base, changes: readonly Change[]) {
  for (const { path, change } of changes) {
    const requirements = LISTS.find(([name]) => name.test(path))?.[1];
    if (!requirements || change !== 'edited') continue;
    const [before = [], after = []] = [await base.read(path), readIfPresent(join(root, path))].map(
      (bytes) => bytes && requirements(decodeText(bytes)),
    );
    if (before.some((each) => !after.includes(each))) return path;
  }
  return undefined;
}
