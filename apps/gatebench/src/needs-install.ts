import { UserError } from '@gatebench/base';
import type { Define } from '@gatebench/cli';

export const notInCore = (what: string, command: string) =>
  new UserError(`${what} is not part of a project’s harness/core`, {
    fix: `install Gatebench (in its clone: npm install -g --install-links "git+file://$PWD"), then run \`gatebench ${command}\``,
  });

export const needsInstall =
  (name: string): Define =>
  (command) =>
    command
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => {
        throw notInCore(`\`${name}\``, name);
      });
