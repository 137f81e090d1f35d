import { posix } from 'node:path';
import { decodeText, errorMessage } from '@gatebench/base';
import {
  askStored,
  followCommand,
  programOf,
  type Step,
  type StoredTree,
  type Trail,
} from '@gatebench/toolchains/commands';
import { CHORES, isChecker } from '../checkers.js';
import { type Meant, meantBy, meantByWords, wordsOf } from './flags.js';
import type { Reading } from './formats/format.js';
import { formatOf } from './formats/index.js';
import type { SettingsRules } from './rules.js';
import { TEST_RUNNERS, TOOLS } from './tools.js';

/** A setting, with where it stands. */
export interface Placed extends Meant {
  /** Absent if it is in the gate's own command. */
  path?: string;
  /** The folder whose tests it governs. */
  folder: string;
  rules: SettingsRules;
  /** The step whose flag it is. */
  step?: Step;
}

/** A file of settings, and whose they are. */
export interface Source {
  path: string;
  folder: string;
  sections?: string[];
  rules: SettingsRules;
}

export const runnerOf = (step: Step) => TEST_RUNNERS.find((runner) => runner.starts(step));

/** It may run tests, for all that we know. */
export const isOpaque = (step: Step) =>
  !runnerOf(step) && !CHORES.test(programOf(step.argv)) && !isChecker(step);

function flagsOf(step: Step): Placed[] {
  return TOOLS.filter((tool) => tool.starts(step)).flatMap(({ settings: rules }) => {
    const inVariables = (rules.variables ?? []).flatMap((name) => wordsOf(step.env[name] ?? ''));
    const words = [...inVariables, ...(rules.argumentsOf?.(step) ?? step.argv.slice(1))];
    return meantByWords(words, rules).map((meant) => ({
      ...meant,
      path: step.script?.path,
      folder: step.folder,
      rules,
      step,
    }));
  });
}

/** One version of the project, as its test command sees it. */
export interface Side {
  trail: Trail;
  flags: Placed[];
  text(path: string): Promise<string | undefined>;
  /** Throws if the file is not in its format. */
  read(source: Source): Promise<Reading & { placed: Placed[] }>;
}

export async function openSide(
  stored: StoredTree,
  command: readonly string[],
  folder: string,
): Promise<Side> {
  const trail = await askStored(stored, (tree) => followCommand(command, folder, tree));
  async function text(path: string) {
    const bytes = await stored.read(path);
    return bytes && decodeText(bytes).replaceAll('\r\n', '\n');
  }
  return {
    trail,
    flags: trail.steps.flatMap(flagsOf),
    text,
    async read({ path, folder: governed, sections, rules }) {
      try {
        const reading = await formatOf(path).read((await text(path)) ?? '', sections, path);
        const settings = rules.relevant?.(reading.settings) ?? reading.settings;
        const placed = meantBy(settings, rules).map((meant) => ({ ...meant, path, folder: governed, rules }));
        return { settings, placed, say: rules.relevant ? JSON.stringify(settings) : reading.say };
      } catch (error) {
        throw new Error(
          `is not valid ${posix.extname(path).slice(1).toUpperCase()}: ${errorMessage(error).split('\n')[0]}`,
        );
      }
    },
  };
}

/** The last part of its key, as every runner would spell it. */
export const plainKeyOf = ({ key }: Placed) =>
  (key.split('.').at(-1) ?? '').replace(/[-_]|^cov/g, '').toLowerCase();
