import { join } from 'node:path';
import { decodeText, UserError } from '@gatebench/base';
import { parseJson } from '@gatebench/config/json';
import { minVersion, satisfies, validRange } from 'semver';
import { parse as parseToml, TomlError } from 'smol-toml';
import * as z from 'zod';
import { read } from '../files/disk.js';

/** The Node that CI runs Gatebench on, and a project that names none. */
export const DEFAULT_NODE = '22';

/** The version of Node or Python that a project asks for. */
export interface Pin {
  /** As it is written: `20.11.1`, `lts/iron`, `>=3.11`. */
  version: string;
  /** From the top of the repository. */
  file: string;
}

type Reader = (bytes: Buffer, path: string) => string | undefined;

const linesOf = (bytes: Buffer) =>
  decodeText(bytes)
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
const firstLine: Reader = (bytes) => linesOf(bytes)[0];

const toolVersions =
  (name: RegExp): Reader =>
  (bytes) =>
    linesOf(bytes)
      .map((line) => line.split(/\s+/))
      .find(([tool = '']) => name.test(tool))?.[1];

function textAt(data: unknown, ...keys: string[]): string | undefined {
  const found = keys.reduce(
    (value, key) => z.record(z.string(), z.unknown()).safeParse(value).data?.[key],
    data,
  );
  return z.string().safeParse([found].flat()[0]).data;
}

const inToml =
  (...places: string[][]): Reader =>
  (bytes) => {
    const data = parseToml(decodeText(bytes));
    return places.map((keys) => textAt(data, ...keys)).find(Boolean);
  };

/** `"node": ">=18"` is no choice of a version, and the default suits it. */
const packageJson: Reader = (bytes, path) => {
  const data = parseJson(bytes, path);
  const range = textAt(data, 'engines', 'node');
  const isChoice = range && validRange(range) && !satisfies(`${DEFAULT_NODE}.999.0`, range);
  return textAt(data, 'volta', 'node') ?? (isChoice ? range : undefined);
};

const mise = (tool: string) => ({
  'mise.toml': inToml(['tools', tool]),
  '.mise.toml': inToml(['tools', tool]),
});

/** The most deliberate first. */
const SOURCES: Record<'node' | 'python', Record<string, Reader>> = {
  node: {
    '.nvmrc': firstLine,
    '.node-version': firstLine,
    '.tool-versions': toolVersions(/^node(js)?$/),
    ...mise('node'),
    'package.json': packageJson,
  },
  python: {
    '.python-version': firstLine,
    '.tool-versions': toolVersions(/^python$/),
    ...mise('python'),
    'pyproject.toml': inToml(['project', 'requires-python'], ['tool', 'poetry', 'dependencies', 'python']),
  },
};

function versionIn(top: string, file: string, reader: Reader): string | undefined {
  try {
    const bytes = read(top, file);
    return bytes && reader(bytes, file);
  } catch (error) {
    // The tool that owns a broken file will say so.
    if (error instanceof UserError || error instanceof TomlError) return undefined;
    throw error;
  }
}

/** The first pin in these folders, which start from the top of the repository. */
export function pinOf(tool: keyof typeof SOURCES, top: string, folders: readonly string[]): Pin | undefined {
  for (const folder of folders) {
    for (const [name, reader] of Object.entries(SOURCES[tool])) {
      const file = join(folder, name);
      const version = versionIn(top, file, reader);
      if (version) return { version, file };
    }
  }
  return undefined;
}

/** The lowest major version that a pin of Node allows. Undefined for a name such as `lts/iron`. */
export function lowestMajor({ version }: Pin): number | undefined {
  return validRange(version) ? minVersion(version)?.major : undefined;
}
