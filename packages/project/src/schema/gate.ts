import * as z from 'zod';
import { argv, complain, duration, globs, listOf, projectPath, sandboxSetting, text } from './fields.js';

const count = z.int().min(0);

const gateFields = z.strictObject({
  name: text.describe('What the gate is called in verdicts and on the command line.'),

  command: argv.optional().describe('Kind: a program and its arguments, never a shell line.'),
  file: projectPath.optional().describe('Kind: a file that must exist.'),
  policy: z.literal(true).optional().describe('Kind: scan the files with the rules under "policy".'),
  criteria: projectPath.optional().describe('Kind: a done-gate criteria file that must be met.'),
  integrity: z
    .strictObject({
      gate: text.describe('The earlier command gate that runs the tests.'),
      strict: z.boolean().optional().describe('Make every warning fatal.'),
      tests: globs.optional().describe('The test files. Default: every language’s usual names.'),
    })
    .optional()
    .describe('Kind: the tests must not have been weakened.'),
  rubric: z
    .union([text, z.strictObject({ file: projectPath })])
    .optional()
    .describe('Kind: a second model grades the files against one sentence, or a Markdown list in a file.'),

  files: globs.optional().describe('What the gate covers. Default: all that git does not ignore.'),
  include_ignored: z.boolean().optional().describe('Let "files" match what git ignores.'),
  units: globs.optional().describe('Folders, each of which earns this gate by itself.'),
  env: listOf(
    z.string().regex(/^[^=\s$]+$/, 'give the variable’s name alone: "env" watches values and sets none'),
  )
    .optional()
    .describe('Variables whose change of value reopens the gate.'),
  cache: z.boolean().optional().describe('False runs the check every time.'),
  timeout: duration.optional().describe('Such as 90s or 1h. Default: 10m.'),
  sandbox: sandboxSetting.optional().describe('Overrides the adapter’s "sandbox" for this gate.'),
  network: z.boolean().optional().describe('Allow the network inside the sandbox.'),

  expect_exit: count.max(255).optional().describe('The exit code that passes. Default: 0.'),
  reruns: count.max(20).optional().describe('More tries for a flaky command. A late pass warns.'),
  junit: projectPath.optional().describe('The JUnit report that the command writes.'),
  contains: text.optional().describe('Text that the file must hold.'),
  reviewer: text.optional().describe('The entry of "models" that grades the rubric.'),
  min_score: z
    .int()
    .min(1)
    .max(5)
    .optional()
    .describe('The lowest passing score of a criterion. Default: 4.'),
  allow_self_review: z
    .boolean()
    .optional()
    .describe('Let the reviewer be the worker, or the worker be unknown.'),
});

type Fields = z.output<typeof gateFields>;

/** Each kind, and the keys that only it takes. */
const KINDS = {
  command: ['expect_exit', 'reruns', 'junit'],
  file: ['contains'],
  policy: [],
  criteria: [],
  integrity: [],
  rubric: ['reviewer', 'min_score', 'allow_self_review'],
} as const satisfies Partial<Record<keyof Fields, readonly (keyof Fields)[]>>;

export type Kind = keyof typeof KINDS;

/** A gate as the adapter has it, with `timeout` in milliseconds. */
export type GateConfig<K extends Kind = Kind> = {
  [Each in K]: Fields & { kind: Each } & { [Key in Each]: NonNullable<Fields[Key]> };
}[K];

export const gateSchema = gateFields.transform((gate, context) => {
  const all = Object.keys(KINDS) as Kind[];
  const [kind, second] = all.filter((each) => gate[each] !== undefined);
  if (kind === undefined) {
    complain(context, [], `the gate "${gate.name}" has no kind`, `give it one of ${all.join(', ')}`);
  } else if (second !== undefined) {
    const fix = kind === 'command' && second === 'file' ? 'did you mean "files"? If not, make' : 'make';
    complain(
      context,
      [second],
      `the gate "${gate.name}" has two kinds, ${kind} and ${second}`,
      `${fix} two gates of it`,
    );
  } else {
    for (const other of all.filter((each) => each !== kind)) {
      for (const key of KINDS[other].filter((each) => gate[each] !== undefined)) {
        complain(
          context,
          [key],
          `"${key}" belongs to a ${other} gate, and "${gate.name}" is a ${kind} gate`,
          'remove it',
        );
      }
    }
  }
  return { ...gate, kind } as GateConfig;
});
