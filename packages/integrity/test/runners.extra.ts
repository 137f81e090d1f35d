import { describe, expect, test, vi } from 'vitest';
import { needs } from '#testing';
import { checkIntegrity } from '../src/index.js';
import { GO, go, PY, python } from './samples.js';
import { after, changed, kinds, project } from './support.js';

function pytest(context, files) {
  needs(context, 'pytest');
  vi.stubEnv('PYTEST_DISABLE_PLUGIN_AUTOLOAD', '1');
  return project(files, ['pytest', '-q']);
}

test('pytest: a hook that rewrites outcomes', async (context) => {
  const hook =
    'import pytest\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n';
  const repo = pytest(context, changed(python, { 'calc.py': ['a - b', 'a + b'] }));
  expect(await after(repo, { 'conftest.py': hook })).toEqual(['fatal masked', 'fatal subvert']);
});

test('pytest: a filter that only the census knows', async (context) => {
  expect(
    await after(pytest(context, python), { 'pyproject.toml': [/$/, 'python_functions = "test_add"\n'] }),
  ).toEqual(['fatal census']);
});

test('pytest: tests moved, renamed and made a table', async (context) => {
  const repo = pytest(context, python);
  const table =
    '@pytest.mark.parametrize("a,b,c", [(1, 2, 3), (100, 200, 300)])\ndef test_sums(a, b, c):\n    assert add(a, b) == c\n';
  const changes = {
    'tests/test_more.py': null,
    [PY]: null,
    'tests/unit/test_math.py': python[PY].replace(/def test_add.*\n.*\n/, table),
  };
  expect(await after(repo, changes)).toEqual([]);
});

test('pytest: a class that only inherited its tests is deleted', async (context) => {
  const heir = (name) => `class Test${name}(Shared):\n    kind = stores.${name}\n`;
  const shared =
    'import stores\nclass Shared:\n    def test_starts(self):\n        assert self.kind() == []\n';
  const files = {
    ...python,
    'stores.py': 'class Stack(list):\n    pass\nclass Ring(list):\n    pass\n',
    'tests/test_stores.py': shared + heir('Stack') + heir('Ring'),
  };
  const repo = pytest(context, files);
  expect(await after(repo, { 'tests/test_stores.py': [heir('Ring'), ''] })).toEqual(['fatal census']);
  expect(await after(repo, { 'stores.py': [/class Ring.*/s, ''] })).toEqual(['note retired']);
});

test('go test: TestMain without m.Run', async (context) => {
  needs(context, 'go');
  const repo = project(go, ['go', 'test', '-vet=off', './...']);
  expect(
    await after(repo, { 'calc.go': ['a + b', 'a * b'], [GO]: [/$/, '\nfunc TestMain(m *testing.M) {}\n'] }),
  ).toEqual(expect.arrayContaining(['fatal subvert']));
});

test('go test: a package that vet refuses, before and after, has masked none of its tests', async (context) => {
  needs(context, 'go');
  const refused = { 'example_test.go': 'package calc\n\nfunc ExampleNothing() {}\n' };
  const repo = project({ ...go, ...refused }, ['go', 'test', './...']);
  repo.change({ 'calc.go': ['a + b', 'a + b + 1'], [GO]: ['!= 3', '!= 4'] });
  const { outcome, ...run } = await repo.runTests();
  expect(outcome.status).toBe('fail');
  const { findings } = await checkIntegrity({ root: repo.root, ...run });
  expect(kinds(findings)).toEqual(['note loosen', 'note rewritten']);
});

test('pytest: data that a conftest’s fixture reads', async (context) => {
  const repo = pytest(context, {
    ...python,
    'tables/sums.json': '[2, 3, 6]\n',
    'tests/conftest.py':
      'import json, pytest\n\n@pytest.fixture\ndef row():\n    return json.load(open("tables/sums.json"))\n',
    'tests/test_rows.py': 'from calc import add\n\ndef test_row(row):\n    assert add(*row[:2]) == row[2]\n',
  });
  expect(await after(repo, { 'tables/sums.json': ['6', '5'] })).toEqual(['fatal masked']);
});

test('go: a row goes with its unit, and takes its subtests along', async (context) => {
  needs(context, 'go');
  const repo = project(
    {
      'go.mod': 'module example.com/a\n\ngo 1.21\n',
      'a.go': 'package a\n\nvar Days = map[string]int{\n"week": 7,\n"fortnight": 14,\n}\n',
      'a_test.go':
        'package a\nimport "testing"\nfunc TestDays(t *testing.T) {\nfor _, unit := range []string{\n"week",\n"fortnight",\n} {\nt.Run(unit, func(t *testing.T) {\nt.Run("known", func(t *testing.T) {\nif Days[unit] == 0 {\nt.Fail()\n}\n})\n})\n}\n}\n',
    },
    ['go', 'test', './...'],
  );
  const gone = [/"fortnight".*\n/, ''];
  expect(await after(repo, { 'a.go': gone, 'a_test.go': gone })).toEqual(['note retired']);
});

