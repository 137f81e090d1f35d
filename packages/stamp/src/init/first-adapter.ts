import { UserError } from '@gatebench/base';
import { parseAdapter } from '@gatebench/project/internal';
import { detectToolchains } from '@gatebench/toolchains';
import { exists } from '../files/disk.js';
import type { Apply } from '../files/transaction.js';
import { ADAPTER_FILE } from '../paths.js';
import { adapterText } from './adapter-text.js';
import type { Answers } from './answers.js';
import { leftovers } from './leftovers.js';
import { starterEdits } from './starters.js';
import type { Template } from './template.js';

/** A template's additions are checked as part of the whole, where its own line numbers no longer hold. */
function validate(bytes: Buffer, template: Template | undefined) {
  try {
    return parseAdapter(bytes, template?.adapterPath);
  } catch (error) {
    if (!(error instanceof UserError) || template?.isWhole) throw error;
    throw new UserError(error.problem, { path: template?.adapterPath, fix: error.fix });
  }
}

/** Writes the adapter's folder, with `adapter.yaml` last: once that is there, no later run adds to the folder. */
export async function writeFirstAdapter(
  root: string,
  apply: Apply,
  answers: Answers,
  template: Template | undefined,
): Promise<string[]> {
  const toolchains = detectToolchains(root);
  const testCommand = answers.testCommand ?? toolchains[0]?.test ?? [];
  const defaults = adapterText(toolchains, await leftovers(root, toolchains), answers);
  const content = template?.adapter(defaults, testCommand) ?? Buffer.from(defaults);
  validate(content, template);

  for (const edits of [template?.files ?? [], starterEdits(testCommand)]) {
    apply(edits.filter(({ path }) => !exists(root, path)));
  }
  apply([{ path: ADAPTER_FILE, content }]);
  return [];
}
