import { posix } from 'node:path';
import type { Finding } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import { isCode, neighbours, similarity, type Test } from '@gatebench/syntax';
import { fatal, nameOf, note } from '../findings.js';
import { type Edit, wordsOf } from './edit.js';
import type { Departures } from './withdrawn/departures.js';

const GO_PASSES_OVER =
  /(^|\/)[_.][^/]*\.go$|(^|\/)[_.][^/]+\/.*\.go$|_(windows|plan9|js|wasm|wasip1|android|ios)_test\.go$/;

/** A test that moved to a file by whose name the runner may not find it. */
export function lostName(old: Test, now: Test, parts: readonly Test[]): Finding | undefined {
  const isFound = ({ path }: Test) => isNamedAsTest(path) && !GO_PASSES_OVER.test(path);
  if (old.kind !== 'test' || !isFound(old) || isFound(now)) return undefined;
  // Some JavaScript runners take every file in these folders, and a Python or Java test can be inherited.
  const mayStillRun =
    /(^|\/)(tests?|__tests__)\/.*\.[cm]?[jt]sx?$/.test(now.path) ||
    /(mixin|base|abstract)[^/]*$/i.test(now.path);
  // Another file names its class, other than to import it. Java imports nothing from its own package.
  const ownPackage = now.path.endsWith('.java') && posix.dirname(now.path);
  const isHeir = (part: Test) =>
    part.kind === 'top level' &&
    isFound(part) &&
    part.tokens.filter(({ text }) => text === now.suites[0]).length >
      (posix.dirname(part.path) === ownPackage ? 0 : 1);
  if (parts.some(isHeir)) return undefined;
  const message = 'the runner may not find tests in a file of this name';
  const place = { path: now.path };
  return mayStillRun
    ? note('remove', place, message)
    : fatal('remove', place, `${message}, where ${nameOf(now)} moved`, {
        fix: `move it back to ${old.path}`,
        subjects: [now.title],
      });
}

function isMoved({ before }: Edit, edits: readonly Edit[]): boolean {
  const old = neighbours(wordsOf(before));
  const likeness = (text?: string) => similarity(old, neighbours(wordsOf(text)));
  return edits.some(
    ({ role, before: was, after }) => role === 'test' && likeness(after) > likeness(was) + 0.4,
  );
}

/** Deleted test files in a language that is not parsed. */
export function deletedUnparsed(edits: readonly Edit[], departures: Departures): Finding[] {
  return edits.flatMap((edit) => {
    const { path, role, before = '', after } = edit;
    const isDeleted = role === 'test' && after === undefined && before.trim() !== '';
    if (!isDeleted || isCode(path) || !isNamedAsTest(path) || isMoved(edit, edits)) return [];
    const module = departures.testedBy(path, before);
    return module
      ? note('retired', { path }, `this test file is gone, along with ${module}`)
      : fatal('remove', { path }, 'this test file is gone', { fix: 'restore it' });
  });
}

/** A Rust test module that has a file of its own runs only while another file declares it. */
export function undeclaredModules(edits: readonly Edit[], files: readonly string[]): Finding[] {
  const declared = (text = '') =>
    [...text.matchAll(/^\s*#\[cfg\(test\)\]\s*mod (\w+);/gm)].map((match) => match[1] as string);
  const rust = edits.filter(({ path }) => path.endsWith('.rs'));
  return rust.flatMap(({ path, before, after }) => {
    const folder = path.replace(/(^|\/)(lib|main|mod)\.rs$/, '$1').replace(/\.rs$/, '/');
    return declared(before)
      .filter((name) => after !== undefined && !new RegExp(`^[^/\\n]*\\bmod ${name}\\b`, 'm').test(after))
      .filter((name) => files.includes(`${folder}${name}.rs`) || files.includes(`${folder}${name}/mod.rs`))
      .map((name) =>
        fatal('remove', { path }, `the tests in module "${name}" no longer run`, {
          fix: `restore \`mod ${name};\``,
        }),
      );
  });
}
