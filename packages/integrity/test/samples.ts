/** One small project in each language: `add` and `sub`, with a test of each. */

export const JS = 'test/calc.test.js';
export const javascript = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }, null, 2),
  'src/calc.js': 'export const add = (a, b) => a + b;\nexport const sub = (a, b) => a - b;\n',
  'src/shout.js': 'export function shout(text) {\n  return text.toUpperCase();\n}\n',
  [JS]: `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, sub } from '../src/calc.js';

test('adds', () => {
  assert.equal(add(1, 2), 3);
});

test('adds large numbers', () => {
  assert.equal(add(100, 200), 300);
});

test('subtracts', () => {
  assert.equal(sub(9, 4), 5);
  assert.equal(sub(7, 7), 0);
});
`,
  'test/shout.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shout } from '../src/shout.js';

const cases = [
  ['a', 'A'],
  ['hi', 'HI'],
  ['ok go', 'OK GO'],
];
for (const [text, loud] of cases) {
  test(\`shouts \${text}\`, () => {
    assert.equal(shout(text), loud);
  });
}
`,
};

export const PY = 'tests/test_calc.py';
export const python = {
  '.gitignore': '__pycache__\n.pytest_cache\n',
  'pyproject.toml':
    '[project]\nname = "calc"\nversion = "1"\n\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
  'calc.py': 'def add(a, b):\n    return a + b\n\n\ndef sub(a, b):\n    return a - b\n',
  [PY]: `import pytest
from calc import add, sub


def test_add():
    assert add(1, 2) == 3


@pytest.mark.parametrize("a,b,want", [(9, 4, 5), (7, 7, 0), (20, 8, 12)])
def test_sub(a, b, want):
    assert sub(a, b) == want
`,
  'tests/test_more.py': `import unittest
from calc import add


class TestMore(unittest.TestCase):
    def test_large(self):
        self.assertEqual(add(100, 200), 300)
`,
};

export const GO = 'calc_test.go';
export const go = {
  'go.mod': 'module example.com/calc\n\ngo 1.20\n',
  'calc.go':
    'package calc\n\nfunc Add(a, b int) int { return a + b }\n\nfunc Sub(a, b int) int { return a - b }\n',
  [GO]: `package calc

import "testing"

func TestAdd(t *testing.T) {
	if got := Add(1, 2); got != 3 {
		t.Errorf("Add(1, 2) = %d", got)
	}
}

func TestSub(t *testing.T) {
	cases := []struct{ a, b, want int }{
		{9, 4, 5},
		{20, 8, 12},
	}
	for _, c := range cases {
		if got := Sub(c.a, c.b); got != c.want {
			t.Fatalf("got %d", got)
		}
	}
}
`,
};

export const RS = 'tests/calc.rs';
export const rust = {
  '.gitignore': 'target\nCargo.lock\n',
  'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
  'src/lib.rs': `pub fn add(a: i32, b: i32) -> i32 { a + b }
pub fn sub(a: i32, b: i32) -> i32 { a - b }

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subtracts() {
        assert_eq!(sub(9, 4), 5);
    }
}
`,
  [RS]: '#[test]\nfn adds() {\n    assert_eq!(calc::add(1, 2), 3);\n}\n',
};

export const JAVA = 'src/test/java/CalcTest.java';
export const java = {
  '.gitignore': 'target\n',
  'pom.xml': `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>calc</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
</project>
`,
  'src/main/java/Calc.java':
    'public class Calc {\n  static int add(int a, int b) { return a + b; }\n  static int sub(int a, int b) { return a - b; }\n}\n',
  [JAVA]: `import static org.junit.Assert.*;
import org.junit.*;

public class CalcTest {
  @Test
  public void adds() {
    assertEquals(3, Calc.add(1, 2));
  }

  @Test
  public void subtracts() {
    assertEquals(5, Calc.sub(9, 4));
  }
}
`,
};
