import { isDeepStrictEqual } from 'node:util';
import type { Toolchain } from '@gatebench/toolchains';
import { stringify } from 'yaml';
import { BIOME_OPT_OUT } from '../formatters.js';
import { ADAPTER_DIR } from '../paths.js';
import type { Answers } from './answers.js';

const flow = (value: unknown) =>
  stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    singleQuote: true,
    lineWidth: 0,
  }).trimEnd();

const gate = (name: string, ...keys: string[]) => [`  - name: ${name}`, ...keys.map((key) => `    ${key}`)];

/** The gates that run the tests, one for each toolchain. The report is for the first, which `integrity` watches. */
function testGates(
  toolchains: readonly Toolchain[],
  chosen: string[] | undefined,
  files: string[],
): string[] {
  const [main, ...others] = toolchains;
  const command = chosen ?? main?.test ?? [];
  const junit = isDeepStrictEqual(command, main?.test) ? main?.junit : undefined;
  const hint = command.length === 0 ? ' # fill in the command that runs the tests, such as [make, test]' : '';
  const shared = [...files, 'network: true'];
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
  const { sandbox = 'auto' } = answers;
  const files = excluded.length > 0 ? [`files: ${flow(['**', ...excluded.map((glob) => `!${glob}`)])}`] : [];
  const review = gate('review', `rubric: {file: ${ADAPTER_DIR}/rubric.md}`, 'reviewer: judge', ...files);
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
    ...toolchains
      .flatMap(({ before }) => before)
      .flatMap(({ name, command }) => gate(name, `command: ${flow(command)}`, ...files)),
    ...testGates(toolchains, answers.testCommand, files),
    ...(answers.reviewer ? review : []),
    '',
    `oracle: [${ADAPTER_DIR}/oracle] # grades the work in \`gatebench eval ab\``,
    ...reviewSettings(answers),
    '',
  ].join('\n');
}
