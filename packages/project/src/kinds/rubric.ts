import { UserError } from '@gatebench/base';
import type { MakeGate } from './kind.js';

export const rubricGate: MakeGate<'rubric'> = () => {
  throw new UserError('this build has no rubric gate');
};
