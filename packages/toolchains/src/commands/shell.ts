import { type Command, forEachChild, parse, type Statement, type SyntaxNode } from 'unbash';
import { pathFrom } from '../tree.js';
import type { Call, ShellOptions } from './context.js';
import { argvOf, isAllArguments, wordValue } from './words.js';

/** These read TAP, and fail on a failed assertion or a crash. tap-dot and tap-arc can pass a crash. */
const JUDGES_TAP = /^(faucet|tap-(spec|min|nyc|summary))$/;

type Position = Pick<Call, 'isConditional' | 'mayBeIgnored'>;

/** Stands for the project's root in `$0`, so that a path made from it means the same in any folder. */
const ROOT = '/\0';

/** The parser reads a substitution's text again at each level. */
const DEEPEST_SUBSTITUTION = 50;

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/\$\(|\)/g)) {
    depth = Math.max(0, depth + (mark === ')' ? -1 : 1));
    if (depth > DEEPEST_SUBSTITUTION) return true;
  }
  return false;
}

/** `|| exit 1` and `|| { echo no; false; }` hand a failure on. */
function endsInFailure(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'BraceGroup' || node?.type === 'Subshell')
    return endsInFailure(node.body.commands.at(-1)?.command);
  if (node?.type === 'AndOr') return endsInFailure(node.commands.at(-1));
  if (node?.type !== 'Command') return false;
  return node.name?.value === 'false' || (node.name?.value === 'exit' && node.args[0]?.text !== '0');
}

/** The commands in shell text, each with the folder and the variables that it would have. */
export function callsIn(text: string, from: Call, { args = [], stopsOnError, self }: ShellOptions) {
  if (nestsTooDeeply(text))
    return { calls: [], problem: `it nests \`$(\` more than ${DEEPEST_SUBSTITUTION} deep` };
  const script = parse(text);
  const calls: Call[] = [];
  const variables = new Map(Object.entries(from.env));
  for (const [index, value] of args.entries()) variables.set(String(index + 1), value);
  if (self) for (const name of ['0', 'BASH_SOURCE']) variables.set(name, `${ROOT}/${self}`);
  let state = { folder: from.folder, env: from.env, stopsOnError, failsPipes: false };

  const local = (word: string) => {
    const up = state.folder.split('/').filter(Boolean).fill('..');
    return word.replaceAll(ROOT, up.join('/') || '.');
  };

  function command(node: Command, position: Position): void {
    const assigned = node.prefix.flatMap((each) =>
      each.type === 'Assignment' && each.value.type === 'Word'
        ? [[each.name, wordValue(each.value, variables)] as const]
        : [],
    );
    // A script's exit code is seldom what its variable was last set to.
    const argv = argvOf(node, node.name?.value === 'exit' ? new Map() : variables, args).map(local);
    const [program, ...words] = argv;
    if (program === undefined) for (const [name, value] of assigned) variables.set(name, value);
    else if (program === 'cd') state.folder = pathFrom(state.folder, words.at(-1) ?? '.');
    else if (program === 'set') {
      if (words.some((word) => /^-\w*e|^errexit$/.test(word))) state.stopsOnError = true;
      if (words.some((word) => /^\+\w*e/.test(word))) state.stopsOnError = false;
      if (words.includes('pipefail')) state.failsPipes = true;
    } else if (program === 'export') {
      for (const [name = '', ...value] of words.map((word) => word.split('='))) {
        if (value.length > 0) variables.set(name, value.join('='));
        state.env = { ...state.env, [name]: variables.get(name) ?? '' };
      }
    } else {
      const env = {
        ...state.env,
        ...Object.fromEntries(assigned.map(([name, value]) => [name, local(value)])),
      };
      const isLast = from.script?.kind === 'package' && node.end >= text.trimEnd().length;
      const takesArguments = from.takesArguments && (isLast || node.args.some(isAllArguments));
      calls.push({ ...from, ...position, argv, env, folder: state.folder, takesArguments });
    }
  }

  function list(statements: readonly Statement[], position: Position): void {
    for (const [index, statement] of statements.entries()) {
      const next = statements[index + 1];
      const counts = !next || state.stopsOnError || text.slice(next.pos, next.end).includes('$?');
      visit(statement.command, {
        ...position,
        mayBeIgnored: position.mayBeIgnored || !counts || !!statement.background,
      });
    }
  }

  function visit(node: SyntaxNode, position: Position): void {
    const { isConditional, mayBeIgnored } = position;
    if (node.type === 'Command') command(node, position);
    else if (node.type === 'Script' || node.type === 'CompoundList') list(node.commands, position);
    else if (node.type === 'AndOr') {
      const isCaught = (index: number) =>
        node.operators.includes('||', index) && !endsInFailure(node.commands.at(-1));
      for (const [index, each] of node.commands.entries()) {
        const followsOr = node.operators.slice(0, index).includes('||');
        visit(each, {
          isConditional: isConditional || followsOr,
          mayBeIgnored: mayBeIgnored || isCaught(index),
        });
      }
    } else if (node.type === 'Pipeline') {
      const last = node.commands.at(-1);
      const isJudged =
        node.commands.length === 2 && last?.type === 'Command' && JUDGES_TAP.test(last.name?.value ?? '');
      for (const each of node.commands) {
        const isHidden = each !== last && !state.failsPipes && !isJudged;
        visit(each, { isConditional, mayBeIgnored: mayBeIgnored || isHidden });
      }
    } else if (node.type === 'Subshell') {
      const outer = { ...state };
      visit(node.body, position);
      state = outer;
    } else {
      const branches = ['If', 'Case', 'For', 'While', 'Function'].includes(node.type);
      forEachChild(node, (child) => visit(child, { mayBeIgnored, isConditional: isConditional || branches }));
    }
  }

  visit(script, { isConditional: from.isConditional, mayBeIgnored: from.mayBeIgnored });
  return { calls, problem: script.errors?.[0]?.message };
}
