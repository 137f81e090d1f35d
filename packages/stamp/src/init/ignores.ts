import { basename } from 'node:path';
import { JUNIT_FILE } from '@gatebench/toolchains';
import { withBlock } from '../files/block.js';
import { type Edit, exists } from '../files/disk.js';
import { ADAPTER_DIR, CORE_DIR, EVIDENCE_DIR, HARNESS, RECORD, SCHEMA } from '../paths.js';

export const GITIGNORE = '.gitignore';
/** One at the root would make npm stop reading `.gitignore`, and publish what that hides. */
export const NPMIGNORE = `${HARNESS}/.npmignore`;

export function ignoreEdits(root: string): Edit[] {
  const unpublished = [CORE_DIR, ADAPTER_DIR, EVIDENCE_DIR, RECORD, SCHEMA, 'PROGRESS.yaml'].map(
    (path) => `/${basename(path)}`,
  );
  return [
    // Many projects ignore `core`, meaning a crash dump.
    withBlock(root, GITIGNORE, [`/${EVIDENCE_DIR}/`, `/${JUNIT_FILE}`, `!/${CORE_DIR}/`]),
    ...(exists(root, 'package.json') ? [withBlock(root, NPMIGNORE, unpublished)] : []),
  ];
}
