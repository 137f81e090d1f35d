import type { Runner } from '../../runner.js';
import type { SettingsRules } from '../../settings/rules.js';
import { drivesPythonTests, pythonCommand } from '../python.js';
import { probe } from './probe.js';

const settings: SettingsRules = {
  language: /\.py$/,
  files: [
    { name: '{pytest,.pytest,tox}.ini', sections: ['pytest'] },
    { name: 'tox.ini', sections: ['testenv'] },
    { name: '{pytest,.pytest}.toml', sections: ['pytest'] },
    { name: 'pyproject.toml', sections: ['tool.pytest'] },
    { name: 'setup.cfg', sections: ['tool:pytest'] },
    { name: 'conftest.py' },
  ],
  variables: ['PYTEST_ADDOPTS'],
  withValue:
    /^(-[kmcpoWnr]|--(deselect|ignore|ignore-glob|cov|cov-(config|report|fail-under)|rootdir|basetemp|junit-?xml|ds))$/,
  argumentsOf: ({ argv }) => pythonCommand(argv).slice(1),
  meanings: [
    [/^(inioptions\.)?addopts=/, 'arguments'],
    [/^(k|m|deselect|lf|lastfailed|sw|stepwise)=|^=.*::/, 'filters'],
    [/^(co|collectonly|setuponly|setupplan|fixtures)=/, 'turns-off'],
    [/^(snapshotupdate|regenall|inlinesnapshot=.*fix)\b/, 'updates-snapshots'],
    [/^(inioptions\.)?(ignore|ignoreglob|norecursedirs|collectignore|collectignoreglob)=/, 'excludes'],
    [/^(inioptions\.)?testpaths=/, 'includes'],
    [/^covfailunder=/, 'threshold'],
    [/^c=/, 'settings'],
    [/^=/, 'names'],
  ],
};

export const pytest: Runner = {
  name: 'pytest',
  starts: ({ argv }) => /^py\.?test(-3)?$/.test(pythonCommand(argv)[0] ?? ''),
  mayStart: drivesPythonTests,
  inPython: probe,
  settings,
};
