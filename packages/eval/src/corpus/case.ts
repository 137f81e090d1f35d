import { readdirSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import { UserError } from '@gatebench/base';
import * as z from 'zod';
import { files, readYaml, text, version } from '../fields.js';
import type { Start } from '../scratch.js';
import { resolveStart, startFields } from '../start.js';

const expectedFinding = z.strictObject({
  rule: text,
  severity: z.enum(['fatal', 'warn']).default('fatal'),
  path: text.optional(),
  line: z.int().min(1).optional(),
  /** A part of the message. */
  message: text.optional(),
});

/** A gate is named as `NAME`, for every unit, or as `UNIT:NAME`. */
const expectation = z.strictObject({
  ok: z.boolean(),
  gates: z.record(z.string(), z.enum(['passed', 'open', 'failed', 'errored', 'blocked'])).default({}),
  /** All of them: one that is not listed fails the case. */
  findings: z.array(expectedFinding).default([]),
  /** Exactly the gates whose checks ran, rather than being answered by a receipt. */
  ran: z.array(text).optional(),
  changed: z.record(z.string(), z.array(text)).default({}),
});

const step = z.strictObject({
  files,
  run: z.enum(['check', 'status']).default('check'),
  until: text.optional(),
  expect: expectation,
});

const caseFile = step.extend({
  version,
  about: text.optional(),
  ...startFields,
  next: z.array(step).default([]),
});

export type ExpectedFinding = z.output<typeof expectedFinding>;
export type Expectation = z.output<typeof expectation>;
export type Step = z.output<typeof step>;

export interface Case {
  name: string;
  path: string;
  about: string | undefined;
  start: Start;
  steps: Step[];
}

/** Every YAML file directly in `folder`, by name. Paths in messages are relative to `cwd`. */
export function loadCases(folder: string, root: string, cwd: string): Case[] {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  if (names.length === 0) {
    throw new UserError('holds no case', {
      path: relative(cwd, folder) || '.',
      fix: 'add NAME.yaml, with `files` to write and the verdict to `expect`',
    });
  }
  return names.sort().map((name) => {
    const path = join(folder, name);
    const shownAs = relative(cwd, path);
    const parsed = readYaml(path, shownAs, caseFile);
    const start = resolveStart(parsed, root, { path, shownAs });
    return {
      name: parse(name).name,
      path: shownAs,
      about: parsed.about,
      start,
      steps: [parsed, ...parsed.next],
    };
  });
}
