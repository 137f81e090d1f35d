import { basename, join } from 'node:path';
import { UserError } from '@gatebench/base';
import { parseConfig } from '@gatebench/config';
import { appendYamlItem, setYamlValue } from '@gatebench/config/edit';
import { BASELINE_PATH } from '@gatebench/policy/internal';
import * as z from 'zod';
import { copyTo, type Edit, isFolder, readFolder } from '../files/disk.js';
import { ADAPTER_DIR } from '../paths.js';

export const TEMPLATE_ADAPTER = 'adapter.yaml';

const list = z.array(z.looseObject({})).nullish();
const partialAdapter = z.looseObject({
  gates: list,
  policy: z.looseObject({ rules: list, allow: list }).nullish(),
});

/** A template's adapter may be whole, or hold only what the team adds to the default one. */
export const parsePartial = (bytes: Uint8Array, path: string) => parseConfig(bytes, partialAdapter, path);

export interface Template {
  /** Its adapter names the gates, so nothing of the default one is used. */
  isWhole: boolean;
  adapterPath: string;
  files: Edit[];
  adapter(defaults: string, testCommand: readonly string[]): Buffer;
}

/** A template is laid out like `harness/adapter/`. A stamped project serves as one too. */
export function templateFolder(given: string): string {
  return isFolder(given, ADAPTER_DIR) ? join(given, ADAPTER_DIR) : given;
}

export function openTemplate(given: string): Template {
  const folder = templateFolder(given);
  const files = readFolder(folder, '.');
  if (files.size === 0) {
    throw new UserError(isFolder(folder, '.') ? 'is empty' : 'is not a folder', {
      path: given,
      fix: `give --template a folder laid out like ${ADAPTER_DIR}/, as \`gatebench upstream\` makes`,
    });
  }
  const path = join(folder, TEMPLATE_ADAPTER);
  const own = files.get(TEMPLATE_ADAPTER)?.bytes ?? Buffer.alloc(0);
  const { gates, policy, ...settings } = parsePartial(own, path);
  const { rules, allow, ...policySettings } = policy ?? {};
  files.delete(TEMPLATE_ADAPTER);
  // What one project was excused is no excuse for the next.
  files.delete(basename(BASELINE_PATH));

  function filledIn(testCommand: readonly string[]): Buffer {
    const blank = gates?.findIndex(({ command }) => Array.isArray(command) && command.length === 0) ?? -1;
    return blank < 0 ? own : setYamlValue(own, ['gates', blank, 'command'], testCommand, path);
  }

  function laidOver(defaults: string): Buffer {
    let bytes: Buffer = Buffer.from(defaults);
    for (const [key, value] of Object.entries(settings)) bytes = setYamlValue(bytes, [key], value, path);
    for (const [key, value] of Object.entries(policySettings))
      bytes = setYamlValue(bytes, ['policy', key], value, path);
    for (const [key, items] of Object.entries({ rules, allow })) {
      for (const item of items ?? []) bytes = appendYamlItem(bytes, ['policy', key], item, path);
    }
    return bytes;
  }

  return {
    isWhole: !!gates,
    adapterPath: path,
    files: [...files].map(([name, content]) => copyTo(`${ADAPTER_DIR}/${name}`, content)),
    adapter: (defaults, testCommand) => (gates ? filledIn(testCommand) : laidOver(defaults)),
  };
}
