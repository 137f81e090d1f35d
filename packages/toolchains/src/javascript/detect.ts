import { testsBy } from '../checks/common.js';

import { has } from '../checks/survey.js';
import type { Detect, Survey } from '../checks/types.js';

import { pathFrom } from '../tree.js';
import { tableAt } from '../values.js';
import { builds } from './build.js';
import { type Manager, managerOf } from './manager.js';
import { asUnits, memberCandidates } from './members.js';
import { type Package, packageWorkspace, readPackage } from './package.js';
import { runProgram, scriptCandidates } from './scripts.js';

/** What tools leave behind. Reports go by their own names, since `coverage/` may also be a folder of source. */
const LEFTOVERS: [tool: RegExp, globs: string[]][] = [
  [/\bnyc\b/, ['**/.nyc_output/**']],
  [/\btap\b/, ['**/.tap/**']],
  [/\bturbo\b/, ['**/.turbo/**']],
  [/--cache\b/, ['**/.eslintcache']],
  [/\b(tsc|typescript)\b/, ['**/*.tsbuildinfo']],
  [
    /\b(c8|nyc|jest|vitest|tap|react-scripts|coverage)\b/,
    [
      '**/coverage/{lcov.info,coverage-*.json,clover.xml,cobertura-coverage.xml,tmp/coverage-*.json,.tmp/**,lcov-report/**}',
      '**/coverage/{base.css,**/index.html,**/*.*.html,prettify.*,sorter.js,block-navigation.js,favicon.png,sort-arrow-sprite.png}',
    ],
  ],
];

function installLines(manager: Manager, top: string, { tree }: Survey): string[] {
  const isLocked = has(tree, top, 'package-lock.json', 'npm-shrinkwrap.json');
  return {
    npm: [isLocked ? 'npm ci' : 'npm install --no-package-lock'],
    pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
    yarn: [
      'corepack enable',
      `yarn install ${has(tree, top, '.yarnrc.yml') ? '--immutable' : '--frozen-lockfile'}`,
    ],
    bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
  }[manager];
}

const FOUND_BY_BUN = /[._](test|spec)\.[cm]?[jt]sx?$/;

export const javascript: Detect = (folder, survey) => {
  const { tree } = survey;
  const home = readPackage(tree, folder);
  const workspace = packageWorkspace(tree, folder);
  if (!home && !workspace) return undefined;
  const top: Package = home ?? { folder, path: '', name: undefined, scripts: new Map(), json: {} };
  const { name: manager, top: lockedAt } = managerOf(tree, folder);

  const scripts = scriptCandidates(top, manager, survey);
  const own = workspace ? scripts.map((each) => asUnits(each, workspace, manager, survey)) : scripts;
  const inMembers = workspace ? memberCandidates(workspace, own, manager, survey) : [];
  const usesBuiltIn =
    manager === 'bun' &&
    !top.scripts.has('test') &&
    // Below the project's top, a manifest may be there only to publish a binary.
    (folder === lockedAt || survey.filesBelow(folder).some((path) => FOUND_BY_BUN.test(path))) &&
    ![...own, ...inMembers].some(({ role }) => role === 'test');
  const dependencies = Object.keys({
    ...tableAt(top.json.dependencies),
    ...tableAt(top.json.devDependencies),
  });
  const manifests = JSON.stringify([top, ...(workspace?.members ?? [])].map(({ json }) => json));
  return {
    tool: manager,
    members: workspace?.members.map((member) => member.folder) ?? [],
    candidates: [
      ...builds(top, workspace, manager, survey),
      ...(usesBuiltIn ? [testsBy(['bun', 'test'], folder)] : []),
      ...own,
      ...inMembers,
    ],
    launch([program = '', ...args]) {
      const isOwn = dependencies.includes(program) || has(tree, folder, `node_modules/.bin/${program}`);
      return isOwn ? { command: runProgram(manager, [program, ...args]) } : undefined;
    },
    install: installLines(manager, lockedAt, survey),
    leftovers: [
      '**/node_modules/**',
      ...LEFTOVERS.flatMap(([tool, globs]) => (tool.test(manifests) ? globs : [])),
      ...(manager === 'yarn' ? [pathFrom(folder, '.yarn/install-state.gz')] : []),
    ],
  };
};
