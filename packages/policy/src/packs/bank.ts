import { luhnChecksumValidate } from './validators.js';

/** The leading digits and lengths of Visa, Mastercard, American Express, Diners, JCB, Discover and UnionPay. */
const CARD =
  /^(?:4\d{12}(?:\d{3}){0,2}|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[068]\d{12}|35\d{14}|(?:60(?=11)|6[245])\d{14,17})$/;

export function isCard(digits: string): boolean {
  return CARD.test(digits) && luhnChecksumValidate(digits);
}

/** The countries of the ISO 13616 registry, by the length of their IBANs. */
const IBAN_COUNTRIES: Record<number, string> = {
  15: 'NO',
  16: 'BE',
  18: 'DK FI FK FO GL NL SD',
  19: 'MK SI',
  20: 'AT BA EE KZ LT LU MN XK',
  21: 'CH HR LI LV',
  22: 'BG BH CR DE GB GE IE ME RS VA',
  23: 'AE GI IL IQ OM SO TL',
  24: 'AD CZ ES MD PK RO SA SE SK TN VG',
  25: 'LY PT ST',
  26: 'IS TR',
  27: 'BI DJ FR GR IT MC MR SM',
  28: 'AL AZ BY CY DO GT HU LB NI PL SV',
  29: 'BR EG PS QA UA',
  30: 'JO KW MU YE',
  31: 'MT SC',
  32: 'LC',
  33: 'RU',
};

export function isIban(compact: string): boolean {
  if (!IBAN_COUNTRIES[compact.length]?.includes(compact.slice(0, 2))) return false;
  const digits = [...compact.slice(4), ...compact.slice(0, 4)].map((symbol) => Number.parseInt(symbol, 36));
  return BigInt(digits.join('')) % 97n === 1n;
}
