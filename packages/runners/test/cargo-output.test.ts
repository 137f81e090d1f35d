import { expect, test } from 'vitest';
import { sectionsIn } from '../src/runners/cargo/output.js';

test.each([
  ["test fine ... ok\nthread 'a::gets' (7) has overflowed its stack", ['a::gets']],
  ["thread 'gets' has overflowed its stack", ['gets']],
  ["thread 'test fine ... ok\ngets' (7) has overflowed its stack", ['gets']],
  ['test gets has been running for over 60 seconds', ['gets']],
  ['test gets has been running for over 60 seconds\ntest gets ... ok', []],
])('after %j, %j never finished', (output, expected) => {
  const [{ stuck }] = sectionsIn(
    `     Running tests/t.rs (target/t)\nrunning 2 tests\n${output}`.split('\n'),
  );
  expect([...stuck.keys()]).toEqual(expected);
});
