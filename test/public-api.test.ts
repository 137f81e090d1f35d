import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { PUBLIC } from './packages.js';

/** An entry's declarations and those of the chunks that it shares, without comments or chunk hashes. */
function declarations(path, seen = new Set()) {
  if (seen.has(path)) return '';
  seen.add(path);
  const text = readFileSync(path, 'utf8');
  const chunks = [...text.matchAll(/from '(\.\/.+)\.js'/g)].map(([, name]) =>
    join(dirname(path), `${name}.d.ts`),
  );
  const own = text.replace(/^ *\/\*\*.*?\*\/\n/gms, '').replace(/'\.\/.+\.js'/g, "'./chunk.js'");
  return [own, ...chunks.map((chunk) => declarations(chunk, seen))].join('');
}

// Programs are written against these. After a change that breaks none of them: vitest run public-api --update
test.each(PUBLIC)('the types of @gatebench/%s are as promised', async (name) => {
  const types = declarations(join(checkout, 'packages', name, 'dist/index.d.ts'));
  expect(types).not.toContain("'zod'");
  await expect(types).toMatchFileSnapshot(`api/${name}.d.ts`);
});

test('so are the result types that they share', async () => {
  const source = readFileSync(join(checkout, 'packages/base/src/results.ts'), 'utf8');
  const types = source.replace(/^ *\/\*\*.*?\*\/\n/gms, '').match(/^export (interface .*?^}|type .*?;)$/gms);
  await expect(`${types.join('\n')}\n`).toMatchFileSnapshot('api/results.d.ts');
});
