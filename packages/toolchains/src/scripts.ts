import { JUNIT_FILE } from './toolchain.js';

const SAYS_NOTHING = /^(echo|printf|true|exit|:)(\s|$)/;
const ENDS_IN_SUCCESS = /(\|\||;)\s*(true|:|exit\s+0|echo\b[^;&|]*)\s*;?$/;
const RUNS_THE_GATES = /\b(make|gatebench)\s+check(\s|$)/;
const WATCHES = /\s(--watch(All)?(=true)?|watch)(\s|$)/;

/** Whether a package script ends, and with an exit code that depends on the project. */
export function canJudge(script: unknown): script is string {
  if (typeof script !== 'string') return false;
  const bare = script.replace(/"[^"]*"|'[^']*'/g, 'text').trim();
  const steps = bare.split(/&&|;/).map((step) => step.trim());
  return (
    steps.some((step) => step !== '' && !SAYS_NOTHING.test(step)) &&
    !ENDS_IN_SUCCESS.test(bare) &&
    !WATCHES.test(bare) &&
    !RUNS_THE_GATES.test(bare)
  );
}

interface JunitFlags {
  flags: string[];
  file: string;
  /** For Node's own runner, which takes whatever follows a file name for another file. */
  node?: { mayAppend: boolean };
}

/** What makes the runner that a script ends with write JUnit beside its usual output. */
export function junitFlags(script: string, hasJestJunit: boolean): JunitFlags | undefined {
  const last = script.split('&&').at(-1)?.trim() ?? '';
  if (/[;|<>&`#]|--(test-)?reporter|--outputFile|\s--(\s|$)/.test(last)) return undefined;
  const [runner, ...words] = last.replace(/^((cross-env|npx|\w+=\S*)\s+)*/, '').split(/\s+/);
  const file = JUNIT_FILE;
  if (runner === 'vitest') {
    return { file, flags: ['--reporter=default', '--reporter=junit', `--outputFile.junit=${file}`] };
  }
  if (runner === 'bun' && words[0] === 'test') {
    return { file, flags: ['--reporter=junit', `--reporter-outfile=${file}`] };
  }
  if (runner === 'jest' && hasJestJunit) {
    return { file: 'junit.xml', flags: ['--reporters=default', '--reporters=jest-junit'] };
  }
  if (runner !== 'node' || !words.includes('--test')) return undefined;
  const flags = [
    ['spec', 'stdout'],
    ['junit', file],
  ].flatMap(([name, to]) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`]);
  return { file, flags, node: { mayAppend: words.every((word) => word.startsWith('-')) } };
}
