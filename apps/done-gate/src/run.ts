import { runProcess } from '@gatebench/base';
import { createMasker } from '@gatebench/policy/mask';

/** Runs a command with secrets and national IDs hidden before its output is shown, cut or stored. */
export const runMasked: typeof runProcess = (argv, options) =>
  runProcess(argv, { ...options, mask: createMasker() });
