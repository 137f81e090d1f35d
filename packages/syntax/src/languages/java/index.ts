import { parser } from '@lezer/java';
import type { Language } from '../../language.js';
import { code } from './code.js';
import { readable } from './readable.js';
import { testing } from './tests.js';

export const language: Language = {
  parser: () => parser,
  readable,
  testing,
  code,
};
