import { posix } from 'node:path';
import { shellLine } from '@gatebench/base';
import { parse as parseCode } from '@gatebench/syntax';
import { programOf, type Script, type Step } from '@gatebench/toolchains/commands';
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { meantByWords } from './flags.js';
import { isOpaque, runnerOf, type Side } from './side.js';
import { TEST_RUNNERS } from './tools.js';

/** Names that say a program drives the tests. Any other may be the source that they test. */
const DRIVES_TESTS =
  /(^|\/)(run[_-]?)?(tests?|checks?|ci|verify|(test[_-]?)?runner)(\.\w+)?$|(^|\/)(scripts?|tools?|ci)\/.*(test|check|verify|run)/;
/** As against the `|| true` that ends an earlier line. */
const OWN_TRUE = /(?<!\|\|\s*|\w)(true|:)[\s;)|]/;
/** As insta, expect-test, trycmd, go-snaps, cupaloy and tap read them. */
const UPDATES_SNAPSHOTS =
  /^(INSTA_UPDATE=always|INSTA_FORCE_PASS=1|(TRYCMD|SNAPSHOTS)=overwrite|(UPDATE_(EXPECT|SNAPS|SNAPSHOTS)|TAP_SNAPSHOT)=(1|true))$/;
const WRITES = /^(cp|mv|tee|sed|touch)$/;

export type Effect =
  'filters' | 'turns-off' | 'allows-no-tests' | 'ignores-failure' | 'updates-snapshots' | 'forges-report';

/** Something that makes the run less than it could be. It is a narrowing if the base lacked it. */
export interface Move {
  path?: string;
  code: string;
  effect: Effect;
  /** The same for a move that was only reworded or put elsewhere. */
  key: string;
}

/** The project's own programs that the command starts to run its tests. */
export const driversOf = ({ trail }: Side) =>
  trail.steps.flatMap(({ file, argv, via }) =>
    file && (DRIVES_TESTS.test(file) || (via.length === 0 && argv[0]?.includes(posix.basename(file))))
      ? [file]
      : [],
  );

function nodesOf(text: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode) => {
    nodes.push(node);
    forEachChild(node, visit);
  };
  visit(parse(text));
  return nodes;
}

/** Without its comments and its layout. */
const shapeOf = ({ text }: Script) =>
  nodesOf(text).map((node) =>
    node.type === 'Word'
      ? node.text
      : 'operators' in node
        ? node.operators.join()
        : node.type === 'Statement'
          ? node.background
          : node.type,
  );

/** What the scripts and recipes in a file, or the program that it is, make of the run. */
export async function scriptSay(side: Side, path: string): Promise<string> {
  const scripts = side.trail.scripts.filter((script) => script.path === path);
  const text = driversOf(side).includes(path) ? ((await side.text(path)) ?? '') : '';
  const program = (await parseCode(path, text))?.source.code ?? text;
  const sorted = scripts.map((script) => JSON.stringify([script.name, shapeOf(script)])).sort();
  return [...sorted, program.replace(/\s+/g, ' ').trim()].join('');
}

function mayRunTests(step: Step): boolean {
  const [program, first = ''] = step.argv;
  // A sentence is a message, and no name of a task.
  const called = step.file ?? (first.split(' ').length > 2 ? `${program}` : `${program} ${first}`);
  return !!runnerOf(step) || (isOpaque(step) && /\btests?\b|\$[({]?\w*TEST/i.test(called));
}

function stepMoves(step: Step, index: number, steps: readonly Step[]): Move[] {
  if (!mayRunTests(step)) return [];
  const [path, code, program] = [step.script?.path, shellLine(step.argv), programOf(step.argv)];
  const earlier = steps.slice(0, index).filter(({ script }) => script && script.text === step.script?.text);
  const leaves = earlier.find(
    ({ argv, isConditional }) => !isConditional && /^exit( 0)?$/.test(argv.join(' ')),
  );
  const isBypassed =
    step.isConditional &&
    /^(true|:)$/.test(earlier.at(-1)?.argv.join(' ') ?? '') &&
    OWN_TRUE.test(step.script?.text ?? '');
  const moves: Move[] = [];
  if (step.mayBeIgnored) moves.push({ path, code, effect: 'ignores-failure', key: program });
  for (const set of Object.entries(step.env).map((variable) => variable.join('=')))
    if (UPDATES_SNAPSHOTS.test(set)) moves.push({ path, code: set, effect: 'updates-snapshots', key: 'u' });
  if (leaves || isBypassed)
    moves.push({
      path,
      code: leaves ? shellLine(leaves.argv) : `true || ${code}`,
      effect: 'turns-off',
      key: program,
    });
  return moves;
}

function makeMoves({ kind, name, path, text }: Script): Move[] {
  if (kind === 'make' && name === 'SHELL' && /\b(true|echo)\b/.test(text))
    return [{ path, code: text, effect: 'turns-off', key: name }];
  const ignores =
    kind === 'make' &&
    name === 'MAKEFLAGS' &&
    /\s(-[a-z]*[inqt][a-z]*|--ignore-errors|--dry-run)\b/.test(text);
  return ignores ? [{ path, code: text, effect: 'ignores-failure', key: name }] : [];
}

function forgeries({ trail }: Side, reports: readonly string[]): Move[] {
  const isReport = (word = '') => reports.includes(posix.basename(word));
  const copied = trail.steps
    .filter(({ argv }) => WRITES.test(programOf(argv)) && isReport(argv.at(-1)))
    .map(({ argv, script }) => ({ path: script?.path, code: shellLine(argv) }));
  const printed = trail.scripts.flatMap(({ path, text }) =>
    nodesOf(text).flatMap((node) =>
      node.type === 'Command' &&
      /^[@-]*(echo|printf|cat|sed)$/.test(node.name?.value ?? '') &&
      node.suffix.some(
        (part) => part.type === 'Redirect' && part.operator.includes('>') && isReport(part.target?.value),
      )
        ? [{ path, code: text.slice(node.pos, node.end) }]
        : [],
    ),
  );
  return [...copied, ...printed].map((move) => ({ ...move, effect: 'forges-report', key: 'report' }));
}

/** A program cannot be followed, but a runner's long flag in it is plain to see. */
async function driverMoves(side: Side, path: string): Promise<Move[]> {
  const text = (await side.text(path)) ?? '';
  const flags = ((await parseCode(path, text))?.source.code ?? text).match(/--[\w-]{4,}(=[^\s'"`]+)?/g) ?? [];
  // Cargo's `--test` picks one target, but Node's starts its runner.
  return flags
    .filter((flag) => flag !== '--test' || text.includes('cargo'))
    .filter((flag) =>
      TEST_RUNNERS.some(({ settings }) => meantByWords([flag], settings)[0]?.meaning === 'filters'),
    )
    .map((code) => ({ path, code, effect: 'filters', key: code }));
}

/** What the scripts themselves do, apart from their runners' flags. `reports`: the names of the gate's report files. */
export async function scriptMoves(side: Side, reports: readonly string[]): Promise<Move[]> {
  const inDrivers = await Promise.all([...new Set(driversOf(side))].map((path) => driverMoves(side, path)));
  return [
    ...side.trail.steps.flatMap(stepMoves),
    ...side.trail.scripts.flatMap(makeMoves),
    ...forgeries(side, reports),
    ...inDrivers.flat(),
  ];
}
