import type { Place } from '@gatebench/base';
import type * as z from 'zod';
import { errorMap, explain } from './explain.js';
import { applyIntent } from './intent.js';
import { type KeyPath, openSource } from './source.js';
import { decodeConfig } from './text.js';

/**
 * Reads a YAML file into `schema`, or throws a `UserError` with the line, the column, the cause and the fix.
 * A message that the schema words itself is shown as it is, with the issue's `params.fix` if it has one.
 * The schema may be run more than once. An empty file is an empty mapping.
 */
export function parseConfig<T>(bytes: Uint8Array, schema: z.ZodType<T>, shownPath: string): T {
  const source = openSource(decodeConfig(bytes, shownPath), shownPath);
  const data = source.data ?? {};
  const settled = new Set<string>();
  for (;;) {
    const result = schema.safeParse(data, { error: errorMap });
    if (result.success) return result.data;
    if (!applyIntent(data, result.error.issues, source, settled)) throw explain(result.error.issues, source);
  }
}

/** Where a value is written, for a mistake that shows only after the file has been read. */
export function placeInConfig(bytes: Uint8Array, keys: KeyPath, shownPath: string): Place {
  return openSource(decodeConfig(bytes, shownPath), shownPath).placeOf(keys);
}
