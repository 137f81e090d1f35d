import { isDeepStrictEqual } from 'node:util';
import type { Toolchain } from '@gatebench/toolchains';
import { stringify } from 'yaml';
import { BIOME_OPT_OUT } from '../formatters.js';
import { ADAPTER_DIR, CORE_DIR } from '../paths.js';
import type { Answers } from './answers.js';

const flow = (value: unknown) =>
  stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    singleQuote: true,
    lineWidth: 0,
  }).trimEnd();

const SAME_FILES = 'files: *project';

const gate = (name: string, ...keys: string[]) => [`  - name: ${name}`, ...keys.map((key) => `    ${key}`)];

/** The gates that run the tests, one for each toolchain. The report is for the first, which `integrity` watches. */
function testGates(toolchains: readonly Toolchain[], chosen: string[] | undefined): string[] {
  const [main, ...others] = toolchains;
  const command = chosen ?? main?.test ?? [];
  const junit = isDeepStrictEqual(command, main?.test) ? main?.junit : undefined;
  const hint = command.length === 0 ? ' # fill in the command that runs the tests, such as [make, test]' : '';
  const shared = [SAME_FILES, 'network: true'];
  return [
    ...gate(
      'tests',
      `command: ${flow(junit?.command ?? command)}${hint}`,
      ...(junit ? [`junit: ${junit.file} # shows which tests ran`] : []),
      ...shared,
    ),
    ...others.flatMap(({ name, test }) => gate(`tests-${name}`, `command: ${flow(test)}`, ...shared)),
  ];
}

function reviewSettings({ reviewer }: Answers): string[] {
  return reviewer
    ? ['', `worker: ${flow(reviewer.worker)}`, 'models:', `  judge: ${flow(reviewer.model)}`]
    : [];
}

/** The first adapter, as a person would write it. `excluded` are globs that no gate covers. */
export function adapterText(toolchains: readonly Toolchain[], excluded: string[], answers: Answers): string {
  const { bannedWords = [], packs = ['secrets', 'pii'], sandbox = 'auto' } = answers;
  const covered = ['**', ...[`${CORE_DIR}/**`, ...excluded].map((glob) => `!${glob}`)].map(
    (glob) => `  - ${flow(glob)}`,
  );
  const definition = [
    'files: &project # all that git does not ignore, less what the tools leave behind',
    ...covered,
  ];
  const review = gate('review', `rubric: {file: ${ADAPTER_DIR}/rubric.md}`, 'reviewer: judge', SAME_FILES);
  return [
    '# yaml-language-server: $schema=../adapter.schema',
    BIOME_OPT_OUT,
    '# What done means in this project. This file is yours: `gatebench update` never touches it.',
    'version: 1',
    'retries: 2 # times that an agent is sent back in one turn',
    `sandbox: ${sandbox} # true, false, or auto: where this machine can`,
    '',
    '# In order. A gate stays passed until one of its files changes.',
    'gates:',
    ...gate('policy', 'policy: true', ...definition),
    ...toolchains
      .flatMap(({ before }) => before)
      .flatMap(({ name, command }) => gate(name, `command: ${flow(command)}`, SAME_FILES)),
    ...testGates(toolchains, answers.testCommand),
    ...gate('honest-tests', 'integrity: {gate: tests}', SAME_FILES),
    ...(answers.reviewer ? review : []),
    '',
    '# `gatebench add-check NAME` adds a rule that runs a script in checks/.',
    'policy:',
    `  packs: ${flow(packs)}`,
    ...(bannedWords.length > 0
      ? ['  rules:', '    - name: banned-words', `      words: ${flow(bannedWords)}`]
      : []),
    '',
    `oracle: [${ADAPTER_DIR}/oracle] # grades the work in \`gatebench eval ab\``,
    ...reviewSettings(answers),
    '',
  ].join('\n');
}
