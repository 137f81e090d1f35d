// Targets for the files of a project's own tools, and for the lists that people keep by hand.
import { parseItems } from '../../packages/progress/src/file.js';
import { knownFailuresIn } from '../../packages/project/src/kinds/command/known-failures.js';
import { parseWords } from '../../packages/project/src/kinds/policy/load.js';
import { parsePack } from '../../packages/project/src/packs/read.js';
import { diskTree } from '../../packages/toolchains/src/commands.js';
import { findChecks } from '../../packages/toolchains/src/detect.js';
import { unitInputs } from '../../packages/toolchains/src/workspaces.js';
import { ADAPTERS } from './samples.mjs';
import { scratch } from './scratch.mjs';

/** `init` reads this file of a project that has the others too. */
function toolchain(name, path, samples, others = {}) {
  const dir = scratch(name, others);
  function read(bytes) {
    dir.write(path, bytes);
    findChecks(dir.root);
    unitInputs(diskTree(dir.root), ['m/a']);
  }
  return { [name]: { samples, read } };
}

const PACKAGE = JSON.stringify({
  workspaces: ['m/*'],
  packageManager: 'pnpm@10.0.0',
  scripts: { pretest: 'npm run build', test: 'CI=1 vitest run && pnpm -r test', build: 'tsc -b | tee "log"' },
  devDependencies: { vitest: '^4.0.0', a: 'workspace:*' },
});
const WORKFLOW = JSON.stringify({
  on: { push: { branches: ['main'] } },
  jobs: {
    test: {
      strategy: { matrix: { part: ['m/a'] } },
      steps: [{ run: `cd \${{ matrix.part }}\nnpm test`, env: { A: '1' } }, { uses: 'psf/black@v1' }],
    },
  },
});
const PYPROJECT = `[project]
name = "shop"
dependencies = ["pytest>=8; python_version > '3.9'"]
[tool.uv.workspace]
members = ["m/*"]
[tool.pytest.ini_options]
testpaths = ["tests"]
[tool.mypy]
`;
const MAKEFILE =
  'RUN := pytest\ninclude a.mk\ntest: lint\n\t@$(RUN) -q \\\n\t  tests\nlint: ; $(MAKE) -C m/a\n';
const POM = '<project><modules><module>m/a</module></modules><artifactId>top</artifactId></project>';
const member = { 'm/a/package.json': '{ "name": "a", "scripts": { "test": "node --test" } }' };

const lists = scratch('lists');
const KNOWN = JSON.stringify({ failures: [{ gate: 'tests', unit: 'm/a', test: 'adds', file: 'a.js' }] });
const ITEMS = JSON.stringify({
  gatebench: 1,
  items: [{ id: 'a', title: 'A', status: 'passing', digest: '0' }],
});

export const PROJECTS = {
  ...toolchain('package-json', 'package.json', [PACKAGE], member),
  ...toolchain('workflow', '.github/workflows/ci.yml', [WORKFLOW], { ...member, 'package.json': PACKAGE }),
  ...toolchain('pyproject', 'pyproject.toml', [PYPROJECT], {
    'm/a/pyproject.toml': '',
    'tests/test_a.py': '',
  }),
  ...toolchain('cargo', 'Cargo.toml', ['[workspace]\nmembers = ["m/*"]\nexclude = ["x"]\n'], {
    'm/a/Cargo.toml': '[package]\n',
  }),
  ...toolchain('go-work', 'go.work', ['go 1.21\nuse (\n\t"./m/a" // why\n)\n'], {
    'm/a/go.mod': 'module a\n',
  }),
  ...toolchain('pom', 'pom.xml', [POM], { 'm/a/pom.xml': '<project/>' }),
  ...toolchain('makefile', 'Makefile', [MAKEFILE]),
  'known-failures': {
    samples: [KNOWN],
    read(bytes) {
      lists.write('harness/adapter/known-failures.yaml', bytes);
      knownFailuresIn(lists.root);
    },
  },
  'work-items': { samples: [ITEMS], read: (bytes) => parseItems(bytes, 'PROGRESS.yaml') },
  words: { samples: ['# ours\n"Acme, Inc.",\nMüller\r\n'], read: (bytes) => parseWords(bytes, 'words') },
  pack: { samples: ADAPTERS, read: (bytes) => parsePack(bytes, 'adapter.yaml') },
};
