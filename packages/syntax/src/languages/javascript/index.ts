import { parser } from '@lezer/javascript';
import type { Language } from '../../language.js';
import { code } from './code.js';
import { readable } from './readable.js';
import { testing } from './tests.js';

export const language: Language = {
  parser: (path) =>
    parser.configure({ dialect: /\.tsx$/.test(path) ? 'ts jsx' : /ts$/.test(path) ? 'ts' : 'jsx' }),
  readable,
  testing,
  code,
};
