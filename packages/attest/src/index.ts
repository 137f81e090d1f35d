export { attest } from './attest.js';
export { checksumList } from './checksums.js';
export { readKey } from './keys.js';
export { type Verification, verifyAttestation } from './verify.js';
