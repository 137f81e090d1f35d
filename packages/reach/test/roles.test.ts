import { expect, test } from 'vitest';
import { roles } from '../src/index.js';

test.each([
  ['shop/spec/plugins.py', 'source'],
  ['internal/spec/parse.go', 'source'],
  ['src/spec/mod.rs', 'source'],
  ['src/main/java/shop/spec/Rule.java', 'source'],
  ['shop/spec/test_plugins.py', 'test'],
  ['internal/spec/parse_test.go', 'test'],
  ['src/test/java/shop/spec/Rules.java', 'test'],
  ['spec/cart_spec.py', 'test'],
  ['spec/cart.js', 'test'],
  ['core/src/testFixtures/java/shop/Samples.java', 'test'],
  ['src/integrationTest/kotlin/shop/Server.kt', 'test'],
  ['src/integrationTest/resources/orders.csv', 'data'],
  ['src/splitTest/index.ts', 'source'],
])('%s is %s', (path, role) => {
  expect(roles()(path)).toBe(role);
});

test('a project’s own globs decide', () => {
  expect(roles(['shop/spec/**'])('shop/spec/plugins.py')).toBe('test');
});
