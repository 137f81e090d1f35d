import { basename, relative, resolve } from 'node:path';
import { someOf, UserError } from '@gatebench/base';
import { editedPacks, PACK_NAME, type Pin, packDigest, parsePack } from '@gatebench/project/internal';
import type { CoreSource } from '../core/core.js';
import type { FileContent } from '../files/disk.js';
import { parsePartial, TEMPLATE_ADAPTER } from '../init/template.js';
import { ADAPTER_FILE, CORE_DIR } from '../paths.js';
import type { Written } from '../result.js';
import { diffCore } from '../update.js';
import { changePacks, pinsOf } from './change.js';
import { fetchPack, repositoryOf } from './source.js';

const SHARED_KEYS = ['version', 'gates', 'policy', 'models', 'worker'];

interface Copied {
  pin: Pin;
  files: Map<string, FileContent>;
  notes: string[];
}

/** A pack's version, for a person: its commit, or else its digest. */
export const packVersion = ({ commit, digest }: Pick<Pin, 'commit' | 'digest'>) =>
  (commit ?? digest.replace('sha256:', '')).slice(0, 10);

async function copyOf(
  root: string,
  name: string,
  source: string,
  old: Pin | undefined,
  signal?: AbortSignal,
): Promise<Copied> {
  const { files, commit, revision } = await fetchPack(root, source, signal);
  const { bytes } = files.get(TEMPLATE_ADAPTER) as FileContent;
  const shownPath = `${source}/${TEMPLATE_ADAPTER}`;
  parsePack(bytes, shownPath);
  const digest = packDigest([...files].map(([path, file]) => [path, file.bytes]));
  if (old?.digest === digest && old.source === source && old.commit === commit)
    return { pin: old, files, notes: [] };

  const pin = {
    name,
    source,
    commit,
    revision,
    digest,
    pinned: new Date().toISOString(),
    without: old?.without,
  };
  const keys = Object.keys(parsePartial(bytes, shownPath));
  const unused = keys.filter((key) => !SHARED_KEYS.includes(key));
  const notes = [
    `The pack "${name}" is now at ${packVersion(pin)}${old ? `; it was at ${packVersion(old)}` : ''}.`,
    ...(keys.length === 0 ? [`${shownPath} is empty, so the pack gives no rule or gate.`] : []),
    ...(unused.length > 0
      ? [`Each project keeps its own ${unused.join(', ')}, so the pack’s play no part.`]
      : []),
  ];
  return { pin, files, notes };
}

async function pinAll(root: string, copied: readonly Copied[]): Promise<Written> {
  const pins = new Map([...pinsOf(root), ...copied.map(({ pin }) => pin)].map((pin) => [pin.name, pin]));
  const written = await changePacks(
    root,
    [...pins.values()],
    new Map(copied.map(({ pin, files }) => [pin.name, files])),
  );
  return { ...written, notes: [...copied.flatMap(({ notes }) => notes), ...written.notes] };
}

function pinNamed(root: string, name: string): Pin {
  const pins = pinsOf(root);
  const pin = pins.find((each) => each.name === name);
  if (pin) return pin;
  const fix =
    pins.length > 0
      ? `use one of ${someOf(pins.map((each) => each.name))}`
      : 'add it with `gatebench pack add`';
  throw new UserError(`has no pack named "${name}"`, { path: ADAPTER_FILE, fix });
}

/** A source as it is committed: a folder is named from the root, and an address holds no secret. */
function portable(root: string, cwd: string, typed: string): string {
  const repository = repositoryOf(typed);
  if (/^https?:\/\/[^/]*:[^/]*@/i.test(typed)) {
    const fix = 'leave it out, and let git’s credential helper supply it';
    throw new UserError('the pack’s address holds a password, which would be committed', { fix });
  }
  if (repository?.url.includes(':')) return typed;
  const path = repository?.url ?? typed;
  return (relative(root, resolve(cwd, path)) || '.') + typed.slice(path.length);
}

interface AddOptions {
  /** Default: the last part of the source. */
  name?: string;
  cwd: string;
  core: CoreSource;
  signal?: AbortSignal;
}

/** Copies a pack into the project and pins it. To add one again is to move it to another ref. */
export async function addPack(
  root: string,
  typed: string,
  { cwd, core, signal, ...options }: AddOptions,
): Promise<Written> {
  const source = portable(root, cwd, typed);
  const address = (each: string) => repositoryOf(each)?.url ?? each;
  const name = options.name ?? basename(resolve(root, address(source))).replace(/^.*:|\.git$/g, '');
  if (!PACK_NAME.test(name)) {
    throw new UserError(`"${name}" cannot be the name of a pack`, {
      fix: 'give --name up to 64 letters, digits and hyphens',
    });
  }
  const pins = pinsOf(root);
  const old = pins.find((pin) => pin.name === name);
  if (old && options.name === undefined && address(old.source) !== address(source)) {
    const fix = `give --name another name, or \`--name ${name}\` to replace it`;
    throw new UserError(`has a pack named "${name}" already, from ${old.source}`, {
      path: ADAPTER_FILE,
      fix,
    });
  }
  const { installed, incoming } = diffCore(root, core);
  if (pins.length === 0 && installed !== undefined && incoming.length > 0) {
    throw new UserError('is another build, which may not read packs', {
      path: CORE_DIR,
      fix: 'run `gatebench update` first',
    });
  }
  return pinAll(root, [await copyOf(root, name, source, old, signal)]);
}

/** Copies each pack, or the one named, again. If any cannot be had, none changes. */
export async function updatePacks(
  root: string,
  only: string | undefined,
  signal?: AbortSignal,
): Promise<Written> {
  const copied: Copied[] = [];
  for (const pin of only === undefined ? pinsOf(root) : [pinNamed(root, only)])
    copied.push(await copyOf(root, pin.name, pin.source, pin, signal));
  return copied.length > 0
    ? pinAll(root, copied)
    : { changes: [], notes: ['This project has no packs.'], refused: [] };
}

export function removePack(root: string, name: string): Promise<Written> {
  const removed = pinNamed(root, name);
  const others = pinsOf(root).filter((pin) => pin.name !== removed.name);
  return changePacks(root, others, new Map([[name, new Map()]]));
}

export function listPacks(root: string): (Pin & { edited: boolean })[] {
  return pinsOf(root).map((pin) => ({ ...pin, edited: editedPacks(root, [pin]).length > 0 }));
}
