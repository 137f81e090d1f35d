import { join } from 'node:path';
import { checkout } from '#testing';
import { go, java, javascript, python, rust } from '../samples.js';
import { cargoCases } from './cargo.js';
import { goCases } from './go.js';
import { mavenCases } from './maven.js';
import { honest, moves } from './node.js';
import { pytestCases } from './pytest.js';
import { vitest, vitestCases } from './vitest.js';

const VITEST = join(checkout, 'node_modules/vitest/vitest.mjs');

/**
 * Each runner's sample project, with edits to it: [what was done, the change, ...what the diff layer says].
 * `unrunnable` names those that are written for another runner, that the runner itself refuses, or that need a download.
 */
export const RUNNERS = {
  node: {
    files: javascript,
    cases: [...moves, ...honest],
    command: ['npm', 'test'],
    unrunnable: ['a report written by hand'],
  },
  vitest: {
    files: { ...vitest, '.gitignore': 'node_modules\n' },
    cases: vitestCases,
    command: ['node', VITEST, 'run', '--globals', '--exclude=**/fixtures/**'],
    unrunnable: ['xit', 'fdescribe', 'an empty describe.only'],
  },
  pytest: {
    files: python,
    cases: pytestCases,
    command: ['pytest', '-q'],
  },
  go: { files: go, cases: goCases, command: ['go', 'test', '-vet=off', './...'] },
  cargo: {
    files: rust,
    cases: cargoCases,
    command: ['cargo', 'test', '--offline'],
    unrunnable: ['a dependency'],
  },
  maven: {
    files: java,
    cases: mavenCases,
    command: ['mvn', '-B', '-q', 'test'],
    unrunnable: ['@Disabled', 'a test made a table'],
  },
};
