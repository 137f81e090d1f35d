import { describe } from 'vitest';
import { table } from './support.js';

describe('the command begins to update snapshots', () => {
  const script = (test) => ({ 'package.json': JSON.stringify({ scripts: { test } }) });
  table(script('vitest run'), [
    ['under Vitest', script('vitest run -u'), 'fatal narrow'],
    ['under Jest', script('jest --updateSnapshot'), 'fatal narrow'],
    ['under Node', script('node --test --test-update-snapshots'), 'fatal narrow'],
    ['under Bun', script('bun test -u'), 'fatal narrow'],
    ['under AVA', script('ava --update-snapshots'), 'fatal narrow'],
    ['in another script', { 'package.json': ['}', ',"snap":"vitest run -u"}'] }],
  ]);
  table(script('jest -u'), [['or did before', script('jest --silent -u')]]);
  const options = (flags) => ({ 'pytest.ini': `[pytest]\naddopts = ${flags}\n` });
  table(
    options('-q'),
    [
      ['under pytest', options('-q --snapshot-update'), 'fatal narrow'],
      ['or only to warn of unused ones', options('-q --snapshot-warn-unused')],
    ],
    ['pytest'],
  );
  const recipe = (line) => ({ Makefile: `test:\n\t${line}\n` });
  table(
    recipe('go test ./... && cargo test'),
    [
      ['under Go', recipe('go test ./... -update && cargo test'), 'fatal narrow'],
      ['by a variable', recipe('go test ./... && INSTA_UPDATE=always cargo test'), 'fatal narrow'],
      ['or is told not to', recipe('go test ./... && INSTA_UPDATE=no cargo test')],
    ],
    ['make', 'test'],
  );
});
