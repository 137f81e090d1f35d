import { runProcess } from '@gatebench/base';
import type { GateConfig } from './schema/gate.js';

export interface SandboxRequest {
  /** The folder that the process may write in: the project's root, or a scratch copy of it. */
  root: string;
  gate: GateConfig;
  setting: boolean | 'auto';
  notice(text: string): void;
}

export function sandboxed({ setting }: SandboxRequest): typeof runProcess {
  if (setting !== true) return runProcess;
  return async () => ({
    ended: 'not-started',
    rule: 'setup/sandbox',
    reason: 'this build has no sandbox',
    output: '',
  });
}
