import type { Runner } from '../../runner.js';
import { JAVASCRIPT, type SettingsRules } from '../../settings/rules.js';
import { drivesNodeTests, packageProgram } from '../javascript.js';
import { probe } from './probe.js';

const settings: SettingsRules = {
  language: JAVASCRIPT,
  files: [
    { name: '.mocharc.{js,cjs,mjs,json,jsonc,yml,yaml}' },
    { name: 'package.json', sections: ['mocha'] },
  ],
  variables: ['MOCHA_OPTIONS'],
  withValue:
    /^(-[gfrRtsuOnj]|--(f?grep|require|reporter.*|config|file|ignore|exclude|spec|import|loader|extension|ui))$/,
  argumentsOf: ({ argv }) => packageProgram(argv).slice(1),
  meanings: [
    [/^(g|f|f?grep)=/, 'filters'],
    [/^dryRun=true/i, 'turns-off'],
    [/^passOnFailingTestSuite=true/i, 'ignores-failure'],
    [/^(ignore|exclude)=/, 'excludes'],
    [/^(r|require|import|file)=/, 'sets-up'],
    [/^config=/, 'settings'],
    [/^(spec)?=/, 'names'],
  ],
};

export const mocha: Runner = {
  name: 'mocha',
  starts: ({ argv }) => /^(_|ts-)?mocha$/.test(packageProgram(argv)[0] ?? ''),
  mayStart: drivesNodeTests,
  inNode: probe,
  settings,
};