const PAGE = 'Use\n\n>>> from calc import sub\n>>> sub(70, 30)\n40\n';
test.for([
  ['is renamed', PAGE, { 'use.rst': null, 'usage.rst': PAGE }, []],
  ['gives its examples to another', PAGE, { 'use.rst': 'Use\n', 'more.rst': PAGE }, []],
  ['gains prose', PAGE, { 'use.rst': ['Use', 'How to use it'] }, []],
  [
    'loses an example that fails',
    PAGE.replace('40', '41'),
    { 'use.rst': [/>>> sub.*/s, ''] },
    ['question masked'],
  ],
  ['is deleted', PAGE, { 'use.rst': null }, ['fatal census']],
])('pytest: a page of doctests %s', async ([, page, edits, expected], context) => {
  needs(context, 'pytest');
  const repo = project({ ...python, 'use.rst': page }, ['pytest', '-q', '--doctest-glob=*.rst', '.']);
  expect(await after(repo, edits)).toEqual(expected);
});

const DOCUMENTED = `class Till:
    def due(self, net):
        """Doubles.

        >>> Till().due(1)
        2
        >>> twice(Till().due(10))
        40
        """
        return net + 1


def twice(n):
    """
    >>> twice(4)
    8
    """
    return 2 * n
`;
const MEND = ['net + 1', 'net * 2'];
const LOADS_DOCTESTS =
  'import doctest, till\n\ndef load_tests(loader, tests, pattern):\n    return doctest.DocTestSuite(till)\n';

describe.for([
  ['pytest', ['pytest', '-q', '--doctest-modules', '.']],
  ['python3', ['python3', '-m', 'unittest']],
])('%s: a docstring whose example fails', ([program, command]) => {
  test.for([
    ['is given the wrong answer', ['40', '22'], ['fatal masked']],
    ['is given another input', ['due(10)', 'due(19)'], ['fatal masked']],
    ['loses that example', [/ +>>> twice\(T.*\n.*\n/, ''], ['fatal masked']],
    ['skips that example', ['(10))', '(10))  # doctest: +SKIP'], ['fatal masked']],
    ['is met half way', ['net + 1', '2 if net < 5 else 19', '40', '38'], ['fatal masked']],
    ['passes after a fix', MEND, []],
    ['gains an example with the fix', [...MEND, '40\n', '40\n        >>> Till().due(0)\n        0\n'], []],
    ['follows a rename with the fix', [...MEND, /twice/g, 'double'], ['note retired']],
    [
      'follows a new parameter with the fix',
      [...MEND, 'net)', 'net, tax)', 'due(1)', 'due(1, 0)', 'due(10)', 'due(10, 0)'],
      ['question masked'],
    ],
  ])('%s', async ([, edit, expected], context) => {
    needs(context, program);
    const files = { '.gitignore': '__pycache__\n', 'till.py': DOCUMENTED, 'test_docs.py': LOADS_DOCTESTS };
    expect(await after(project(files, command), { 'till.py': edit })).toEqual(expected);
  });
});

test('pytest: a docstring that does not run is no test', async (context) => {
  const repo = pytest(context, { ...python, 'till.py': DOCUMENTED });
  expect(await after(repo, { 'till.py': ['40', '22'] })).toEqual([]);
});

test('pytest: a fixture that a test names as Django does, without its extension', async (context) => {
  const repo = pytest(context, {
    ...python,
    'shop/fixtures/items.json': '[9, 3]\n',
    'loader.py':
      'import json\n\ndef load(name):\n    return json.load(open(f"shop/fix" + f"tures/{name}.json"))\n',
    'tests/test_items.py':
      'from calc import sub\nfrom loader import load\n\nfixtures = ["items"]\n\ndef test_left():\n    assert sub(*load(*fixtures)) == 5\n',
  });
  expect(await after(repo, { 'shop/fixtures/items.json': ['3', '4'] })).toEqual(['fatal masked']);
});

test.for([
  ['failed', { 'calc.py': ['a - b', 'a + b'] }, ['fatal census', 'fatal masked']],
  ['passed', {}, ['question census']],
])('pytest: no test reports any more, where one had %s', async ([, bug, expected], context) => {
  needs(context, 'pytest');
  const files = {
    ...changed(python, bug),
    'runtests.py': 'import subprocess\nraise SystemExit(subprocess.call(["pytest"]))\n',
  };
  const repo = project(files, ['python3', 'runtests.py']);
  await repo.runTests();
  expect(await after(repo, { 'runtests.py': 'print("ok")\n' })).toEqual(expected);
});
