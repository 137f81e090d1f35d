import type { Finding } from '@gatebench/base';
import { CONTEXT, type DiffLine, diffLines, isChange, type Versions } from './diff-lines.js';

const MOST_LINES = 14;

/** Without a comment, and with a space on each side of every word. */
const wordsOf = (text: string) => ` ${text} `.replace(/#.*|[^\w#-]+/g, ' ');

/** How many changed lines of YAML precede a subject such as `tests > sandbox`, whose key may be inherited. */
function changesBefore(versions: Versions, subject: string): number {
  const lines = diffLines(versions, Infinity);
  const find = (words: string, from = 0) =>
    lines.find(({ text }, index) => index >= from && wordsOf(text.slice(1)).includes(wordsOf(words)));
  const [first = '', key] = subject.split(' > ');
  const entry = find(`name ${first}`) ?? find(first);
  const indexOf = (line = entry) => (line ? lines.indexOf(line) : 0);
  return lines.slice(0, indexOf(key ? (find(key, indexOf()) ?? find(key)) : entry)).filter(isChange).length;
}

/** The line that a subject is about: one that names it, else the first change from the finding's place on. */
function anchorOf(versions: Versions, lines: DiffLine[], { rule, path, line = 1 }: Finding, subject = '') {
  const changes = lines.filter(isChange);
  if (subject && /^loosened.*\.yaml$/.test(rule + path))
    return changes[changesBefore(versions, subject)] ?? changes.at(-1);
  const name = subject.split(/ > |::/).at(-1) || subject;
  const naming = changes.filter(({ text }) => name && text.includes(name));
  // "case 7" is also a part of "case 75".
  const exact = naming.filter(({ text }) => wordsOf(text.slice(1)).includes(wordsOf(name)));
  const candidates = [exact, naming].find(({ length }) => length > 0) ?? changes;
  return candidates.find(({ at }) => at >= line) ?? candidates.at(-1);
}

/** The few lines around each place of a diff that a finding is about, and how many changes follow them. */
export function placesOf(versions: Versions, lines: DiffLine[], finding: Finding, most = Infinity) {
  const { rule, line, subjects = [] } = finding;
  const places: { shown: DiffLine[]; left: number }[] = [];
  for (const subject of [subjects[0], ...(rule.startsWith('proof/') ? [] : subjects.slice(1))]) {
    const anchor = places.length < most && anchorOf(versions, lines, finding, subject);
    if (!anchor || places.some(({ shown }) => shown.includes(anchor))) continue;
    // A finding with no place may be about any of the file's changes.
    const scope = lines.filter(({ hunk }) => hunk === anchor.hunk || !(line || subject));
    const start = Math.max(0, scope.indexOf(anchor) - CONTEXT);
    const rest = scope.slice(start);
    places.push({ shown: rest.splice(0, MOST_LINES), left: rest.filter(isChange).length });
  }
  return places;
}
