import { expect, test } from 'vitest';
import { adapter, json, project } from './support.js';

test('a proof gate at the root judges a checker in each of its units', async () => {
  const config = (strict) => json('u/b/tsconfig.json', { compilerOptions: { strict } });
  const repo = project({
    'bin/tsc': '#!/bin/sh\n[ ! -e loose.ts ] || grep -q false tsconfig.json\n',
    'u/a/x': '',
    ...config(true),
    ...adapter(
      { name: 'types', units: 'u/*', command: ['../../bin/tsc'] },
      { name: 'tests', command: ['true'] },
      { name: 'proven', proof: { gate: 'tests' } },
    ),
  });
  repo.write({ 'u/b/loose.ts': '', ...config(false) });
  const { findings, trials } = (await repo.check({ base: 'main' })).gates.at(-1);
  expect(findings).toMatchObject([
    {
      severity: 'fatal',
      path: 'u/b/tsconfig.json',
      message: expect.stringContaining('"types" in u/b fails'),
    },
  ]);
  expect(trials).toHaveLength(1);
});
