import type { Change } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { TestRun } from '@gatebench/trial';
import type { PassedGate } from '../options.js';
import type { Difference } from './compare.js';
import type { Setting } from './settings.js';
import type { Tool } from './tools.js';

/** Texts by their paths. Undefined takes a file away. */
export type Replacements = Map<string, string | undefined>;

/** A changed file that holds a checker's settings, or held them. */
export interface SettingsFile {
  path: string;
  text: string | undefined;
  undone: string | undefined;
  before: Setting[];
  after: Setting[];
  /** The file from which its settings came. */
  origin?: SettingsFile;
  /** They came from a file of another form, so `undone` and `before` are only made up. */
  isReformed?: true;
}

/** A file whose change may have loosened a checker. */
export interface Suspect {
  tool: Tool;
  path: string;
  line?: number;
  loosenings: Difference[];
  /** The file without them. Undefined if it would not be there. */
  undone: string | undefined;
  /** The file from which its settings came, which is put back with it. */
  origin?: Pick<Suspect, 'path' | 'undone'>;
  /** What it amounts to if the gate is red without them. */
  ifRed: 'fatal' | 'question';
  /** Other settings changed too, so a red gate shows nothing unless it names what was loosened. */
  isMixed?: boolean;
  /** The same holds if the gate names one of these, which are honest reasons for it to be red. */
  alibis?: string[];
  /** Where the gate is red without them, whether one more trial shows that nothing was loosened. */
  isCleared?(red: TestRun, gate: PassedGate): Promise<boolean | 'perhaps'>;
}

export interface Tree {
  root: string;
  base: TreeBase;
  /** Those that bear on the gate. */
  changes: readonly Change[];
  /** The adapter has changed too. */
  mayBeNewGate: boolean;
}

export const isMarkedGenerated = (text: string) =>
  /@generated\b|\bDO NOT EDIT\b|\bauto-?generated\b/i.test(text.slice(0, 1000));

/** Whether a checker's output speaks of a rule or a path. Ruff's family `B` is named by `B006`. */
export const names = (output: string, subject: string) =>
  /^[A-Z]+$/.test(subject)
    ? new RegExp(`\\b${subject}[A-Z]?\\d`).test(output)
    : subject !== '' && output.includes(subject);

/** Whether it speaks of a path, and not of a longer name that holds it. */
export const namesPath = (output: string, path: string) =>
  path !== '' && new RegExp(`(?<![\\w-])${path.replace(/\W/g, '\\$&')}(?![\\w-])`).test(output);

export const folderOf = (path: string) => path.replace(/[^/]*$/, '');

export const isInNewFolder = (path: string, atBase: readonly string[]) =>
  !atBase.some((each) => each.startsWith(folderOf(path)));
