import { programOf } from '@gatebench/toolchains/commands';
import type { Runner } from '../../runner.js';
import type { SettingsRules } from '../../settings/rules.js';
import { parts, probe } from './probe.js';
import { read } from './read.js';

const settings: SettingsRules = {
  language: /\.go$/,
  files: [],
  variables: ['GOFLAGS'],
  withValue:
    /^--?(run|skip|list|bench|count|timeout|tags|p|parallel|exec|cover(mode|pkg|profile)|junitfile|format)$/,
  argumentsOf: ({ argv }) => argv.slice(Math.max(argv.indexOf('test'), 0) + 1),
  meanings: [
    [/^(test\.)?(run=(?!\.\*?$)|skip=|short=true)/, 'filters'],
    [/^(list=|count=0$|exec=(\/\S*\/)?true$)/, 'turns-off'],
    [/^(test\.)?update(golden)?=true/i, 'updates-snapshots'],
    [/^=/, 'names'],
  ],
  asGlob: (name) => (name.endsWith('...') ? name.replace(/\.\.\.$/, '**') : `${name.replace(/\/$/, '')}/*`),
};

export const go: Runner = {
  name: 'go',
  starts: ({ argv }) =>
    programOf(argv) === 'gotestsum' ||
    (programOf(argv) === 'go' && argv[argv[1] === '-C' ? 3 : 1] === 'test' && !argv.includes('-c')),
  around: { programs: ['go'], probe, parts },
  read,
  settings,
};
