import { isCard, isIban } from './bank.js';
import {
  aadhaar,
  bsn,
  cpf,
  dni,
  fodselsnummer,
  idnr,
  nino,
  nir,
  personnummer,
  ric,
  sin,
  ssn,
} from './validators.js';

export interface PiiRule {
  name: string;
  what: string;
  /** Every way to write it. A space or a hyphen also stands for its typographic forms. */
  shape: RegExp;
  /** The ways that nothing else is written, so that no label is needed. */
  unmistakable?: RegExp;
  /** Tested on lower-case words with single spaces between them. */
  label: RegExp;
  /** Gets the letters and digits only. */
  isValid(compact: string): boolean;
}

export const PII_RULES: readonly PiiRule[] = [
  {
    name: 'us-ssn',
    what: 'a US Social Security number',
    shape: /\d{3}(?:-\d\d-| \d\d |\.\d\d\.|\d\d)\d{4}/,
    unmistakable: /-/,
    label: /\bssns?\b|social security|\bsoc sec\b/,
    isValid: (id) => ssn(id).isValid && !id.endsWith('0000'),
  },
  {
    name: 'uk-nino',
    what: 'a UK National Insurance number',
    shape: /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/,
    unmistakable: /^(?![A-F]{2}).. \d\d \d\d \d\d .$/,
    label: /\bnino\b|\bni (?:number|no)\b|national insurance/,
    isValid: (id) => nino(id).isValid,
  },
  {
    name: 'ca-sin',
    what: 'a Canadian Social Insurance Number',
    shape: /[1-79]\d\d(?:-\d{3}-| \d{3} |\d{3})\d{3}/,
    label: /\bsin\b(?! \()|\bnas\b|social insurance|assurance sociale/,
    isValid: (id) => sin(id).isValid,
  },
  {
    name: 'nl-bsn',
    what: 'a Dutch citizen service number',
    shape: /\d{9}|\d{4}\.\d\d\.\d{3}|\d{3}(?:\.\d{3}\.| \d{3} )\d{3}/,
    label: /\bbsn\b|burger ?service|sofi ?nummer|citizen service/,
    isValid: (id) => bsn(id).isValid,
  },
  {
    name: 'es-dni',
    what: 'a Spanish identity number',
    shape: /(?:\d{8}|\d\d\.\d{3}\.\d{3}|[XYZ]-?\d{7})(?:-| )?[A-Z]/,
    unmistakable: /\..*-/,
    label: /\b(?:dni|nif|nie|d n i)\b|documento nacional/,
    // A foreigner's number is checked as if its first letter were 0, 1 or 2.
    isValid: (id) => dni(id.replace(/^[XYZ]/, (letter) => String('XYZ'.indexOf(letter)))).isValid,
  },
  {
    name: 'fr-nir',
    what: 'a French social security number',
    shape: /[12] ?\d\d ?\d\d ?\d[\dAB] ?\d{3} ?\d{3} ?\d\d/,
    unmistakable: /^. .. .. .. ... ... ?..$/,
    label: /\b(?:nir|insee|s[eé]cu)\b|s[eé]curit[eé] sociale|carte vitale|social security/,
    isValid: (id) => nir(id).isValid,
  },
  {
    name: 'de-tax-id',
    what: 'a German tax ID',
    shape: /\d\d ?\d{3} ?\d{3} ?\d{3}/,
    label: /steuer\w* ?(?:id|nummer)|identifikationsnummer|\bid ?nr\b|\btax id|\btin\b/,
    isValid: (id) => idnr(id).isValid,
  },
  {
    name: 'se-personnummer',
    what: 'a Swedish personal identity number',
    shape: /(?:19|20)?\d\d[01]\d{3}(?:-|\+)?\d{4}/,
    // A date and a time of day, as in a file's name, have this shape too.
    unmistakable: /^(?:19)?\d{6}-(?!(?:[01]\d|2[0-3])[0-5])/,
    label: /person ?(?:nummer|nr)|\bpnr\b|samordningsnummer|personal (?:identity |id )?number/,
    isValid: (id) => personnummer(`${id.slice(0, -4)}-${id.slice(-4)}`).isValid,
  },
  {
    name: 'no-fodselsnummer',
    what: 'a Norwegian national identity number',
    shape: /\d{6} ?\d{5}/,
    unmistakable: / /,
    label: /f(?:ø|oe?)dsels ?(?:nummer|nr)|person ?(?:nummer|nr)|\bfnr\b|\bd nummer|national identity/,
    isValid: (id) => fodselsnummer(id).isValid,
  },
  {
    name: 'br-cpf',
    what: 'a Brazilian CPF number',
    shape: /\d{3}\.?\d{3}\.?\d{3}-?\d\d/,
    unmistakable: /\..*\..*-/,
    label: /\bcpf\b|pessoas? f[ií]sicas?/,
    isValid: (id) => cpf(id).isValid && new Set(id).size > 1,
  },
  {
    name: 'in-aadhaar',
    what: 'an Indian Aadhaar number',
    shape: /[2-9]\d{3}(?: \d{4} |-\d{4}-|\d{4})\d{4}/,
    label: /aadh?aa?r|\buidai\b|आधार/,
    isValid: (id) => aadhaar(id).isValid,
  },
  {
    name: 'cn-resident-id',
    what: 'a Chinese resident identity number',
    shape: /[1-8]\d{5}(?:19|20)\d{9}[\dXx]/,
    unmistakable: /x/i,
    label: /身份证|身份證|身份号|证件号|resident id|\bid (?:card|number|no)\b|\bric\b|citizen id/,
    isValid: (id) => ric(id).isValid,
  },
  {
    name: 'payment-card',
    what: 'a payment card number',
    shape: /[2-6]\d{3}(?:(?: \d{4}){3}|(?:-\d{4}){3}| \d{6} \d{4,5}|-\d{6}-\d{4,5}|\d{9,15})/,
    unmistakable: /[ -]/,
    label: /cards?\b|\b(?:visa|amex|pan|cc|ccn|cardnumber|carte|tarjeta)\b|karte|american express/,
    isValid: isCard,
  },
  {
    name: 'iban',
    what: 'an IBAN',
    shape: /[A-Z]{2}\d\d(?:[A-Z\d]{11,29}|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3}(?![A-Za-z\d]))?)/,
    // Some country codes are also hexadecimal digits.
    unmistakable: /^DE\d+$|[^A-F\d]/,
    label: /\biban\b|account|konto/,
    isValid: isIban,
  },
];
