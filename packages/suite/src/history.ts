import { once } from '@gatebench/base';
import { openLedger, type Results, type Tree } from '@gatebench/ledger';
import type { TreeBase } from '@gatebench/manifest/bases';
import { DEPENDENCY_FOLDERS } from '@gatebench/toolchains';
import { NO_TESTS, type TestRun } from '@gatebench/trial';
import type { Occasion, SuiteGate } from './gate.js';
import { resultsOf } from './run.js';
import { openTrials } from './trials.js';

export const isInstalled = (path: string) =>
  path.split('/').some((name) => DEPENDENCY_FOLDERS.includes(name));

export const asRun = (results: Results | undefined): TestRun | undefined =>
  results && { ...results, output: '' };

function covers({ partial }: Results, files: readonly string[] | undefined): boolean {
  return !partial || (files?.every((file) => partial.includes(file)) ?? false);
}

/** A gate's `files` often leave out only what tools leave behind, which git ignores anyway. */
async function coversAll({ isNarrow, isBesideThePoint }: SuiteGate, tree: Tree, base: TreeBase) {
  if (!isNarrow) return true;
  const covered = new Set(tree.files.paths);
  return (await base.workingFiles()).every((path) => covered.has(path) || isBesideThePoint(path));
}

export const ledgerOf = ({ stateDir, name, folder, definition }: SuiteGate) =>
  openLedger({ stateDir, gate: name, unit: folder }, definition);

/** What a gate said before the change: from the ledger where it can be, else from a trial. */
export function openHistory(gate: SuiteGate, tree: Tree | undefined, occasion: Occasion) {
  const ledger = ledgerOf(gate);
  const builds = once(async () => (ledger.lastWhole()?.ignoresBuilds ? [] : gate.builds()));
  const trials = openTrials({ ...gate, builds }, occasion);
  let lastTried: TestRun | undefined;

  /** Undefined if there is no base. */
  const change = once(async () => {
    const base = await gate.base();
    if (!base) return undefined;
    const changes = (await base.changes()).filter(({ path }) => !gate.isBesideThePoint(path));
    const opaque = new Set(changes.length > 0 ? (await base.opaque()).map(({ path }) => path) : []);
    const readBefore = async (path: string) => (opaque.has(path) ? undefined : base.read(path));
    return { base, changes, opaque, readBefore };
  });

  const baseRunId = once(async () => {
    const compared = await change();
    if (!compared || !tree || occasion.fresh) return undefined;
    // The files of a gate that covers them all decide its inputs too, such as what a build makes of them.
    const inputs = (await coversAll(gate, tree, compared.base)) ? undefined : tree.inputs;
    return ledger.findBase(tree.files, inputs, { ...compared, isBesideThePoint: gate.isBesideThePoint });
  });

  const knownAtBase = once(async () => {
    const id = await baseRunId();
    return asRun(id === undefined ? undefined : ledger.resultsOf(id));
  });

  const unreadAtBase = async () => ledger.unreadBy((await baseRunId()) ?? '');

  async function atBase(files?: readonly string[]): Promise<TestRun> {
    const compared = await change();
    if (!compared) {
      return {
        passed: false,
        finished: false,
        complete: false,
        output: '',
        durationMs: 0,
        trouble: 'there is no base',
      };
    }
    const { base, changes, opaque } = compared;
    // In an empty folder, npm would go up and run the tests of the whole workspace.
    const isInUnit = (path: string) => path.startsWith(`${gate.folder}/`);
    if (
      gate.folder !== '.' &&
      changes.some(({ path }) => isInUnit(path)) &&
      !(await base.files()).some(isInUnit)
    )
      return NO_TESTS;
    const whole = await knownAtBase();
    // A run that stopped early may not have come to these files.
    if (whole && (whole.finished || !files || !whole.tests)) return whole;
    const earlier = lastTried ?? (occasion.fresh ? undefined : asRun(ledger.triedAt(base.id)));
    if (earlier && covers(earlier, files)) return earlier;

    const paths = changes.map(({ path }) => path).filter((path) => !isInstalled(path) && !opaque.has(path));
    const run = await trials.run({
      label: `the tests as at ${base.label}`,
      replacement: { paths, writeTo: (folder) => base.writeTo(folder, paths) },
      only: files && { files },
    });
    if (run.trouble) return run;
    lastTried = run;
    // Until something has passed in it, a failure may be the machine's.
    if (run.passed || run.tests?.some(({ status }) => status === 'passed'))
      ledger.noteTried(base.id, resultsOf(run));
    return run;
  }

  return { ledger, trials, change, baseRunId, knownAtBase, unreadAtBase, atBase };
}

export type History = ReturnType<typeof openHistory>;
