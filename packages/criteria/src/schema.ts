import { posix } from 'node:path';
import { DEFAULT_TIMEOUT_MS, parseDuration } from '@gatebench/base';
import { parseConfig } from '@gatebench/config';
import * as z from 'zod';
import { MOST_CHARS } from './evidence.js';
import type { Criteria } from './types.js';

const mistake = (message: string, fix: string, path: string[] = []) => ({ message, params: { fix }, path });

function buildSchema() {
  const text = z.string().trim().min(1);
  const line = text.refine(
    (value) => /^\s*[^\s#]/m.test(value),
    mistake('this command is only a comment, so it cannot fail', 'write a command, or remove it'),
  );
  const path = text
    .overwrite((value) => posix.normalize(value.replaceAll('\\', '/')))
    .refine(
      (value) => !/^(\/|~\/|[a-z]:\/|\.\.(\/|$))/i.test(value),
      mistake('this path lies outside the project', 'write it relative to the folder that holds .done-gate/'),
    );
  const require = z
    .strictObject({
      commands: z.array(line).default([]),
      evidence: z
        .array(
          z.union([path, z.strictObject({ path, min_chars: z.int().min(0).max(MOST_CHARS).optional() })]),
        )
        .default([]),
      markdown_checks: path.optional(),
      verify: z.array(z.strictObject({ item: text, command: line })).default([]),
    })
    .refine(
      (value) => value.verify.length === 0 || value.markdown_checks,
      mistake('"verify" backs the items of a checklist, and there is none', 'name one in "markdown_checks"', [
        'verify',
      ]),
    )
    .refine(
      (value) => value.commands.length > 0 || value.evidence.length > 0 || value.markdown_checks,
      mistake(
        'these criteria require nothing, so they could never fail',
        'put "commands", "evidence" or "markdown_checks" under "require"',
      ),
    );
  return z.strictObject({
    version: z
      .int()
      .min(1)
      .refine(
        (value) => value <= 1,
        mistake('this file is for a newer version of done-gate', 'upgrade done-gate'),
      )
      .optional(),
    name: text.optional(),
    require: require.prefault({}),
    deny_phrases: z.array(text).default([]),
    retries: z.int().min(0).default(1),
    timeout: text
      .refine(parseDuration, mistake('"timeout" is not a length of time', 'give it a unit, as in 90s or 10m'))
      .optional(),
  });
}

export function parseCriteria(bytes: Uint8Array, shownPath: string): Criteria {
  const {
    name = 'work',
    require,
    deny_phrases,
    retries,
    timeout = '',
  } = parseConfig(bytes, buildSchema(), shownPath);
  return {
    name,
    commands: [...new Set(require.commands)],
    evidence: require.evidence.map((entry) =>
      typeof entry === 'string'
        ? { path: entry, minChars: 1 }
        : { path: entry.path, minChars: entry.min_chars ?? 1 },
    ),
    checklist: require.markdown_checks,
    verify: require.verify,
    denyPhrases: [...new Set(deny_phrases)],
    retries,
    timeoutMs: parseDuration(timeout) ?? DEFAULT_TIMEOUT_MS,
  };
}
