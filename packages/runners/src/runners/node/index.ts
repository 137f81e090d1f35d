import { programOf } from '@gatebench/toolchains/commands';
import type { Runner } from '../../runner.js';
import { JAVASCRIPT, type SettingsRules } from '../../settings/rules.js';
import { drivesNodeTests } from '../javascript.js';
import { probe } from './probe.js';
import { reporter } from './reporter.js';

const settings: SettingsRules = {
  language: JAVASCRIPT,
  files: [{ name: 'node.config.json' }],
  variables: ['NODE_OPTIONS'],
  withValue:
    /^(-[rC]|--(require|import|loader|conditions|env-file|test-(reporter.*|name-pattern|skip-pattern|shard|coverage-.*)))$/,
  meanings: [
    [/(^|\.)test(NamePattern=|SkipPattern=|Shard=|Only=true)/i, 'filters'],
    [/(^|\.)testUpdateSnapshots=true/i, 'updates-snapshots'],
    [/(^|\.)testCoverage(Lines|Branches|Functions)=/i, 'threshold'],
    [/^(r|require|import)=/, 'sets-up'],
    [/^=/, 'names'],
  ],
};

export const node: Runner = {
  name: 'node',
  starts: ({ argv }) => /^(node|tsx)$/.test(programOf(argv)) && argv.includes('--test'),
  mayStart: drivesNodeTests,
  inNode: probe,
  reporter,
  settings,
};
