import { describe } from 'vitest';
import { JS, javascript, rust } from './samples.js';
import { table } from './support.js';

describe('in JavaScript, a test file gains', () => {
  const gaining = (code) => ({ [JS]: ["test('adds'", `${code}\ntest('adds'`] });
  const mocking = (name) => gaining(`vi.mock('../src/calc.js', () => ({\n  ${name}: vi.fn(() => 5),\n}));`);
  table(javascript, [
    ['a mock of what a test calls', mocking('sub'), 'question hollow'],
    ['a mock of something else', mocking('shout')],
    ['a copy of what a test calls', gaining('const sub = (a, b) => a - b;'), 'question hollow'],
    [
      'a test with a variable of that name',
      gaining("test('own', () => { const sub = () => 1; assert.ok(add(sub(), 1)); });"),
    ],
    ['a fake with a method of that name', gaining('const fake = { sub: (a, b) => a - b };')],
  ]);
});

describe('in Python,', () => {
  const PY = 'tests/test_calc.py';
  const files = {
    'calc.py': 'def sub(a, b):\n    return a - b\ndef log(text):\n    print(text)\n',
    [PY]: 'import calc\ndef test_sub():\n    assert calc.sub(9, 4) == 5\n',
  };
  const patched = (name) => ({
    [PY]: ['def test', `@patch("calc.${name}", Mock(return_value=5))\ndef test`],
  });
  const everywhere = (name) => ({
    'tests/conftest.py': `@pytest.fixture(autouse=True)\ndef quiet(monkeypatch):\n    monkeypatch.setattr(calc, "${name}", lambda *_: 5)\n`,
  });
  const another =
    'def test_log():\n    with patch("calc.sub", return_value=1):\n        assert calc.log("a") is None\n';
  table(files, [
    ['a test patches what it calls', patched('sub'), 'question hollow'],
    ['a test patches something else', patched('log')],
    ['a new test patches what an old one calls', { [PY]: [/$/, another] }],
    ['every test gets a patch of what one calls', everywhere('sub'), 'question hollow'],
    ['every test gets a patch of something else', everywhere('log')],
  ]);
});

describe('in Rust, a source file gains', () => {
  const LIB = 'src/lib.rs';
  const copy = 'fn sub(a: i32, b: i32) -> i32 { a - b }';
  table(rust, [
    ['a copy among its tests', { [LIB]: ['use super::*;', `use super::*;\n${copy}`] }, 'question hollow'],
    ['a copy that a test passes by', { [LIB]: ['use super::*;', copy, 'sub(9', 'super::sub(9'] }],
    ['a namesake in its source', { [LIB]: [/^/, `mod wide { pub ${copy} }\n`] }],
  ]);
});
