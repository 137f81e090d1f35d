// These load the YAML parser and the schema library, which the main entry keeps off the start-up path.

export { suiteGateOf } from './kinds/command/suite-gate.js';
export { editedPacks, isLitter, packDigest } from './packs/digest.js';
export { PACK_NAME, PACKS_DIR, packFile, packFolder } from './packs/layout.js';
export type { Pin } from './packs/pin.js';
export { parsePack, pinsIn } from './packs/read.js';
export { parseAdapter } from './schema/adapter.js';

export const openHeldOut = async (
  root: string,
  where: string,
): Promise<{ files: unknown[]; isLocal?: true }> =>
  (await import('@gatebench/suite')).openHeldOut(root, where);
