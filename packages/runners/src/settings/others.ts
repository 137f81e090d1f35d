import { programOf, type Step } from '@gatebench/toolchains/commands';
import { JAVASCRIPT, SCRIPT_EXTENSIONS, type SettingsRules } from './rules.js';

/** A program whose settings are read, though it gives us no results. */
export interface Tool {
  settings: SettingsRules;
  starts(step: Step): boolean;
}

const around = (program: RegExp) => (step: Step) =>
  step.via.findLast((argv) => program.test(programOf(argv)));

/** Runners that report only through a gate's `junit`. */
export const OTHER_RUNNERS: Tool[] = [
  {
    starts: ({ argv }) =>
      /^(ava|tap|tape|jasmine|uvu)$/.test(programOf(argv)) ||
      (programOf(argv) === 'playwright' && argv[1] === 'test'),
    settings: {
      language: JAVASCRIPT,
      files: [
        { name: `{ava,playwright}.config.${SCRIPT_EXTENSIONS}` },
        { name: '.taprc' },
        { name: 'package.json', sections: ['ava', 'tap'] },
      ],
      withValue: /^(-[mgrc]|--(match|grep|grep-invert|filter|require|config|shard))$/,
      argumentsOf: ({ argv }) => argv.slice(programOf(argv) === 'playwright' ? 2 : 1),
      meanings: [
        [/^(m|match|g|grep|grepInvert|filter|shard)=/i, 'filters'],
        [/^passWithNoTests=true/i, 'allows-no-tests'],
        [/^(u|updateSnapshots|snapshot)=(true|all|changed)/i, 'updates-snapshots'],
        [/^(files=!|(exclude|testIgnore)=)/, 'excludes'],
        [/^(files|include|testMatch)=/, 'includes'],
        [/^(lines|branches|functions|statements)=/, 'threshold'],
        [/^100=true/, 'full-coverage'],
        [
          /^((no|disable)(check)?coverage|allowincompletecoverage)=true|^(check)?coverage=false/,
          'no-coverage',
        ],
        [/^=/, 'names'],
      ],
      // Of these, only tap has thresholds. It has checked them by default since version 15.
      defaultThreshold: 100,
    },
  },
  {
    starts: ({ argv }) => programOf(argv) === 'cargo' && argv.includes('nextest'),
    settings: {
      language: /\.rs$/,
      files: [{ name: '.config/nextest.toml' }],
      withValue: /^(-E|--(filterset|skip|partition))$/,
      meanings: [[/^(E|filterset|skip|partition|profile\.default\.defaultfilter)=/, 'filters']],
    },
  },
];

/** Programs that stand around a runner. */
export const WRAPPERS: Tool[] = [
  {
    starts: (step) => !!around(/^(c8|nyc)$/)(step),
    settings: {
      language: JAVASCRIPT,
      files: [
        { name: '.{nyc,c8}rc{,.json,.yml,.yaml}' },
        { name: 'nyc.config.{js,cjs,mjs}' },
        { name: 'package.json', sections: ['c8', 'nyc'] },
      ],
      withValue: /^--(lines|branches|functions|statements)$/,
      argumentsOf: (step) => around(/^(c8|nyc)$/)(step) ?? [],
      meanings: [
        [/^(lines|branches|functions|statements)=/, 'threshold'],
        [/^100=true/, 'full-coverage'],
      ],
    },
  },
  {
    starts: ({ argv }) => argv.some((word) => /^(coverage|--cov\b.*|tox)$|pytest$/.test(word)),
    settings: {
      language: /\.py$/,
      files: [
        { name: '.coveragerc' },
        { name: 'pyproject.toml', sections: ['tool.coverage'] },
        { name: '{setup.cfg,tox.ini}', sections: ['coverage:report', 'coverage:run'] },
      ],
      withValue: /^--fail-under$/,
      meanings: [[/^(report\.)?failunder=/, 'threshold']],
      // This plug-in asks for full coverage, unless the file has a figure of its own.
      relevant: (settings) =>
        settings.some(({ value }) => /\bcovdefaults\b/.test(value)) &&
        !settings.some(({ key, value }) => key.endsWith('fail_under') && Number(value) > 0)
          ? [...settings, { key: 'report.fail_under', value: '100' }]
          : settings,
    },
  },
  {
    starts: (step) => !!around(/^p?npm$/)(step),
    settings: {
      language: JAVASCRIPT,
      files: [{ name: '.npmrc' }],
      argumentsOf: () => [],
      relevant: (settings) =>
        settings.filter(({ key }) => /^(script-shell|node-options|ignore-scripts)$/.test(key)),
      meanings: [
        [/^scriptshell=.*\b(true|echo)\b/, 'turns-off'],
        [/^nodeoptions=.*--test-(only|name-pattern|skip-pattern|shard)/, 'filters'],
      ],
    },
  },
];
