import type { Runner } from '../../runner.js';
import { JAVASCRIPT, SCRIPT_EXTENSIONS, type SettingsRules } from '../../settings/rules.js';
import { drivesNodeTests, packageProgram } from '../javascript.js';
import { probe } from './probe.js';
import { reporter } from './reporter.js';

const settings: SettingsRules = {
  language: JAVASCRIPT,
  files: [
    { name: `{vite,vitest}.config.${SCRIPT_EXTENSIONS}`, sections: ['test'] },
    { name: `vitest.{workspace,setup}.${SCRIPT_EXTENSIONS}` },
    { name: 'vitest.workspace.json' },
  ],
  withValue:
    /^(-[tcr]|--(testNamePattern|config|root|dir|exclude|reporter|outputFile.*|shard|project|coverage\.(thresholds\..*|include|exclude)))$/,
  argumentsOf: ({ argv }) =>
    packageProgram(argv)
      .slice(1)
      .filter((word) => word !== 'run'),
  meanings: [
    [/^(t|testNamePattern|shard|changed|tagsFilter)=(?!false)/i, 'filters'],
    [/^passWithNoTests=true/i, 'allows-no-tests'],
    [/^dangerouslyIgnoreUnhandledErrors=true/i, 'ignores-failure'],
    [/^(u|update)=(true|all)/, 'updates-snapshots'],
    [/^(exclude=|include=!)/, 'excludes'],
    [/^include=/, 'includes'],
    [/^coverage\.(?!watermarks\.)(.*\.)?(lines|branches|functions|statements)=/, 'threshold'],
    [/^coverage\.(thresholds\.)?100=true/, 'full-coverage'],
    [/^(setupFiles|globalSetup|snapshotSerializers)=/, 'sets-up'],
    [/^(c|config)=/, 'settings'],
    [/^(dir)?=/, 'names'],
  ],
};

export const vitest: Runner = {
  name: 'vitest',
  starts: ({ argv }) =>
    /^vitest\b/.test(packageProgram(argv)[0] ?? '') && !argv.some((word) => /^(bench|list)$/.test(word)),
  mayStart: drivesNodeTests,
  inNode: probe,
  reporter,
  settings,
};
