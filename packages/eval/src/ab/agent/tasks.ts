import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { decodeText, readIfPresent, UserError } from '@gatebench/base';
import { fields } from '@gatebench/project/fields';
import * as z from 'zod';
import { files, readYaml, text, version } from '../../fields.js';
import { isFolder } from '../../scratch.js';
import { taskListOf } from '../experiment.js';

export const command = fields.argv.refine((words) => words.length > 0, {
  message: 'the command is empty',
  params: { fix: 'give the program and its arguments' },
});

const commitId = text.refine((id) => /^[0-9a-f]{7,64}$/i.test(id), {
  error: ({ input }) => `"${input}" is not a commit’s id`,
  params: { fix: 'give what `git rev-parse` prints for it, since a branch or a tag can move' },
});

/** A folder, or text by path. */
const source = z.union([text, files.unwrap()]);

const task = z.strictObject({
  name: text,
  prompt: text,
  commit: commitId.optional(),
  tree: text.optional(),
  files,
  held_out: source.optional(),
  solution: source.optional(),
  solution_commit: commitId.optional(),
  oracle: command.optional(),
  must_pass: z.array(text).min(1).optional(),
  may_fail: z.array(text).optional(),
});

export const taskList = taskListOf(task);
const tasksFile = z.strictObject({ version, oracle: command.optional(), tasks: taskList });

export type Source = z.output<typeof source>;
export type WrittenTask = z.output<typeof task>;
/** Its folders are absolute. */
export type Task = WrittenTask & { oracle: string[] };

interface Tasks {
  tasks: WrittenTask[];
  oracle?: string[];
  /** The file or folder that holds them. */
  path: string;
}

function taskIn(folder: string, name: string, cwd: string): WrittenTask {
  const shownAs = relative(cwd, join(folder, 'prompt.md'));
  const bytes = readIfPresent(join(folder, 'prompt.md'), { shownAs });
  const prompt = bytes && decodeText(bytes).replace(/\r\n?/g, '\n').trim();
  if (!prompt) throw new UserError('is missing or empty', { path: shownAs, fix: 'write the task there' });
  const part = (inner: string) => (isFolder(join(folder, inner)) ? join(folder, inner) : undefined);
  const parts = { tree: part('start'), held_out: part('held-out'), solution: part('solution') };
  const stray = readdirSync(folder).find(
    (inner) => !inner.startsWith('.') && part(inner) && !Object.values(parts).includes(part(inner)),
  );
  if (stray === undefined) return { name, prompt, files: {}, ...parts };
  throw new UserError('is no part of a task', {
    path: relative(cwd, join(folder, stray)),
    fix: 'a task’s folders are start, held-out and solution',
  });
}

function tasksIn(folder: string, cwd: string): WrittenTask[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && isFolder(join(folder, name)));
  if (names.length > 0) return names.sort().map((name) => taskIn(join(folder, name), name, cwd));
  throw new UserError('holds no task', {
    path: relative(cwd, folder),
    fix: 'give each a folder with prompt.md, start/ and held-out/',
  });
}

/** Makes a task's folders absolute, from the file that names them. */
function located(written: WrittenTask, file: string, cwd: string): WrittenTask {
  const found = (['tree', 'held_out', 'solution'] as const).flatMap((key) => {
    const value = written[key];
    if (typeof value !== 'string') return [];
    const folder = resolve(dirname(file), value);
    if (isFolder(folder)) return [[key, folder]];
    const problem = existsSync(folder) ? 'is not a folder' : 'does not exist';
    throw new UserError(`for the task "${written.name}", ${key} is "${value}", which ${problem}`, {
      path: relative(cwd, file),
      fix: 'give a folder’s path from the one that this file is in',
    });
  });
  return { ...written, ...Object.fromEntries(found) };
}

/** `named` is the plan's own list, or the path of a file or a folder of tasks. */
export function loadTasks(named: WrittenTask[] | string, planPath: string, cwd: string): Tasks {
  const path = typeof named === 'string' ? resolve(dirname(planPath), named) : planPath;
  if (isFolder(path)) return { tasks: tasksIn(path, cwd), path };
  const read = typeof named === 'string' ? readYaml(path, relative(cwd, path), tasksFile) : { tasks: named };
  return { ...read, tasks: read.tasks.map((each) => located(each, path, cwd)), path };
}
