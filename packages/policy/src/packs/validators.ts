// A module of their own, so that a program can leave them unloaded until a text holds a likely number.
export { validate as cpf } from 'stdnum/lib/cjs/br/cpf.js';
export { validate as sin } from 'stdnum/lib/cjs/ca/sin.js';
export { validate as ric } from 'stdnum/lib/cjs/cn/ric.js';
export { validate as idnr } from 'stdnum/lib/cjs/de/idnr.js';
export { validate as dni } from 'stdnum/lib/cjs/es/dni.js';
export { validate as nir } from 'stdnum/lib/cjs/fr/nir.js';
export { validate as nino } from 'stdnum/lib/cjs/gb/nino.js';
export { validate as aadhaar } from 'stdnum/lib/cjs/in/aadhaar.js';
export { validate as bsn } from 'stdnum/lib/cjs/nl/bsn.js';
export { validate as fodselsnummer } from 'stdnum/lib/cjs/no/fodselsnummer.js';
export { validate as personnummer } from 'stdnum/lib/cjs/se/personnummer.js';
export { validate as ssn } from 'stdnum/lib/cjs/us/ssn.js';
export { luhnChecksumValidate } from 'stdnum/lib/cjs/util/checksum.js';
