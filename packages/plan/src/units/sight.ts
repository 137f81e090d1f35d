import { posix } from 'node:path';
import { type Change, type Finding, groupBy, isUnder, someOf } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { matchingFolders } from '@gatebench/manifest/internal';
import { ADAPTER_FILE, type Project, wasFailing } from '@gatebench/project';
import { readCurrent } from '../stamps.js';
import { runsTests, testFilesAmong } from './test-files.js';
import { newlyUndeclared } from './undeclared.js';

const MOST_COMPARED = 10;
/** Not settings, which packages copy from each other. */
const CODE = /(?<!config|rc)\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|sh)$/;
const ADD_IT = `to "units" in ${ADAPTER_FILE}, for the tests and the gates that watch them`;

interface Moves {
  removed: readonly string[];
  added: ReadonlySet<string>;
  /** Those that were added. */
  tests: readonly string[];
}

/** The folder to which a unit went with its tests. Names could be alike by chance, so some code must be the same too. */
async function heirOf(root: string, base: TreeBase, unit: string, { removed, added, tests }: Moves) {
  const own = removed.flatMap((path) => (isUnder(unit, path) ? path.slice(unit.length) : []));
  const heirs = new Set(
    tests.flatMap((path) => own.flatMap((tail) => (path.endsWith(tail) ? path.slice(0, -tail.length) : []))),
  );
  const isNamesake = (heir: string) => Number(posix.basename(heir) === posix.basename(unit));
  for (const heir of [...heirs].sort((a, b) => isNamesake(b) - isNamesake(a)).slice(0, MOST_COMPARED)) {
    const kept = own.filter((tail) => CODE.test(tail) && added.has(heir + tail));
    for (const tail of kept.slice(0, MOST_COMPARED)) {
      const old = await base.read(unit + tail).catch(() => undefined);
      if (old?.length && readCurrent(root, heir + tail)?.equals(old)) return heir;
    }
  }
  return undefined;
}

/** Tests in a new place are likely meant to be run. Where some were already, a person may have left them out. */
async function strayTests(root: string, base: TreeBase, paths: readonly string[]): Promise<Finding[]> {
  const areaOf = (path: string) => posix.dirname(path).split('/').slice(0, 2).join('/');
  const findings: Finding[] = [];
  for (const [area, subjects] of groupBy(await testFilesAmong(root, paths), areaOf)) {
    const older = (await base.files()).filter((path) => areaOf(path) === area);
    findings.push({
      ...{ rule: 'gate/stray-tests', severity: 'warn', path: subjects[0], subjects },
      ...((await testFilesAmong(root, older)).length === 0 && { question: true }),
      message: `no unit of a gate of tests holds ${someOf(subjects, 3)}`,
      fix: `add its package ${ADD_IT}, or take out its "!" entry`,
    });
  }
  return findings;
}

/**
 * What a change put where no unit's gates will see it: a unit that moved or went, tests outside every unit, and
 * what a unit uses without saying so. A finding is fatal only if the same tests are still there, and no gate can be
 * running them.
 */
export async function outOfSight(
  project: Project,
  openBase: () => Promise<TreeBase | undefined>,
): Promise<Finding[]> {
  const { root, adapter } = project;
  const suites = adapter.gates.filter((gate) => runsTests(gate, adapter.gates));
  const base = suites.some(({ units }) => units) && (await openBase());
  if (!base) return [];
  const changes = await base.changes();
  const unitsAround = (paths: string[]) =>
    suites.flatMap(({ units }) => (units ? matchingFolders(paths, units) : []));
  const atRoot = suites.find(({ units }) => !units);
  const thatWere = (how: Change['change']) =>
    changes.flatMap(({ path, change }) => (change === how ? path : []));
  const [removed, added] = [thatWere('removed'), thatWere('added')];
  const moves = {
    removed,
    added: new Set(added),
    tests: await testFilesAmong(root, removed.length > 0 ? added : []),
  };
  const files = removed.length > 0 ? await base.workingFiles() : [];
  const findings: Finding[] = [];
  const heirs: string[] = [];

  for (const unit of new Set(unitsAround(removed))) {
    if (files.some((path) => isUnder(unit, path))) continue;
    const heir = await heirOf(root, base, unit, moves);
    if (heir === undefined) {
      const failed = suites.some((gate) => wasFailing(project, gate.name, unit, base.id));
      findings.push({
        ...{ rule: 'gate/unit-gone', severity: 'warn', path: unit, subjects: [unit] },
        message: `this unit is gone${failed ? ', and its tests were failing' : ''}`,
        ...(failed && { question: true, fix: 'put it back and mend it, unless it was meant to go' }),
      });
    } else if (unitsAround([`${heir}/file`]).length === 0) {
      heirs.push(heir);
      findings.push({
        ...{ rule: 'gate/unit-moved', path: heir, subjects: [unit] },
        ...(atRoot ? { severity: 'warn', question: true } : { severity: 'fatal' }),
        message: `the unit ${unit} moved to ${heir}, where no gate runs its tests${atRoot ? `, unless "${atRoot.name}" does` : ''}`,
        fix: `add ${heir} ${ADD_IT}`,
      });
    }
  }
  const present = [...added, ...thatWere('edited')];
  for (const gate of suites)
    findings.push(...(await newlyUndeclared(project, gate, base, { present, removed })));
  // Beside a gate of the root, its `proof` names the new tests that no run includes.
  if (atRoot) return findings;
  const accounted = [...new Set(unitsAround(present)), ...heirs];
  const strays = present.filter((path) => !accounted.some((folder) => isUnder(folder, path)));
  return [...findings, ...(await strayTests(root, base, strays))];
}
