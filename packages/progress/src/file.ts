import { sha256, UserError } from '@gatebench/base';
import { parseConfig, placeInConfig } from '@gatebench/config';
import * as z from 'zod';
import type { WorkItem } from './work-item.js';

const FORMAT = 1;

const version = z.looseObject({
  gatebench: z.number().refine((format) => format === FORMAT, {
    message: `this Gatebench reads work items of format ${FORMAT} only`,
    params: { fix: 'if a newer Gatebench wrote the file, install that' },
  }),
});

const criteriaPath = z
  .string()
  .regex(/^(?!\/|(.*\/)?\.\.(\/|$))[^\\]+$/, 'give the path of a criteria file inside the project');

const schema = z.strictObject({
  gatebench: z.number(),
  items: z
    .array(
      z.strictObject({
        id: z
          .string()
          .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u, 'an id is one word of letters, digits and hyphens'),
        title: z.string(),
        status: z.enum(['open', 'passing']).default('open'),
        notes: z.string().optional(),
        criteria: criteriaPath.optional(),
        digest: z.string().optional(),
        checksum: z.string().optional(),
      }),
    )
    .nullish(),
});

const summed = ({ id, title, criteria }: Omit<WorkItem, 'status'>, digest: string) =>
  JSON.stringify(['gatebench progress', FORMAT, id, title, digest, ...(criteria ? [criteria] : [])]);

/** Unkeyed, so that it holds in every clone. It shows a shortcut; it cannot stop a forger. */
export const checksumOf = (item: Omit<WorkItem, 'status'>, digest: string) => sha256(summed(item, digest));

/** An editor may store an accent as a character of its own, or join the two. Neither is an edit. */
function checksumsOf(item: Omit<WorkItem, 'status'>, digest: string): unknown[] {
  const text = summed(item, digest);
  return [text, text.normalize('NFC'), text.normalize('NFD')].map((form) => sha256(form));
}

export function parseItems(bytes: Uint8Array, path: string): WorkItem[] {
  parseConfig(bytes, version, path);
  const seen = new Set<string>();
  return (parseConfig(bytes, schema, path).items ?? []).map(
    ({ id, title, status, criteria, digest, checksum }, index) => {
      const item = { id, title, ...(criteria && { criteria }) };
      const placeOf = (key: string) => placeInConfig(bytes, ['items', index, key], path);
      if (seen.has(id)) {
        throw new UserError(`two items have the id "${id}"`, {
          ...placeOf('id'),
          fix: 'rename or delete the open one',
        });
      }
      seen.add(id);
      if (status === 'open') return { ...item, status };
      if (digest !== undefined && checksumsOf(item, digest).includes(checksum))
        return { ...item, status, digest };
      return { ...item, status: 'unearned', line: placeOf('status').line };
    },
  );
}
