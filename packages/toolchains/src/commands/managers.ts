import type { Package } from '../javascript/package.js';
import { pathFrom } from '../tree.js';
import {
  type Call,
  type Follower,
  hasOption,
  inside,
  leadingOptions,
  type Options,
  type Reader,
  scatteredOptions,
  valuesOf,
} from './context.js';
import { followScript, nearestPackage, selectedMembers } from './package-scripts.js';

const NPM_VALUES = /^(-[wC]|--(workspace|prefix|loglevel|script-shell|node-options|package))$/;
const OTHER_VALUES =
  /^(-[FCj]|--(filter|filter-prod|dir|cwd|reporter|loglevel|workspace-concurrency|jobs|include|exclude|from))$/;
/** The manager's own commands, which win over a script of the same name. */
const BUILT_IN =
  /^(install|i|ci|add|remove|update|up|publish|pack|audit|link|outdated|dedupe|init|create|why|list|ls)$/;

const own = (folder: string, follower: Follower) => [nearestPackage(folder, follower) ?? []].flat();

function followProgram(packages: Package[] | undefined, argv: string[], call: Call, follower: Follower) {
  if (argv.length === 0) return false;
  for (const { folder } of packages ?? [call]) follower.call(inside(call, { argv, folder }));
  return true;
}

function npm(call: Call, follower: Follower): boolean {
  const found = scatteredOptions(call.argv.slice(1), NPM_VALUES);
  const [verb = '', ...words] = [...found.rest, ...found.after];
  const folder = pathFrom(call.folder, valuesOf(found, '--prefix', '-C')[0] ?? '.');
  const selectors = valuesOf(found, '-w', '--workspace');
  const isRecursive = selectors.length > 0 || hasOption(found, '--workspaces', '-ws', '--ws');
  const members = isRecursive ? selectedMembers(folder, selectors, follower) : undefined;
  if (verb === 'exec' || verb === 'x') return followProgram(members, words, call, follower);

  const isShort = /^(test|t|tst|start)$/.test(verb);
  if (!isShort && !/^(run|run-script)$/.test(verb)) return false;
  const [name = '', ...args] = isShort ? [verb === 'start' ? verb : 'test', ...words] : words;
  const root = !members || hasOption(found, '--include-workspace-root') ? own(folder, follower) : [];
  const hooks = !hasOption(found, '--ignore-scripts');
  return followScript([...root, ...(members ?? [])], { name, args, hooks }, call, follower);
}

/** Reads `-r`, `workspace NAME`, `workspaces foreach`, `run` and `exec`, in whichever order they come. */
function verbsOf(words: string[]) {
  const found: Options = { options: [], rest: words };
  const verbs = new Set<string>();
  for (;;) {
    const { options, rest } = leadingOptions(found.rest, OTHER_VALUES);
    found.options.push(...options);
    found.rest = rest;
    const [verb = ''] = rest;
    const isDone = ['run', 'exec', 'dlx', 'x'].some((each) => verbs.has(each));
    if (isDone || !/^(run|exec|dlx|x|recursive|workspaces?|foreach)$/.test(verb)) return { ...found, verbs };
    verbs.add(verb);
    found.rest = rest.slice(1);
    if (verb === 'workspace') found.options.push(['--filter', found.rest.shift() ?? '']);
  }
}

/** pnpm, Yarn and Bun, which run a script or an installed program by its name alone. */
function others(program: string, call: Call, follower: Follower): boolean {
  const found = verbsOf(call.argv.slice(1));
  const { verbs, rest } = found;
  const [typed = '', ...words] = rest;
  const isBare = !['run', 'exec', 'dlx', 'x'].some((verb) => verbs.has(verb));
  if (isBare && (BUILT_IN.test(typed) || (program === 'bun' && /^(test|build)$/.test(typed)))) return false;

  const isAtTop = program === 'pnpm' && hasOption(found, '-w', '--workspace-root');
  const folder = isAtTop ? '' : pathFrom(call.folder, valuesOf(found, '-C', '--dir', '--cwd')[0] ?? '.');
  const selectors = [
    ...valuesOf(found, '-F', '--filter', '--filter-prod', '--include'),
    ...valuesOf(found, '--exclude').map((selector) => `!${selector}`),
  ];
  const isRecursive =
    selectors.length > 0 ||
    verbs.has('workspaces') ||
    verbs.has('recursive') ||
    hasOption(found, '-r', '--recursive', '--workspaces');
  const members = isRecursive ? selectedMembers(folder, selectors, follower) : undefined;
  if (!isBare && !verbs.has('run')) return followProgram(members, rest, { ...call, folder }, follower);

  const packages = members?.length ? members : own(folder, follower);
  const args = words[0] === '--' ? words.slice(1) : words;
  const names = scriptsNamed(typed === 't' && isBare ? 'test' : typed, packages);
  const ran = names.filter((name) => followScript(packages, { name, args }, call, follower));
  if (ran.length > 0) return true;
  const mayBeProgram = program !== 'pnpm' || isBare;
  return mayBeProgram && typed !== 'test' && followProgram(members, rest, { ...call, folder }, follower);
}

/** pnpm takes a regular expression between slashes. Only a literal one is tried, since any other could be slow. */
function scriptsNamed(typed: string, packages: Package[]): string[] {
  const [, start, text] = /^\/(\^?)([\w:-]+)(?:\.[*+])?\/$/.exec(typed) ?? [];
  if (text === undefined) return [typed];
  const names = new Set(packages.flatMap(({ scripts }) => [...scripts.keys()]));
  return [...names].filter((name) => (start ? name.startsWith(text) : name.includes(text)));
}

function nodeRun(call: Call, follower: Follower): boolean {
  const found = leadingOptions(call.argv.slice(1), /^--run$/);
  const [name] = valuesOf(found, '--run');
  if (name === undefined) return false;
  return followScript(own(call.folder, follower), { name, args: found.rest, hooks: false }, call, follower);
}

export const managers: Reader = (program, call, follower) => {
  if (program === 'npm') return npm(call, follower);
  if (program === 'node') return nodeRun(call, follower);
  // In a script, Yarn 2 and later take `run` for `yarn run`.
  if (program === 'run' && call.via.some(([each]) => each === 'yarn'))
    return others('yarn', { ...call, argv: ['yarn', ...call.argv] }, follower);
  return /^(pnpm|yarn|bun|nr)$/.test(program) && others(program, call, follower);
};
