import { groupBy } from '@gatebench/base';
import {
  callsIn,
  codeOf,
  Literals,
  type Node,
  type Parsed,
  parse,
  type Span,
  sharedTables,
  type Test,
  type Token,
} from '@gatebench/syntax';
import { groupsIn } from './groups.js';
import { receiverOf, stateOf } from './receivers.js';
import { asValue } from './values.js';

/** What a test gives to a function, and what it expects back. */
export interface Example {
  test: Test;
  /** The functions that it may be given to. */
  callees: string[];
  /** The values in each argument. */
  inputs: string[][];
  /** Undefined for a row of a table, in which the answer stands among the inputs. */
  expected: string[] | undefined;
  /** The test expects an error. */
  isRefused?: true;
  /** Weaker than a call's arguments: what an object was given earlier, or values that only stand together. */
  by?: 'state' | 'nearness';
}

const EXPECTS_ERROR =
  /(?<!not\.?(to\.?)?)(throws?|raises|rejects)|\bErr\(|is_err\b|\.(Equal)?Error(Is|As|Contains)?\(|err == nil|\b(want|expect)(ed)?Err/i;

const MARKED_TO_FAIL = /\bTest expected(Exceptions)? |\bshould_panic\b/;

export const hasInput = ({ inputs }: Example) => inputs.some((values) => values.length > 0);

const isCall = ({ kind, isCalled }: Token) => kind === 'word' && isCalled;

/** What it is given is a part of an answer, and no input. */
const onlyCompares = ({ text, isMember }: Token) => isMember && /^(starts|ends)_?with$/i.test(text);

export function nearby(test: Test, rows: readonly string[][][]): Example[] {
  const callees = callsIn(test.tokens);
  return rows.map((inputs) => ({ test, callees, inputs, expected: undefined, by: 'nearness' }));
}

function callAt(literals: Literals, call: Token): { span: Span; inputs: string[][] } {
  const args = literals.argumentsOf(call);
  const inputs = args.map((span) => literals.of(literals.expand(literals.source.tokensIn(span))));
  // The object that it is called on is no part of what is expected.
  const receiver = receiverOf(literals.source, call);
  const own = literals.of(literals.source.tokensIn(receiver));
  return {
    span: { from: receiver.from, to: args.at(-1)?.to ?? call.from },
    inputs: own.length > 0 ? [own, ...inputs] : inputs,
  };
}

function asserted(literals: Literals, test: Test): Example[] {
  return test.checks.flatMap(({ tokens }) =>
    [...new Set(literals.expand(tokens).filter(isCall))]
      .filter((call) => !onlyCompares(call))
      .flatMap((call): Example[] => {
        const { span, inputs } = callAt(literals, call);
        const example = {
          test,
          callees: [call.text],
          inputs,
          expected: literals.of(literals.expand(tokens, span)),
        };
        const state = stateOf(literals, test, call);
        return state.length > 0
          ? [example, { ...example, inputs: [...state, ...inputs], by: 'state' }]
          : [example];
      }),
  );
}

/** A component takes its input as props, and a test looks for the answer in what it shows. */
function rendered(literals: Literals, test: Test, tags: ReadonlyMap<number, Node>): Example[] {
  const { source } = literals;
  return test.tokens.flatMap(({ text, from }) => {
    const tag = /^[A-Z]/.test(text) && tags.get(from - 1);
    if (!tag) return [];
    const inputs = tag.children.slice(1).map((prop) => literals.of(literals.expand(source.tokensIn(prop))));
    return test.checks.map(({ tokens }) => ({
      test,
      callees: [text],
      inputs,
      expected: literals.of(tokens),
    }));
  });
}

/** The call that must fail may stand apart from the assertion, as under Python's `with`. */
function refused(literals: Literals, test: Test, rows: readonly Example[]): Example[] {
  const isAsserted = test.checks.some((check) => EXPECTS_ERROR.test(`${check.text} ${codeOf(check)}`));
  if (!isAsserted && !MARKED_TO_FAIL.test(codeOf(test))) return [];
  const calls = test.tokens
    .filter(isCall)
    .map((call) => ({ callees: [call.text], inputs: callAt(literals, call).inputs }));
  return [...calls, ...rows].map((given) => ({ ...given, test, expected: undefined, isRefused: true }));
}

/** A row's values, parted at its outermost commas. */
function cellsOf(literals: Literals, tokens: readonly Token[]): string[][] {
  const start = tokens[0]?.from ?? 0;
  const commas: { at: number; depth: number }[] = [];
  let depth = 0;
  for (const { 0: mark, index } of literals.source.bare
    .slice(start, tokens.at(-1)?.from)
    .matchAll(/[,()[\]{}]/g)) {
    if (mark === ',') commas.push({ at: start + index, depth });
    else depth += '([{'.includes(mark) ? 1 : -1;
  }
  const outermost = commas.reduce((least, each) => Math.min(least, each.depth), Infinity);
  const cuts = commas.filter((each) => each.depth === outermost).map(({ at }) => at);
  const cells = groupBy(tokens, ({ from }) => cuts.findIndex((cut) => from < cut));
  return [...cells.values()].map((cell) => literals.of(cell));
}

/** A row of JUnit's `@CsvSource` is one text. */
const csvCellsOf = (literals: Literals, tokens: readonly Token[]) =>
  literals
    .of(tokens)
    .flatMap((row) => row.slice(1).split(/[,|]/))
    .map((cell) => [asValue(cell.trim().replace(/^'|'$/g, ''))]);

/** The rows of its tables, and the arguments that it hands to a helper. */
function tabled(literals: Literals, test: Test, parts: readonly Test[]): Example[] {
  const shared = parts.filter(({ kind }) => kind !== 'test');
  const callees = [test, ...shared].flatMap(({ tokens }) => callsIn(tokens));
  const helpers = new Set(shared.filter(({ checks }) => checks.length > 0).map(({ name }) => name));
  const named = shared
    .flatMap(({ tables }) => tables)
    .filter(({ variable }) => test.tokens.some(({ text }) => text === variable));
  const isCsv = test.tokens.some(({ text }) => text === 'CsvSource');
  const rows = [...new Set([...test.tables, ...named, ...sharedTables(test, parts)])].flatMap((table) =>
    table.rows.map(({ tokens }) => (isCsv ? csvCellsOf : cellsOf)(literals, tokens)),
  );
  const handed = test.tokens
    .filter((token) => isCall(token) && helpers.has(token.text))
    .map((call) => callAt(literals, call).inputs);
  return [...rows, ...handed].map((inputs) => ({ test, callees, inputs, expected: undefined }));
}

/** `parts` are those of one file's outline. */
export function examplesIn(literals: Literals, parts: readonly Test[]): Example[] {
  const tags = new Map(literals.source.all(/^JSX(SelfClosing|Open)Tag$/).map((tag) => [tag.from, tag]));
  return parts
    .filter(({ kind }) => kind === 'test')
    .flatMap((test) => {
      const rows = tabled(literals, test, parts);
      const near = nearby(test, groupsIn(literals, test.tokens));
      return [
        ...asserted(literals, test),
        ...rendered(literals, test, tags),
        ...rows,
        ...refused(literals, test, rows),
        ...near,
      ];
    })
    .filter((example) => hasInput(example) || !!example.expected?.length);
}

/** The tokens of a doctest lie in its own code, and not in its file's. */
export async function examplesInDoctests({ source, language }: Parsed, parts: readonly Test[]) {
  const codes = language.testing.examples?.(source) ?? [];
  const found: Example[] = [];
  for (const [index, test] of parts.filter(({ isExample }) => isExample).entries()) {
    const parsed = await parse(test.path, codes[index]?.code ?? '');
    if (parsed) found.push(...examplesIn(new Literals(parsed.source), [test]));
  }
  return found;
}
