import { UserError } from '@gatebench/base';
import type { MakeGate } from './kind.js';

export const criteriaGate: MakeGate<'criteria'> = () => {
  throw new UserError('this build has no criteria gate');
};
