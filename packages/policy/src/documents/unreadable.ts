/** Why a file cannot be read as text. The message is the `reason` that a scan lists under `skipped`. */
export class Unreadable extends Error {}

export const MB = 2 ** 20;
export const LARGEST_DOCUMENT = 50 * MB;
/** What a document's compressed parts may grow to, all together. */
export const LARGEST_UNPACKED = 100 * MB;

export const tooLarge = () => new Unreadable(`a document over ${LARGEST_DOCUMENT / MB} MB`);
export const unpacksTooLarge = () =>
  new Unreadable(`a document that unpacks to over ${LARGEST_UNPACKED / MB} MB`);
