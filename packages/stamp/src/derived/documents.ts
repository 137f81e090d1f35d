import { dirname, join } from 'node:path';
import type { HostName } from '@gatebench/hosts';
import { HOST_GUIDES } from '@gatebench/hosts/settings';
import type { Adapter } from '@gatebench/project';
import { adapterJsonSchema } from '@gatebench/project/json-schema';
import { withBlock, withoutBlock } from '../files/block.js';
import { type Edit, exists, read, removal } from '../files/disk.js';
import { PRETTIER_OPT_OUT } from '../formatters.js';
import { SCHEMA } from '../paths.js';
import { GENERATED, instructions, SKILL } from './texts.js';

const unique = (paths: string[]) => [...new Set(paths)];

export const instructionFiles = (hosts: readonly HostName[]) =>
  unique(hosts.map((host) => HOST_GUIDES[host].instructionsFile));

/** Where our skill goes, and whether someone else's skill of that name is there. */
export function skillFiles(root: string, hosts: readonly HostName[]) {
  return unique(hosts.map((host) => `${HOST_GUIDES[host].skillsFolder}/gates/SKILL.md`)).map((path) => ({
    path,
    isTheirs: exists(root, path) && !read(root, path)?.includes(GENERATED),
  }));
}

const ourSkills = (root: string, hosts: readonly HostName[]): Edit[] =>
  skillFiles(root, hosts)
    .filter(({ isTheirs }) => !isTheirs)
    .flatMap(({ path }) => [
      { path: join(dirname(path), PRETTIER_OPT_OUT.name), content: PRETTIER_OPT_OUT.text },
      { path, content: SKILL },
    ]);

/** The schema, the skill and the instructions, as they follow from the adapter. */
export function documentEdits(root: string, adapter: Adapter, hosts: readonly HostName[]): Edit[] {
  return [
    { path: SCHEMA, content: `${JSON.stringify(adapterJsonSchema(), null, 2)}\n` },
    ...ourSkills(root, hosts),
    ...instructionFiles(hosts).map((path) => withBlock(root, path, instructions(adapter))),
  ];
}

export function documentRemovals(root: string, hosts: readonly HostName[]): Edit[] {
  return [
    ...[{ path: SCHEMA }, ...ourSkills(root, hosts)].map(({ path }) => removal(path)),
    ...instructionFiles(hosts).flatMap((path) => withoutBlock(root, path)),
  ];
}
