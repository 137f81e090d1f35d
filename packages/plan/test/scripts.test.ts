import { expect, test } from 'vitest';
import { keeps } from '../src/rules/scripts.js';

test.each([
  ['eslint . --max-warnings 5', 'eslint . --max-warnings 0', true],
  ['eslint --max-warnings=5 . && tsc', 'eslint --max-warnings 2 . && tsc --strict && knip', true],
  ['eslint .', 'eslint . --max-warnings 0 --report-unused-disable-directives', true],
  ['mypy app', 'mypy app --disallow-untyped-defs', true],
  ['eslint . --max-warnings 5', 'eslint . --max-warnings 50', false],
  ['eslint . --max-warnings 5', 'eslint . --max-warnings -1', false],
  ['eslint . --max-warnings 5', 'eslint . --max-warnings 5 --max-warnings 99', false],
  ['eslint . --max-warnings 5', 'eslint .', false],
  ["eslint . --max-warnings='0'", "eslint . --max-warnings='0' --max-warnings 99", false],
  ['eslint src', 'eslint src/one.js', false],
  ['node lint.js', 'node lint.js --warn-only', false],
  ['! grep -r TODO src', '! grep -r TODO src --strict', false],
  ['tsc', 'tsc --strict false', false],
  ['tsc', 'tsc --strict || true', false],
  ['tsc && eslint .', 'tsc --strict', false],
  ['tsc', 'tsc && eslint . || true', false],
])('%j as %j is as strict: %s', (old, now, expected) => expect(keeps(now, old)).toBe(expected));
