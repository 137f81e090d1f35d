import { CORE_ENTRY } from '@gatebench/project';

export { ADAPTER_DIR, ADAPTER_FILE, CORE_DIR, EVIDENCE_DIR } from '@gatebench/project';

export const HARNESS = 'harness';
/** JSON, like the schema, under a name that no formatter takes for its own. */
export const RECORD = 'harness/stamped';
export const SCHEMA = 'harness/adapter.schema';

/** Works from the root of a fresh clone, with nothing installed. */
export const RUN = `node ${CORE_ENTRY}`;
