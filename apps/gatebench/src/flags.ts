import type { Define } from '@gatebench/cli';

type Command = Parameters<Define>[0];

export interface BaseFlags {
  base?: string;
  accept?: string[];
}

const collect = (value: string, earlier: string[] = []) => [
  ...earlier,
  ...value.split(/[\s,]+/).filter(Boolean),
];

/** A verdict that was earned against a base is read back with the same flags. */
export function withBaseFlags(command: Command): Command {
  return command
    .option('--base <ref>', 'judge by the rules and tests at the merge base with this ref')
    .option('--accept <digest>', 'consent to what check printed this digest for; may be repeated', collect);
}

export type Format = 'sarif' | 'junit' | 'github';

export function withFormatFlag(command: Command): Command {
  const option = command.createOption('--format <format>', 'print the result for a CI system');
  return command.addOption(option.choices(['sarif', 'junit', 'github']).conflicts('json'));
}
