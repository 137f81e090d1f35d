import { shellLine, UserError } from '@gatebench/base';
import { followCommand } from '../commands/follow.js';
import { readYaml } from '../formats/yaml.js';
import { type ListedTree, pathFrom } from '../tree.js';
import { listOf, stringsOf, type Table, tableAt, textEntries } from '../values.js';
import type { Hints } from './types.js';

const WORKFLOWS = '.github/workflows';
const JUDGES_CHANGES = /^(pull_request|merge_group|workflow_call|push)$/;
const SHIPS = /release|publish|deploy|gatebench/i;

/** Actions that run a checker, with the line that each stands for. */
const ACTIONS: Record<string, (inputs: Table) => string> = {
  'golangci/golangci-lint-action': () => 'golangci-lint run',
  'astral-sh/ruff-action': ({ args = 'check' }) => `ruff ${args}`,
  'actions-rs/cargo': ({ command, args = '' }) => `cargo ${command} ${args}`,
  'dominikh/staticcheck-action': () => 'staticcheck ./...',
  'pre-commit/action': () => 'pre-commit run --all-files',
  'psf/black': () => 'black --check .',
};

interface Line {
  text: string;
  folder: string;
}

/** A file that does not parse stops nothing here, since its own tool will complain. It is added to `unread`. */
export function readHint(tree: ListedTree, path: string, unread: UserError[] = []): Table {
  try {
    return readYaml(tree, path) ?? {};
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    unread.push(error);
    return {};
  }
}

function judgesChanges({ on }: Table): boolean {
  const { tags, branches } = tableAt(on, 'push');
  const events = [...stringsOf(on), ...Object.keys(tableAt(on))];
  return events.some((event) => JUDGES_CHANGES.test(event) && !(event === 'push' && tags && !branches));
}

/** A line for each value of the first matrix key that it names. Any other expression becomes an unknown variable. */
function expanded({ text, folder }: Line, matrix: Table): Line[] {
  const [expression = '', key = ''] = /\$\{\{\s*matrix\.([\w-]+)\s*\}\}/.exec(`${folder} ${text}`) ?? [];
  const values = stringsOf(matrix[key]);
  return (values.length > 0 ? values : [expression]).map((value) => {
    const fill = (each: string) =>
      each.replaceAll(expression, () => value).replace(/\$\{\{.*?\}\}/g, '$UNKNOWN');
    return { text: fill(text), folder: pathFrom('', fill(folder)) };
  });
}

function jobLines(job: Table, workflow: Table): Line[] {
  const steps = listOf(job.steps).map((step) => tableAt(step));
  const isElsewhere = steps.some(
    (step) => String(step.uses).startsWith('actions/checkout') && tableAt(step.with).repository,
  );
  if (isElsewhere || job['continue-on-error'] === true) return [];
  const defaults = [job, workflow].map((each) => tableAt(each, 'defaults', 'run'));
  return steps.flatMap((step) => {
    const inputs = tableAt(step.with);
    const text = stringsOf(step.run)[0] ?? ACTIONS[String(step.uses).replace(/@.*/, '')]?.(inputs);
    const [folder = ''] = [step, inputs, ...(step.run ? defaults : [])].flatMap((each) =>
      stringsOf(each['working-directory']),
    );
    if (text === undefined || step['continue-on-error'] === true) return [];
    const env = textEntries(Object.assign({}, ...[workflow, job, step].map((each) => tableAt(each.env))));
    const exports = env.map(([name, value]) => `${shellLine(['export', `${name}=${value}`])}\n`).join('');
    return expanded({ text: exports + text, folder }, tableAt(job, 'strategy', 'matrix'));
  });
}

function gitlabLines(tree: ListedTree, unread: UserError[]): Line[] {
  return Object.entries(readHint(tree, '.gitlab-ci.yml', unread))
    .filter(
      ([name, job]) => !SHIPS.test(name) && !tableAt(job).allow_failure && tableAt(job).when !== 'manual',
    )
    .map(([, job]) => ({ text: [tableAt(job).script].flat().flatMap(stringsOf).join('\n'), folder: '' }));
}

/** What GitHub Actions and GitLab CI run on a change. */
export function readHints(tree: ListedTree): Hints {
  const unread: UserError[] = [];
  const jobs = tree
    .files(WORKFLOWS)
    .filter((name) => /\.ya?ml$/.test(name) && !SHIPS.test(name))
    .map((name) => readHint(tree, `${WORKFLOWS}/${name}`, unread))
    .filter(judgesChanges)
    .flatMap((workflow) =>
      Object.entries(tableAt(workflow.jobs)).map(([name, job]) => ({ name, job: tableAt(job), workflow })),
    )
    .filter(({ name }) => !SHIPS.test(name));
  const lines = [
    ...jobs.flatMap(({ job, workflow }) => jobLines(job, workflow)),
    ...gitlabLines(tree, unread),
  ];
  const distinct = new Map(lines.map((line) => [`${line.folder}\0${line.text}`, line]));
  const inputs = jobs.flatMap(({ job }) => Object.values(tableAt(job.with)).flatMap(stringsOf));
  return {
    steps: [...distinct.values()].flatMap(
      ({ text, folder }) => followCommand(['sh', '-ec', text], folder, tree).steps,
    ),
    words: new Set(inputs.flatMap((text) => text.match(/[\w:-]+/g) ?? [])),
    unread,
  };
}
