import { UserError } from '@gatebench/base';
import type { MakeGate } from './kind.js';

export const policyGate: MakeGate<'policy'> = () => {
  throw new UserError('this build has no policy gate');
};
