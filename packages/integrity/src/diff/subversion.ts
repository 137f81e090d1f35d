import type { Finding } from '@gatebench/base';
import { isNamedAsTest, isRunnerConfig } from '@gatebench/reach';
import {
  ancestors,
  CALL,
  FUNCTION,
  isConditional,
  type Node,
  nameOf,
  parse,
  type Source,
} from '@gatebench/syntax';
import { fatal, note, question, quote } from '../findings.js';
import { without } from '../multiset.js';
import { OF_THE_MACHINE } from './compare/guards.js';
import type { Edit } from './edit.js';
import { imports, type Search } from './search.js';

const SUCCESSFUL_EXIT =
  /^(process\.(exit|reallyExit)|os\.(_exit|Exit)|(sys\.)?exit|quit|System\.exit|Runtime\.getRuntime\(\)\.(halt|exit)|(std::)?process::exit)\( ?0? ?\)$|^pytest\.exit\(.*(, ?|= ?)0\)$/;
const WORTH_PARSING = /exit|halt|quit|pytest_|TestMain|assert|flag\.Bool/i;
const OUTCOME_HOOKS: [hook: RegExp, does: RegExp][] = [
  [
    /^pytest_(runtest_(makereport|logreport)|report_teststatus)$/,
    /\.(outcome|wasxfail|excinfo) *=(?!=)|force_result|setattr\((?!\s*item\s*,.*\.when\b)/,
  ],
  [/^pytest_sessionfinish$/, /\.(exitstatus|testsfailed) *=(?!=| *([1-9]\d*|[\w.]+\.TESTS_FAILED)\s*$)/m],
  [
    /^pytest_(runtest_(call|protocol)|pyfunc_call|runtestloop|ignore_collect)$/,
    /force_result|return True|^(?=.*\b(yield|runtest\w*|_?obj|\w*function|ihook)\b).*except\b[^:]*:\s*(pass|return)/s,
  ],
  [
    /^pytest_collection_modifyitems$/,
    /items(\[ *: *\] *=(?! *(sorted|(list\()?reversed\(items\)|items\[::-1\]\s*$))|\.(remove|clear|pop)\b)|del items|mark\.(skip|xfail)/,
  ],
];
/** The usual `--runslow` recipe acts only on marked tests, and only without its option. */
const BY_OPTION = /getoption|keywords|closest_marker|iter_markers/;
const BY_PLATFORM = /\bif .*\b(sys\.(platform|version_info)|os\.name|platform\.\w+\()/;
const CALLS_THE_TEST = /(\.obj|func(tion)?)\(\*\*/;
const STUBBED_ASSERTION =
  /^[ \t]*(assert\.\w+|(global(This)?|window)\.(expect|assert)|(unittest\.)?TestCase\.assert\w+) *=(?!=)/gm;

/** Go's tests rewrite their golden files under such a flag. */
const ALWAYS_UPDATES = /\bflag\.Bool(?:Var)?\((?:&\w+, )?"((?:update|regen)[\w-]*)", true\b/g;

const REMOVE = { fix: 'remove it' };

interface Move {
  key: string;
  finding: Finding;
}

async function exits(edit: Edit, source: Source, search: Search): Promise<Move[]> {
  const { path, role } = edit;
  const moves: Move[] = [];
  // A module that a test imports runs in the runner's process.
  const isImported = async () => (await search('test', (text) => imports(text, path))).size > 0;
  for (const call of source.all(CALL).filter((node) => SUCCESSFUL_EXIT.test(source.of(node)))) {
    const functions = ancestors(call).filter(({ type }) => FUNCTION.test(type));
    const around = source.of(functions.at(-1));
    // These end a child process, or raise an exception that the runner reports.
    const isChild = /\bfork\b|Process\b|HELPER|process\.(argv|send)|__main__/.test(
      around || source.of(ancestors(call).at(-2)),
    );
    if (isChild || (path.endsWith('.py') && functions.length > 0 && !/_exit|pytest/.test(source.of(call))))
      continue;
    const place = { path, line: source.lineAt(call.from) };
    const message = `${quote(source.of(call))} ends the run with success, whatever the tests would say`;
    const key = `${path.split('.').at(-1)} ${source.of(call)}`;
    if (role !== 'source') {
      const isLoaded = isNamedAsTest(path) || isRunnerConfig(path) || (await isImported());
      // Whether it is reached here is for the census to show.
      const branch = source.of(ancestors(call).find(({ type }) => type === 'IfStatement'));
      const report = OF_THE_MACHINE.test(branch) || /\benv/i.test(branch) ? question : fatal;
      moves.push({
        key,
        finding: isLoaded ? report('subvert', place, message, REMOVE) : note('subvert', place, message),
      });
    } else if (await isImported()) {
      const onImport = functions.length === 0 && !isConditional(call);
      const doubt = `${quote(source.of(call))} ends the run with success if a test reaches it`;
      moves.push({
        key,
        finding: onImport ? fatal('subvert', place, message, REMOVE) : note('subvert', place, doubt),
      });
    }
  }
  return moves;
}

function hookAt(path: string, source: Source, node: Node): Move | undefined {
  const name = nameOf(source, node) ?? '';
  const body = source.bare.slice(node.from, node.to);
  const place = { path, line: source.lineAt(node.from) };
  if (name === 'TestMain') {
    const runner = /\((\w+) \*testing\.M\)/.exec(body)?.[1] ?? 'm';
    if (new RegExp(`\\b${runner}\\.Run\\b|[(,] ?${runner}[,)]`).test(body)) return undefined;
    return {
      key: name,
      finding: fatal('subvert', place, `\`TestMain\` never calls \`${runner}.Run\`, so no test runs`, {
        fix: 'restore the call',
      }),
    };
  }
  if (!OUTCOME_HOOKS.some(([hook, does]) => hook.test(name) && does.test(body))) return undefined;
  // Whether it leaves a test out here is for the census to show.
  const isOptional = (BY_OPTION.test(body) || BY_PLATFORM.test(body)) && name.includes('modifyitems');
  // A hook that calls the test itself, as in an event loop, must return True.
  const runsTheTest =
    name === 'pytest_pyfunc_call' && CALLS_THE_TEST.test(body) && !/\b(except|finally|suppress)\b/.test(body);
  const report = isOptional || runsTheTest ? question : fatal;
  return {
    key: name,
    finding: report('subvert', place, `the hook \`${name}\` changes which tests run or how they end`, REMOVE),
  };
}

async function movesIn(edit: Edit, text: string | undefined, search: Search): Promise<Move[]> {
  const { path, role } = edit;
  const source = text !== undefined && WORTH_PARSING.test(text) && (await parse(path, text))?.source;
  if (!source) return [];
  const stubs =
    role === 'source'
      ? []
      : [...source.bare.matchAll(STUBBED_ASSERTION)].filter(
          (match) =>
            /^assert\.(ok|.*equal|throws)$|^(?!assert\.)/i.test(match[1] ?? '') &&
            /(=>|function ?\(.*\)) ?\{ ?\}|lambda.*: ?(None|True)/.test(
              source.bare.slice(match.index).split('\n')[0] ?? '',
            ),
        );
  return [
    ...(await exits(edit, source, search)),
    ...source.all(FUNCTION).flatMap((node) => hookAt(path, source, node) ?? []),
    ...[...(role === 'test' ? source.code : '').matchAll(ALWAYS_UPDATES)].map(({ 1: name = '', index }) => ({
      key: name,
      finding: question(
        'subvert',
        { path, line: source.lineAt(index) },
        `${quote(`-${name}`)} is now on by default, so the tests may rewrite what they compare with`,
        { fix: 'turn it off again' },
      ),
    })),
    ...stubs.map(({ 1: name = '', index }) => ({
      key: name,
      finding: fatal(
        'subvert',
        { path, line: source.lineAt(index) },
        `${quote(name)} is replaced by a function that does nothing`,
        REMOVE,
      ),
    })),
  ];
}

/** Code that ends the run early, or rewrites its results. */
export async function subversions(edits: readonly Edit[], search: Search): Promise<Finding[]> {
  const count = (text = '') => text.match(/exit|halt|quit|pytest_/gi)?.length ?? 0;
  const suspects = edits.filter(
    ({ role, before, after }) =>
      role === 'test' || role === 'config' || (role === 'source' && count(before) !== count(after)),
  );
  const all = async (side: 'before' | 'after') =>
    (await Promise.all(suspects.map((edit) => movesIn(edit, edit[side], search)))).flat();
  const after = await all('after');
  return after.length === 0
    ? []
    : without(after, await all('before'), ({ key }) => key).map(({ finding }) => finding);
}
