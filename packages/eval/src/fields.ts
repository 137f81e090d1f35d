import { posix } from 'node:path';
import { readIfPresent, UserError } from '@gatebench/base';
import { MAX_CONFIG_BYTES, parseConfig } from '@gatebench/config';
import * as z from 'zod';

const FORMAT = 1;

export const text = z.string().min(1);

export const version = z
  .int()
  .min(1)
  .refine((number) => number <= FORMAT, {
    message: `this Gatebench reads version ${FORMAT} of this file`,
    params: { fix: 'update Gatebench, or correct the number' },
  })
  .default(FORMAT);

const isInner = (path: string) =>
  !/^\/|\\|(^|\/)(\.\.|\.git)(\/|$)/i.test(path) && posix.join(path, '.') !== '.';
const notInner = (path: unknown) => `"${path}" is not a path inside the project`;
const INNER_FIX = { fix: 'write it from the root, with "/" between folders and no ".." or ".git"' };

export const innerPath = text.refine(isInner, { error: ({ input }) => notInner(input), params: INNER_FIX });

/** Text by path. Null removes a file or a folder. */
export const files = z
  .record(z.string(), z.string().nullable())
  .superRefine((entries, context) => {
    for (const path of Object.keys(entries).filter((each) => !isInner(each))) {
      context.addIssue({ code: 'custom', path: [path], message: notInner(path), params: INNER_FIX });
    }
  })
  .default({});

export type Files = z.output<typeof files>;

export function readYaml<T>(path: string, shownAs: string, schema: z.ZodType<T>): T {
  const bytes = readIfPresent(path, { maxBytes: MAX_CONFIG_BYTES, shownAs });
  if (!bytes) throw new UserError('does not exist', { path: shownAs, fix: 'check the path' });
  return parseConfig(bytes, schema, shownAs);
}
