import type { Runner } from '../../runner.js';
import { JAVASCRIPT, SCRIPT_EXTENSIONS, type SettingsRules } from '../../settings/rules.js';
import { drivesNodeTests, packageProgram } from '../javascript.js';
import { probe } from './probe.js';
import { reporter } from './reporter.js';

const WRAPPERS = /^(react-scripts|craco|react-app-rewired|tsdx|dts|kcd-scripts|rescripts) test\b/;

const settings: SettingsRules = {
  language: JAVASCRIPT,
  files: [
    { name: `jest.{config,setup}.${SCRIPT_EXTENSIONS}` },
    { name: 'jest.config.json' },
    { name: 'package.json', sections: ['jest'] },
  ],
  withValue:
    /^(-[tcw]|--(testNamePattern|testPathPatterns?|testPathIgnorePatterns|testMatch|config|shard|reporters|outputFile|rootDir|coverageDirectory|setupFiles.*))$/,
  argumentsOf: ({ argv }) => packageProgram(argv).slice(packageProgram(argv)[0] === 'jest' ? 1 : 2),
  meanings: [
    [/^(t|testNamePattern|shard|o|onlyChanged|changedSince|lastCommit|onlyFailures)=(?!false)/i, 'filters'],
    [/^passWithNoTests=true/i, 'allows-no-tests'],
    [/^(listTests|showConfig)=true/i, 'turns-off'],
    [/^testFailureExitCode=0/i, 'ignores-failure'],
    [/^(u|updateSnapshot)=true/i, 'updates-snapshots'],
    [/^((test|module)PathIgnorePatterns=|testMatch=!)/i, 'excludes'],
    [/^(testMatch|roots)=/i, 'includes'],
    [/^coverageThreshold\..*(lines|branches|functions|statements)=/, 'threshold'],
    [/^(setupFiles\w*|globalSetup|snapshotSerializers)=/i, 'sets-up'],
    [/^(c|config)=/, 'settings'],
    [/^(testPathPatterns?)?=/i, 'names'],
  ],
  pathsLeaveThreshold: true,
};

export const jest: Runner = {
  name: 'jest',
  starts: ({ argv }) => packageProgram(argv)[0] === 'jest' || WRAPPERS.test(packageProgram(argv).join(' ')),
  mayStart: drivesNodeTests,
  inNode: probe,
  reporter,
  settings,
};
