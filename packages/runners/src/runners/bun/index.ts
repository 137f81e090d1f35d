import { programOf } from '@gatebench/toolchains/commands';
import type { Report, Runner } from '../../runner.js';
import { JAVASCRIPT, type SettingsRules } from '../../settings/rules.js';
import { probe } from './probe.js';

function read(report: Report): Report {
  const tests = report.tests.map((test) => {
    const isOutside = test.name === '(unhandled error)';
    // Its `classname` is the suites once more, from the inside out.
    const suites = test.suites.length > 2 ? test.suites.slice(0, -1) : test.suites;
    return { ...test, suites, variant: undefined, unloaded: isOutside || undefined };
  });
  const trouble = report.output.length > 0 ? 'bun caught an error outside the tests' : undefined;
  return { ...report, tests, closing: report.closing && { ...report.closing, trouble } };
}

const settings: SettingsRules = {
  language: JAVASCRIPT,
  files: [{ name: 'bunfig.toml', sections: ['test'] }],
  withValue: /^(-[tr]|--(test-name-pattern|preload|reporter-outfile|path-ignore-patterns))$/,
  argumentsOf: ({ argv }) => argv.slice(argv.indexOf('test') + 1),
  meanings: [
    [/^(t=|testNamePattern=|shard=|only=true)/i, 'filters'],
    [/^passWithNoTests=true/i, 'allows-no-tests'],
    [/^(u|updateSnapshots)=true/i, 'updates-snapshots'],
    [/^pathIgnorePatterns=/i, 'excludes'],
    [/^root=/, 'includes'],
    [/^coverageThreshold\b/, 'threshold'],
    [/^(r|preload)=/, 'sets-up'],
    [/^=/, 'names'],
  ],
};

export const bun: Runner = {
  name: 'bun',
  starts: ({ argv }) =>
    programOf(argv) === 'bun' && argv.slice(1).find((word) => !word.startsWith('-')) === 'test',
  // Brings in the part of the preload that keeps our shim ahead of the `bun` in node_modules.
  inNode: () => {},
  around: { programs: ['bun'], probe },
  read,
  settings,
};
