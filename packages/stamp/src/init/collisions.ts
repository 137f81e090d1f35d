import { UserError } from '@gatebench/base';
import { ourProgressFile, PROGRESS_FILE } from '@gatebench/progress';
import { compareCore } from '../core/compare.js';
import type { Core } from '../core/core.js';
import { hasBlock } from '../files/block.js';
import { exists, filesIn, isFolder } from '../files/disk.js';
import { ADAPTER_DIR, ADAPTER_FILE, CORE_DIR, EVIDENCE_DIR, HARNESS, RECORD, SCHEMA } from '../paths.js';
import { makefileName, theirCheck } from './makefile.js';

const isStamped = (root: string) => exists(root, RECORD) || exists(root, ADAPTER_FILE);

/** The evidence of an earlier stamp outlives a switch to a branch without one, and its logs may outlive `git clean`. */
const strangerInEvidence = (root: string) =>
  exists(root, `${EVIDENCE_DIR}/adapter-cache`)
    ? undefined
    : filesIn(root, EVIDENCE_DIR).find((name) => !/^logs\/.*-[\da-f]{12}\.log$/.test(name));

function refuseBlockedPaths(root: string, core: Core): void {
  const taken = (path: string, why: string) =>
    new UserError(`${why}, and Gatebench needs that path, even with --retrofit`, {
      path,
      fix: 'rename it, or run `gatebench init` in a subfolder; nothing was written',
    });
  const file = [HARNESS, CORE_DIR, ADAPTER_DIR, EVIDENCE_DIR].find(
    (path) => exists(root, path) && !isFolder(root, path),
  );
  if (file) throw taken(file, 'is not a folder');
  const { installed, drift } = compareCore(root, core);
  if (installed === undefined && drift.length > 0)
    throw taken(CORE_DIR, 'holds files that Gatebench did not stamp');
  if (isStamped(root)) return;
  if (exists(root, SCHEMA)) throw taken(SCHEMA, 'is someone else’s file');
  const stranger = strangerInEvidence(root);
  if (stranger) throw taken(EVIDENCE_DIR, `holds someone else’s files, such as ${stranger}`);
}

function collisions(root: string): string[] {
  const check = hasBlock(root, makefileName(root)) ? undefined : theirCheck(root);
  const inHarness = isStamped(root)
    ? []
    : filesIn(root, HARNESS).filter((name) => !name.startsWith('evidence/'));
  return [
    ...(inHarness.length > 0 ? [`a ${HARNESS}/ folder`] : []),
    ...(exists(root, PROGRESS_FILE) && !ourProgressFile(root) ? [`a ${PROGRESS_FILE}`] : []),
    ...(check ? [`a \`check\` target (${check.path}:${check.line})`] : []),
  ];
}

/** Throws if stamping would disturb something of the project's own. */
export function refuseCollisions(root: string, core: Core, retrofit: boolean): void {
  if (!exists(root, '.')) return;
  refuseBlockedPaths(root, core);
  const found = retrofit ? [] : collisions(root);
  if (found.length === 0) return;
  throw new UserError(`this project already has ${new Intl.ListFormat('en-GB').format(found)} of its own`, {
    fix: 'run `gatebench init --retrofit`, which works around what is there; nothing was written',
  });
}
