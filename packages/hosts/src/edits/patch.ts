import { resolve } from 'node:path';
import type { Action, FileWrite, ReadText } from '../events.js';
import { somewhere } from './change.js';
import { findLines, replaceLines } from './lines.js';

interface Section {
  verb: string;
  path: string;
  moveTo?: string;
  body: string[];
}

interface Hunk {
  /** A line, such as a function's heading, after which the hunk lies. */
  anchor: string;
  old: string[];
  /** A number stands for that line of `old`, which stays as the file has it. */
  result: (string | number)[];
  atEnd: boolean;
}

/** A call to `apply_patch`, whose format can add, update, move and delete many files at once. */
export function patchAction(cwd: string, patch: string): Action {
  const sections = parseSections(cwd, patch);
  if (sections.length === 0) return { kind: 'other' };
  const paths = sections.flatMap(({ path, moveTo }) => (moveTo ? [path, moveTo] : [path]));
  return { kind: 'write', paths: [...new Set(paths)], preview: (read) => preview(sections, read) };
}

function parseSections(cwd: string, patch: string): Section[] {
  const sections: Section[] = [];
  for (const line of patch.trim().split(/\r?\n/)) {
    const section = sections.at(-1);
    // Among an update's lines, a leading space marks the file's own text.
    const bare = section?.verb === 'Update File' ? line.trimEnd() : line.trim();
    if (bare === '*** End Patch') break;
    const [, verb, name] = /^\*\*\* ((?:Add|Update|Delete) File|Move to): (.+)$/.exec(bare) ?? [];
    if (!verb || !name) section?.body.push(line);
    else if (verb !== 'Move to') sections.push({ verb, path: resolve(cwd, name), body: [] });
    else if (section) section.moveTo = resolve(cwd, name);
  }
  return sections;
}

function preview(sections: readonly Section[], read: ReadText): FileWrite[] {
  const writes = new Map<string, FileWrite>();
  function file(path: string): FileWrite {
    const known = writes.get(path);
    if (known) return known;
    const before = read(path);
    const write = { path, before, after: before };
    writes.set(path, write);
    return write;
  }
  for (const { verb, path, moveTo = path, body } of sections) {
    const source = file(path);
    if (verb === 'Delete File') source.after = undefined;
    else if (verb === 'Add File') source.after = addedText(body);
    else {
      const after = update(source.after, body);
      source.after = undefined;
      file(moveTo).after = after;
    }
  }
  return [...writes.values()];
}

function addedText(body: readonly string[]): string {
  return body.map((line) => (line.startsWith('+') ? `${line.slice(1)}\n` : '')).join('');
}

function update(before: string | undefined, body: readonly string[]) {
  const after = before === undefined ? undefined : applyHunks(before, parseHunks(body));
  return after ?? somewhere(before, addedText(body));
}

function parseHunks(body: readonly string[]): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of body) {
    const opens = line.startsWith('@@');
    let hunk = hunks.at(-1);
    if (opens || !hunk) {
      hunk = { anchor: opens ? line.slice(3) : '', old: [], result: [], atEnd: false };
      hunks.push(hunk);
    }
    if (line.trimEnd() === '*** End of File') hunk.atEnd = true;
    else if (line.startsWith('+')) hunk.result.push(line.slice(1));
    else if (!opens) {
      if (!line.startsWith('-')) hunk.result.push(hunk.old.length);
      hunk.old.push(line.slice(1));
    }
  }
  return hunks;
}

function applyHunks(text: string, hunks: readonly Hunk[]): string | undefined {
  let lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  let from = 0;
  let appended: string[] = [];
  for (const { anchor, old, result, atEnd } of hunks) {
    if (anchor) {
      from = findLines(lines, [anchor], from) + 1;
      if (from === 0) return undefined;
    }
    if (old.length === 0) {
      appended = appended.concat(result.map(String));
      continue;
    }
    const find = () => findLines(lines, old, atEnd ? Math.max(from, lines.length - old.length) : from);
    let at = find();
    if (at < 0 && old.at(-1) === '') {
      // A blank line between hunks, or one that stands for the file's last line break.
      old.pop();
      if (result.at(-1) === old.length) result.pop();
      at = find();
    }
    if (at < 0) return undefined;
    const added = result.flatMap((line) => (typeof line === 'string' ? line : (lines[at + line] ?? [])));
    lines = replaceLines(lines, at, old.length, added);
    from = at + added.length;
  }
  return [...lines, ...appended].map((line) => `${line}\n`).join('');
}
