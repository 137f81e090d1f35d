import { type Change, someOf, UserError } from '@gatebench/base';
import isNewer from 'semver/functions/gt.js';
import { type CoreComparison, compareCore, coreEdits } from './core/compare.js';
import { type CoreSource, loadCore } from './core/core.js';
import { copyTo, readFolder } from './files/disk.js';
import { transact } from './files/transaction.js';
import { CORE_DIR, EVIDENCE_DIR } from './paths.js';

interface CoreDiff extends CoreComparison {
  /** The version that this program would stamp. */
  available: string;
  isDowngrade: boolean;
}

export function diffCore(root: string, source: CoreSource): CoreDiff {
  const comparison = compareCore(root, loadCore(source));
  const isDowngrade = comparison.installed !== undefined && isNewer(comparison.installed, source.version);
  return { ...comparison, available: source.version, isDowngrade };
}

interface Updated {
  from: string | undefined;
  changes: Change[];
  /** The folder that holds the core as it was, if it had been edited. */
  backup?: string;
}

export async function update(root: string, source: CoreSource, { force = false } = {}): Promise<Updated> {
  const { installed, drift, isDowngrade } = diffCore(root, source);
  if (isDowngrade) {
    throw new UserError(`is version ${installed}, and updating to ${source.version} would be a downgrade`, {
      path: CORE_DIR,
      fix: `run the update with Gatebench ${installed} or later`,
    });
  }
  if (drift.length > 0 && !force) {
    const edited = someOf(drift.map(({ path, change }) => `${path} (${change})`));
    throw new UserError(`the core was edited by hand: ${edited}`, {
      fix: 'run `gatebench update --force`, which keeps a backup; a project’s own rules belong in harness/adapter/',
    });
  }
  const backup =
    drift.length > 0
      ? `${EVIDENCE_DIR}/core-backup-${new Date().toISOString().replace(/\W/g, '')}`
      : undefined;
  const changes = await transact(root, (apply) => {
    if (backup)
      apply([...readFolder(root, CORE_DIR)].map(([name, file]) => copyTo(`${backup}/${name}`, file)));
    apply(coreEdits(root, loadCore(source)));
  });
  return { from: installed, changes: changes.filter(({ path }) => path.startsWith(CORE_DIR)), backup };
}
