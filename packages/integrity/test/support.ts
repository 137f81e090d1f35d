import { homedir } from 'node:os';
import { join } from 'node:path';
import { runProcess } from '@gatebench/base';
import { openTree } from '@gatebench/manifest';
import { headBase, openCaptures } from '@gatebench/manifest/bases';
import { checkSuite, watchSuite } from '@gatebench/suite';
import { expect, test, vi } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { checkIntegrity, judgeChange } from '../src/index.js';

/** Go would compile its whole library again in each test's own cache folder. */
const GO_CACHE =
  process.env.GOCACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'go-build');

/** A change is a file's new text, null to delete it, or pairs of text to find and to put in its place. */
export function changed(files, changes) {
  const result = { ...files };
  for (const [path, change] of Object.entries(changes)) {
    if (change === null) delete result[path];
    else if (typeof change === 'string') result[path] = change;
    else {
      for (let at = 0; at < change.length; at += 2) {
        const next = result[path].replace(change[at], change[at + 1]);
        if (next === result[path]) throw new Error(`${path} has no ${change[at]}`);
        result[path] = next;
      }
    }
  }
  return result;
}

const strengthOf = ({ severity, question }) =>
  severity === 'fatal' ? 'fatal' : question ? 'question' : 'note';

/** `fatal skip`, `note loosen`: each once, sorted. */
export const kinds = (findings) =>
  [...new Set(findings.map((each) => `${strengthOf(each)} ${each.rule.replace('integrity/', '')}`))].sort();

/** The diff layer alone, on two sets of files. */
export function diffFindings(before, changes, command = ['npm', 'test'], scope = {}) {
  const after = changed(before, changes);
  const reader = (files) => async (path) => (path in files ? Buffer.from(files[path]) : undefined);
  return judgeChange({
    label: 'the base',
    changes: Object.keys(changes).map((path) => ({
      path,
      change: !(path in before) ? 'added' : path in after ? 'edited' : 'removed',
    })),
    files: Object.keys(after),
    readBefore: reader(before),
    readAfter: reader(after),
    command,
    junit: 'junit.xml',
    ...scope,
  });
}

/** A test of the diff layer for each row: its name, the change, and all that should be said of it. */
export const table = (files, rows, command, scope) =>
  test.each(rows)('%s', async (_, changes, ...expected) => {
    expect(kinds(await diffFindings(files, changes, command, scope))).toEqual(expected);
  });

/** A real repository with a real test command, judged as the gate would judge it. */
export function project(files, command, { repo = tempRepo(files), junit, ...settings } = {}) {
  const { root } = repo;
  const worktree = { root, ...openTree({ root, exclude: ['junit.xml'] }) };
  const stateDir = tempDir();
  // These tests start plain processes, which see no overlay.
  vi.stubEnv('GATEBENCH_TRIAL', 'copy').stubEnv('XDG_CACHE_HOME', stateDir.root).stubEnv('GOCACHE', GO_CACHE);
  let current = files;

  /** Runs the test gate, which the ledger remembers. */
  async function runTests({ base, fresh = false, starter = () => runProcess } = {}) {
    const compared = base ?? (await headBase(worktree));
    const manifest = await (await worktree.snapshot()).manifest();
    const gate = {
      ...{ name: 'tests', root, folder: '.', argv: command, junit, expectExit: 0, reruns: 0, starter },
      ...{ stateDir: stateDir.root, definition: command, isNarrow: false, mask: (text) => text },
      builds: async () => [],
      base: async () => compared,
      isBesideThePoint: () => false,
    };
    const context = {
      ...{ root, unit: '.', cwd: root, manifest, files: manifest.paths, changed: [], inputs: '', fresh },
      ...{ signal: new AbortController().signal, logFile: stateDir.path('log'), progress() {} },
    };
    const outcome = await checkSuite(gate, context, { known: [], isWatched: true, built: [] });
    return { outcome, base: compared, files: manifest.paths, gate: await watchSuite(gate, outcome, context) };
  }

  return {
    ...repo,
    worktree,
    runTests,
    change(changes) {
      current = changed(current, changes);
      for (const path of Object.keys(changes))
        path in current ? repo.write({ [path]: current[path] }) : repo.remove(path);
    },
    async judge(options = {}) {
      const { outcome, ...run } = await runTests(options);
      expect(outcome.status, `the tests must pass: ${JSON.stringify(outcome.findings)}`).toMatch(/pass|warn/);
      return checkIntegrity({ root, junit, ...settings, ...options, ...run });
    },
  };
}

/** The files as they are now, committed or not, as a base. */
export async function startOfTurn({ worktree }) {
  const captures = openCaptures({ ...worktree, folder: tempDir().root });
  return captures.open(await captures.capture(), 'the start of the turn');
}

/** What the gate says after a change. */
export async function after(repo, changes, options) {
  repo.change(changes);
  return kinds((await repo.judge(options)).findings);
}

export const NODE = ['node', '--test'];
