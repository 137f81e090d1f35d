import { UserError } from '@gatebench/base';
import type { MakeGate } from './kind.js';

export const integrityGate: MakeGate<'integrity'> = () => {
  throw new UserError('this build has no integrity gate');
};
